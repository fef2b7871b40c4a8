"""Staff strike a result that a program may have made, and can take that back."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from parlour.core.errors import refusals_on
from parlour.members.access import page_for, role, signed_in_account
from parlour.members.models import Role

from . import selectors, services
from .models import MAX_REASON_LENGTH, Result
from .puzzles import PUZZLES
from .views import MAX_ROWS, chosen_day, day_picker, puzzle_or_404

strikes_results = role(Role.FLOOR, Role.LEAGUES)


class StrikeForm(forms.Form):
    reason = forms.CharField(
        label=_("Reason"),
        max_length=MAX_REASON_LENGTH,
        help_text=_("Only staff see it. The member is told that a result was struck."),
    )
    all_tries = forms.BooleanField(
        label=_("Strike this member's other tries of that day too"),
        help_text=_("Otherwise their next best try counts in its place."),
        required=False,
    )


@require_safe
@page_for(strikes_results)
def results(request: HttpRequest, key: str = "") -> HttpResponse:
    puzzle = puzzle_or_404(key) if key else next(iter(PUZZLES))
    on = chosen_day(request)
    context = {
        "results": selectors.ranking(puzzle.key, on)[:MAX_ROWS],
        "strikes": selectors.strikes(puzzle.key, on)[:MAX_ROWS],
    }
    return render(request, "games/daily/staff_results.html", day_picker(puzzle, on) | context)


@require_http_methods(["GET", "HEAD", "POST"])
@page_for(strikes_results)
def strike(request: HttpRequest, pk: UUID) -> HttpResponse:
    result = get_object_or_404(Result, pk=pk)
    form = StrikeForm(request.POST if request.method == "POST" else None)
    if form.is_valid():
        with refusals_on(form):
            services.strike(result=result, by=signed_in_account(request), **form.cleaned_data)
            messages.success(request, gettext("The result is struck."))
            return redirect(_list_of(result))
    context = {"result": result, "puzzle": PUZZLES[result.puzzle], "form": form, "back": _list_of(result)}
    return render(request, "games/daily/staff_strike.html", context)


@require_POST
@page_for(strikes_results)
def restore(request: HttpRequest, pk: UUID) -> HttpResponse:
    result = get_object_or_404(Result, pk=pk)
    services.restore(result=result)
    messages.success(request, gettext("The result stands again."))
    return redirect(_list_of(result))


def _list_of(result: Result) -> str:
    return reverse("daily:staff-results", args=[result.puzzle], query={"date": result.day_id.isoformat()})
