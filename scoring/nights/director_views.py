"""The staff pages that run a night once it is drawn: its clock, swaps, final and printed matter."""

from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.core.errors import Refusal, refusals_on
from parlour.members.access import page_for
from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.ui.form_views import attempt, posted
from scoring.seating.rounds import TABLE_SIZE

from . import clock, finals, sign_ups
from .access import runs_nights
from .director_forms import ClockForm, CutForm, SwapForm, TieForm
from .forms import VersionForm
from .models import Night
from .selectors import Plan, nights_in_full
from .standings import qualifying_standings
from .swaps import swap_players
from .upcoming import places_by_player


def _night(pk: UUID) -> Night:
    return get_object_or_404(nights_in_full(), pk=pk)


@require_POST
@page_for(runs_nights)
def change_clock(request: HttpRequest, pk: UUID) -> HttpResponse:
    """Only added time minds the version, so that two staff do not both add it. Pausing twice is safe."""
    night, form, by = _night(pk), ClockForm(request.POST), actor_of(request)
    if not form.is_valid():
        return HttpResponseBadRequest()
    action, minutes, version = (form.cleaned_data[name] for name in ("action", "minutes", "version"))
    if action == "pause":
        attempt(request, partial(clock.pause_clock, night=night, by=by), done=_("The clock is paused."))
    elif action == "resume":
        attempt(request, partial(clock.resume_clock, night=night, by=by), done=_("The clock is running."))
    elif minutes:
        adding = partial(clock.add_time, night=night, minutes=minutes, by=by, version=version)
        attempt(request, adding, done=_("Every table has %(minutes)d min more.") % {"minutes": minutes})
    return redirect("seating:night", pk)


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def swap(request: HttpRequest, pk: UUID, number: int) -> HttpResponse:
    plan = Plan(night := _night(pk))
    round_ = next((each for each in plan.upcoming if each.number == number), None)
    if round_ is None:
        messages.error(request, _("Round %(round)d has started, or has not been drawn.") % {"round": number})
        return redirect("seating:night", pk)
    form = SwapForm(posted(request), round_=round_)
    if form.is_valid():
        with refusals_on(form):
            swap_players(night=night, round_number=number, **form.cleaned_data)
            figures = {**form.cleaned_data, "before": plan.repeats, "after": Plan(_night(pk)).repeats}
            done = _(
                "%(first)s and %(second)s are swapped. Repeated meetings: %(before)d before, %(after)d now."
            )
            messages.success(request, done % figures)
            return redirect(request.path)
    return render(
        request, "scoring/nights/swap.html", {"night": night, "plan": plan, "round": round_, "form": form}
    )


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def final(request: HttpRequest, pk: UUID) -> HttpResponse:
    plan = Plan(night := _night(pk))
    usual = finals.Cut(size=night.final_size or TABLE_SIZE)
    form = CutForm(posted(request), initial=asdict(finals.Cut.of(night) if plan.finals else usual))
    context = {"plan": plan, "standings": qualifying_standings(night)}

    def cut(**answer: Any) -> None:
        finals.cut_night(night=night, cut=form.cut(), **answer)

    return _seating_page(request, night, form, cut, "scoring/nights/final.html", context)


@require_http_methods(["GET", "POST"])
@page_for(runs_nights)
def withdraw(request: HttpRequest, pk: UUID, player: UUID) -> HttpResponse:
    night, leaver = _night(pk), get_object_or_404(Player, pk=player)
    replace = partial(finals.withdraw_finalist, night=night, player=leaver)
    form = TieForm(posted(request))
    return _seating_page(request, night, form, replace, "scoring/nights/withdraw.html", {"leaver": leaver})


def _seating_page(
    request: HttpRequest,
    night: Night,
    form: TieForm,
    seat: Callable[..., None],
    template: str,
    context: dict[str, Any],
) -> HttpResponse:
    """Seats the final, or comes back with the players who are level for staff to choose from."""
    tied: list[Player] = []
    if form.is_valid():
        try:
            seat(version=form.cleaned_data["version"], chosen=form.cleaned_data["chosen"])
        except Refusal as refusal:
            form.add_error(None, refusal.detail)
            tied = refusal.tied if isinstance(refusal, finals.TieAtCut) else []
        else:
            messages.success(request, _("The final is seated."))
            return redirect("seating:night", night.pk)
    return render(request, template, {"night": night, "form": form, "tied": tied, **context})


@require_POST
@page_for(runs_nights)
def undo_cut(request: HttpRequest, pk: UUID) -> HttpResponse:
    form = VersionForm(request.POST)
    if not form.is_valid():
        return HttpResponseBadRequest()
    undoing = partial(finals.undo_cut, night=_night(pk), version=form.cleaned_data["version"])
    attempt(request, undoing, done=_("The cut is taken back."))
    return redirect("seating:night", pk)


@require_safe
@page_for(runs_nights)
def cards(request: HttpRequest, pk: UUID) -> HttpResponse:
    """A card for each player, with their table and wind in each round."""
    places = places_by_player(night := _night(pk))
    hands_out = [(person, places[person.pk]) for person in sorted(night.people, key=str)]
    return render(request, "scoring/nights/cards.html", {"night": night, "cards": hands_out})


@require_safe
@page_for(runs_nights)
def slips(request: HttpRequest, pk: UUID) -> HttpResponse:
    """A slip for each table of the rounds that are not over, on which its players sign their scores."""
    plan = Plan(night := _night(pk))
    rounds = [round_ for round_ in plan.rounds if plan.current and round_.number >= plan.current.number]
    return render(request, "scoring/nights/slips.html", {"night": night, "rounds": rounds})


@require_POST
@page_for(runs_nights)
def take_off_list(request: HttpRequest, pk: UUID, player: UUID) -> HttpResponse:
    night, leaving = _night(pk), get_object_or_404(Player, pk=player)
    done = _("%(name)s is off the waiting list.") % {"name": leaving.label}
    attempt(request, partial(sign_ups.withdraw, night=night, player=leaving), done=done)
    return redirect("seating:night", pk)
