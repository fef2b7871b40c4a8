"""The staff pages that make, change and start a club night.

Drawing rounds takes too long for the transaction that a form usually runs in. So the views that draw are
marked `repeatable`, draw first, and then call `submit_once` themselves to store the draw once.
"""

from collections.abc import Sequence
from datetime import time, timedelta
from functools import partial
from uuid import UUID

from django.contrib import messages
from django.db.models import Count
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.utils.translation import pgettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.club.selectors import club_day
from parlour.core.errors import Refusal, refusals_on
from parlour.core.idempotency import repeatable, submit_once
from parlour.members.access import page_for
from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.ui.form_views import attempt, posted
from parlour.ui.paging import page_of
from scoring.leagues.seasons.selectors import seasons_in_play
from scoring.seating.plans import MAX_PLAYERS
from scoring.tables.selectors import tables_in_use

from . import services
from .access import runs_nights
from .arrangements import Arrangement
from .boards import board_context
from .forms import NextRoundForm, NightEditForm, NightForm
from .models import Leftovers, Method, Night, Round
from .selectors import nights_in_full
from .warnings import playing_elsewhere, warnings_for

NIGHTS_A_PAGE = 30
USUAL_ROUNDS = 3
USUAL_START = time(19)


@require_safe
@page_for(runs_nights)
def nights(request: HttpRequest) -> HttpResponse:
    people = Count(Coalesce("players__merged_into", "players"), distinct=True)
    listed = Night.objects.annotate(player_count=people, held_at=Coalesce("starts_at", "created_at"))
    listed = listed.order_by("-held_at", "id")
    return render(request, "scoring/nights/nights.html", {"page": page_of(request, listed, NIGHTS_A_PAGE)})


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def new_night(request: HttpRequest) -> HttpResponseBase:
    """With `?later`, it announces a night for members to sign up to, and asks for no players."""
    is_later = "later" in request.GET
    day = club_day() + timedelta(weeks=1)
    tonight = _("Club night, %(day)s") % {"day": date_format(club_day(), "MONTH_DAY_FORMAT")}
    initial = {
        "name": pgettext("name of a night", "Club night") if is_later else tonight,
        "day": day if is_later else None,
        "time": USUAL_START,
        "leftovers": Leftovers.SIT_OUT,
        "round_count": USUAL_ROUNDS,
        "method": Method.MIXED,
        "season": seasons_in_play().values_list("pk", flat=True).first(),
        "tables": tables_in_use(),
    }
    form = NightForm(posted(request), initial=initial)
    form.fields["day"].required = is_later
    return _form_page(request, form, is_later=is_later)


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def change_night(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    night = get_object_or_404(nights_in_full(), pk=pk)
    return _form_page(request, NightEditForm(posted(request), night=night), night)


def _save_once(
    request: HttpRequest, drawn: services.DrawnNight, version: int, joined: Sequence[Player] = ()
) -> HttpResponseBase:
    def save() -> HttpResponse:
        services.save_night(drawn=drawn, version=version)
        if drawn.rounds:
            messages.success(request, _("The rounds to come have been drawn."))
        elif 1 < drawn.first_round <= drawn.arrangement.round_count:
            messages.success(request, _("Saved. Draw the next round when this one's results are in."))
        else:
            messages.success(request, _("Saved."))
        if joined:
            names = ", ".join(player.label for player in joined)
            messages.warning(
                request, _("Joined while the form was open, and kept: %(names)s.") % {"names": names}
            )
        return redirect("seating:night", drawn.night.pk)

    return submit_once(request, save)


def _form_page(
    request: HttpRequest, form: NightForm, night: Night | None = None, *, is_later: bool = False
) -> HttpResponseBase:
    if form.is_valid():
        with refusals_on(form):
            drawn = services.draw_night(
                night=night or Night(),
                arrangement=form.arrangement(),
                draw_later=is_later or "later" in request.POST,
            )
            return _save_once(request, drawn, drawn.night.version, form.joined_meanwhile)
    playing = {str(person): table for person, table in playing_elsewhere(night).items()}
    checks = {"playing": playing, "rosters": form.rosters(), "most": MAX_PLAYERS}
    context = {"form": form, "night": night, "checks": checks, "is_later": is_later}
    return render(request, "scoring/nights/form.html", context)


@repeatable
@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def night(request: HttpRequest, pk: UUID) -> HttpResponseBase:
    night = get_object_or_404(nights_in_full(), pk=pk)
    form = NextRoundForm(posted(request))
    if not form.is_valid():
        context = board_context(request, night) | {"warnings": warnings_for(night)}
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
        drawn = services.draw_night(night=night, arrangement=Arrangement.of(night), draw_now=True)
        return _save_once(request, drawn, version)
    except Refusal as refusal:
        messages.error(request, refusal.detail)
        return redirect("seating:night", pk)


@require_POST
@page_for(runs_nights)
def delete_night(request: HttpRequest, pk: UUID) -> HttpResponse:
    deleting = partial(services.delete_night, night=get_object_or_404(Night, pk=pk))
    is_deleted = attempt(request, deleting, done=_("The night is deleted."))
    return redirect("seating:nights") if is_deleted else redirect("seating:night", pk)
