from uuid import UUID

from django.contrib import messages
from django.core.paginator import Paginator
from django.db.models import Count
from django.db.models.functions import Coalesce
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.formats import date_format
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.club.addresses import public_url
from parlour.club.selectors import club_day
from parlour.core.errors import Refusal, refusals_on
from parlour.members.access import page_for
from parlour.members.actors import actor_of
from scoring.leagues.seasons.selectors import seasons_in_play
from scoring.tables.selectors import tables_in_use

from . import services
from .access import runs_nights, sees_nights
from .forms import NextRoundForm, NightEditForm, NightForm
from .models import Method, Night
from .selectors import Plan, nights_in_full
from .warnings import playing_elsewhere, warnings_for

NIGHTS_A_PAGE = 30
USUAL_ROUNDS = 3


@require_safe
@page_for(runs_nights)
def nights(request: HttpRequest) -> HttpResponse:
    people = Count(Coalesce("players__merged_into", "players"), distinct=True)
    listed = Night.objects.annotate(player_count=people).order_by("-created_at", "id")
    page = Paginator(listed, NIGHTS_A_PAGE).get_page(request.GET.get("page"))
    return render(request, "scoring/nights/nights.html", {"page": page})


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def new_night(request: HttpRequest) -> HttpResponse:
    initial = {
        "name": _("Club night, %(day)s") % {"day": date_format(club_day(), "MONTH_DAY_FORMAT")},
        "round_count": USUAL_ROUNDS,
        "method": Method.MIXED,
        "season": seasons_in_play().values_list("pk", flat=True).first(),
        "tables": tables_in_use(),
    }
    form = NightForm(request.POST or None, initial=initial)
    if form.is_valid():
        with refusals_on(form):
            return redirect("seating:night", services.plan_night(arrangement=form.arrangement()).pk)
    return _form_page(request, form)


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def change_night(request: HttpRequest, pk: UUID) -> HttpResponse:
    night = get_object_or_404(nights_in_full(), pk=pk)
    form = NightEditForm(request.POST or None, night=night)
    if form.is_valid():
        with refusals_on(form):
            night = services.replan_night(night=night, version=night.version, arrangement=form.arrangement())
            if Plan(night).awaits_draw:
                messages.success(request, _("Saved. Draw the next round when this one's results are in."))
            else:
                messages.success(request, _("The rounds to come have been drawn again."))
            return redirect("seating:night", pk)
    return _form_page(request, form, night)


def _form_page(request: HttpRequest, form: NightForm, night: Night | None = None) -> HttpResponse:
    playing = {str(person): table for person, table in playing_elsewhere(night).items()}
    context = {"form": form, "night": night, "checks": {"playing": playing, "rosters": form.rosters()}}
    return render(request, "scoring/nights/form.html", context)


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def night(request: HttpRequest, pk: UUID) -> HttpResponse:
    night = get_object_or_404(nights_in_full(), pk=pk)
    form = NextRoundForm(request.POST or None)
    if not form.is_valid():
        context = {"night": night, "plan": Plan(night), "warnings": warnings_for(night)}
        return render(request, "scoring/nights/night.html", context)
    version, number = form.cleaned_data["version"], form.cleaned_data["round"]
    try:
        if "draw" in request.POST:
            arrangement = services.Arrangement.of(night)
            services.replan_night(night=night, version=version, arrangement=arrangement, draw_now=True)
        else:
            # A colleague may have started this very round a moment ago.
            if not any(round_.number == number for round_ in Plan(night).started):
                services.start_round(night=night, version=version, by=actor_of(request))
            messages.success(request, _("The round has started."))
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
    """For a wall screen and players' phones."""
    night = get_object_or_404(nights_in_full(), pk=pk)
    context = {"night": night, "plan": Plan(night), "link": public_url(request, request.path)}
    return render(request, "scoring/nights/board.html", context)
