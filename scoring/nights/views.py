"""The staff pages of club nights, and the board that shows one to its players.

Drawing rounds takes too long for the transaction that a form usually runs in. So the views that draw are
marked `repeatable`, draw first, and then call `submit_once` themselves to store the draw once.
"""

from functools import partial
from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.club.addresses import public_url
from parlour.club.selectors import club_day
from parlour.core.errors import Refusal, refusals_on
from parlour.core.idempotency import repeatable, submit_once
from parlour.members.access import page_for
from parlour.members.actors import actor_of
from parlour.ui.form_views import attempt, posted
from parlour.ui.paging import page_of
from scoring.leagues.seasons.selectors import seasons_in_play
from scoring.seating.plans import MAX_PLAYERS
from scoring.tables.selectors import tables_in_use

from . import services
from .access import runs_nights, sees_nights
from .forms import NextRoundForm, NightEditForm, NightForm
from .models import Method, Night, Round
from .selectors import Plan, nights_in_full
from .warnings import playing_elsewhere, warnings_for

NIGHTS_A_PAGE = 30
USUAL_ROUNDS = 3


@require_safe
@page_for(runs_nights)
def nights(request: HttpRequest) -> HttpResponse:
    people = Count(Coalesce("players__merged_into", "players"), distinct=True)
    listed = Night.objects.annotate(player_count=people).order_by("-created_at", "id")
    return render(request, "scoring/nights/nights.html", {"page": page_of(request, listed, NIGHTS_A_PAGE)})


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def new_night(request: HttpRequest) -> HttpResponseBase:
    initial = {
        "name": _("Club night, %(day)s") % {"day": date_format(club_day(), "MONTH_DAY_FORMAT")},
        "round_count": USUAL_ROUNDS,
        "method": Method.MIXED,
        "season": seasons_in_play().values_list("pk", flat=True).first(),
        "tables": tables_in_use(),
    }
    form = NightForm(posted(request), initial=initial)
    return _form_page(request, form)


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def change_night(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    night = get_object_or_404(nights_in_full(), pk=pk)
    return _form_page(request, NightEditForm(posted(request), night=night), night)


def _save_once(request: HttpRequest, drawn: services.DrawnNight, version: int) -> HttpResponseBase:
    def save() -> HttpResponse:
        services.save_night(drawn=drawn, version=version)
        if not drawn.rounds and drawn.first_round <= drawn.arrangement.round_count:
            messages.success(request, _("Saved. Draw the next round when this one's results are in."))
        else:
            messages.success(request, _("The rounds to come have been drawn."))
        return redirect("seating:night", drawn.night.pk)

    return submit_once(request, save)


def _form_page(request: HttpRequest, form: NightForm, night: Night | None = None) -> HttpResponseBase:
    if form.is_valid():
        with refusals_on(form):
            drawn = services.draw_night(night=night or Night(), arrangement=form.arrangement())
            return _save_once(request, drawn, drawn.night.version)
    playing = {str(person): table for person, table in playing_elsewhere(night).items()}
    checks = {"playing": playing, "rosters": form.rosters(), "most": MAX_PLAYERS}
    context = {"form": form, "night": night, "checks": checks}
    return render(request, "scoring/nights/form.html", context)


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def night(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    night = get_object_or_404(nights_in_full(), pk=pk)
    form = NextRoundForm(posted(request))
    if not form.is_valid():
        context = {"night": night, "plan": Plan(night), "warnings": warnings_for(night)}
        return render(request, "scoring/nights/night.html", context)
    version, number = form.cleaned_data["version"], form.cleaned_data["round"]

    def start() -> HttpResponse:
        # A colleague may have started this very round a moment ago.
        if Round.objects.filter(night=night, number=number, started_at__isnull=False).exists():
            messages.success(request, _("The round has started."))
        else:
            action = partial(services.start_round, night=night, version=version, by=actor_of(request))
            attempt(request, action, done=_("The round has started."))
        return redirect("seating:night", pk)

    if "draw" not in request.POST:
        return submit_once(request, start)
    try:
        drawn = services.draw_night(night=night, arrangement=services.Arrangement.of(night), draw_now=True)
        return _save_once(request, drawn, version)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("seating:night", pk)


@require_POST
@page_for(runs_nights)
def delete_night(request: HttpRequest, pk: UUID) -> HttpResponse:
    services.delete_night(night=get_object_or_404(Night, pk=pk))
    return redirect("seating:nights")


@require_safe
@page_for(sees_nights)
def board(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Shows a night's seating on a wall screen or a player's phone."""
    night = get_object_or_404(nights_in_full(), pk=pk)
    context = {"night": night, "plan": Plan(night), "link": public_url(request, request.path)}
    return render(request, "scoring/nights/board.html", context)
