from datetime import date, timedelta

from django import forms
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.core.errors import Refusal
from parlour.members.access import anyone, member, page_for, signed_in_account
from parlour.members.actors import actor_of

from . import selectors
from .days import closes_at, is_closed, milliseconds_until, today
from .models import Day
from .puzzles import PUZZLES, Puzzle

LEADERS = 3
MAX_ROWS = 100
EARLIEST = date(2000, 1, 1)


class DayForm(forms.Form):
    date = forms.DateField(required=False, input_formats=["%Y-%m-%d"])


def chosen_day(request: HttpRequest) -> date:
    """`?date=`, kept within the days that can have a ranking."""
    form = DayForm(request.GET)
    if not form.is_valid():
        raise Refusal(_("That is no date. Write it like 2026-12-25."))
    latest = today()
    return max(EARLIEST, min(form.cleaned_data["date"] or latest, latest))


def puzzle_or_404(key: str) -> Puzzle:
    if key not in PUZZLES:
        raise Http404
    return PUZZLES[key]


def day_picker(puzzle: Puzzle, on: date) -> dict[str, object]:
    """What `games/daily/day_picker.html` draws."""
    latest = today()
    return {
        "puzzle": puzzle,
        "puzzles": list(PUZZLES),
        "date": on,
        "today": latest,
        "day_before": on - timedelta(days=1),
        "day_after": on + timedelta(days=1) if on < latest else None,
    }


@require_safe
@page_for(anyone)
def home(request: HttpRequest) -> HttpResponse:
    account, on = actor_of(request).account, today()
    cards = [
        {
            "puzzle": puzzle,
            "leaders": account and selectors.ranking(puzzle.key, on)[:LEADERS],
            "standing": account and selectors.standing(puzzle.key, account.player, on),
        }
        for puzzle in PUZZLES
    ]
    return render(request, "games/daily/home.html", {"cards": cards, "date": on})


@require_safe
@page_for(member)
def ranking(request: HttpRequest, key: str) -> HttpResponse:
    puzzle, on = puzzle_or_404(key), chosen_day(request)
    stored = Day.objects.filter(date=on).first()
    day = stored or Day(on)
    context = {
        "results": selectors.ranking(key, on)[:MAX_ROWS],
        "standing": selectors.standing(key, signed_in_account(request).player, on),
        "is_closed": is_closed(day),
        # Until the closing job has run, unfinished games and the month's points are still missing.
        "is_final": day.is_frozen if stored else is_closed(day),
        "closes_in_ms": milliseconds_until(closes_at(day)),
        "month": selectors.with_players(list(selectors.monthly_table(key, on)[:MAX_ROWS])),
    }
    return render(request, "games/daily/ranking.html", day_picker(puzzle, on) | context)


def page_data(request: HttpRequest, puzzle: str) -> dict[str, object]:
    """What a puzzle's script is told. The date is the parlour's, whatever the browser's clock says."""
    account = actor_of(request).account
    return {
        "date": today(),
        "member": account and {"id": account.pk, "name": account.label},
        "home_url": reverse("daily:home"),
        "ranking_url": reverse("daily:ranking", args=[puzzle]),
        "login_url": reverse("members:login", query={"next": request.path}),
    }
