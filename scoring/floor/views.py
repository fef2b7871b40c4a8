from functools import partial
from uuid import uuid4

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from parlour.core.errors import Refusal
from parlour.members.access import owner, page_for
from parlour.members.actors import actor_of
from parlour.ui.form_views import attempt
from parlour.ui.paging import page_of
from scoring.leagues.pages.charts import series
from scoring.leagues.statistics.period_form import DatesForm
from scoring.leagues.statistics.periods import ALL_TIME
from scoring.matches.access import runs_matches
from scoring.matches.cards import cards_of
from scoring.matches.selectors import open_matches
from scoring.nights.upcoming import nights_under_way

from .access import sees_the_floor
from .closing import close_night
from .forms import ClosingForms, chosen_endings, proposed_endings
from .usage import usage_in
from .usage_reports import hour_grid, short_weekdays
from .walk_ins import waiting


@require_safe
@page_for(sees_the_floor)
def floor(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    viewer = {"isStaff": actor.is_staff, "runsMatches": runs_matches(actor)}
    return render(request, "scoring/floor/floor.html", {"viewer": viewer})


@require_safe
@page_for(sees_the_floor)
def wall(request: HttpRequest) -> HttpResponse:
    return render(request, "scoring/floor/wall.html")


@page_for(runs_matches)
def close(request: HttpRequest) -> HttpResponse:
    if request.method == "POST":
        sent = ClosingForms(request.POST)
        if not sent.is_valid():
            raise Refusal(_("The form was incomplete. Open the page again."))
        closing = partial(
            close_night, closing_id=uuid4(), endings=chosen_endings(sent.cleaned_data), by=actor_of(request)
        )
        is_closed = attempt(request, closing, done=_("The night is closed."))
        return redirect("floor:floor" if is_closed else "floor:close")
    matches = list(open_matches().order_by("table__name", "table"))
    forms = ClosingForms(initial=proposed_endings(matches))
    rows = list(zip(cards_of(matches), forms, strict=True))
    context = {"forms": forms, "rows": rows, "waiting": waiting(), "nights": nights_under_way()}
    return render(request, "scoring/floor/close.html", context)


@require_safe
@page_for(owner)
def report(request: HttpRequest) -> HttpResponse:
    form = DatesForm(request.GET)
    usage = usage_in(form.period() if form.is_valid() else ALL_TIME)
    context = {
        "period_form": DatesForm({"from": usage.first, "to": usage.last}) if form.is_valid() else form,
        "usage": usage,
        "weekdays": short_weekdays(),
        "grid": hour_grid(usage),
        "chart": [
            series(_("Players"), [night.players for night in usage.nights]),
            series(_("Matches"), [night.matches for night in usage.nights]),
            series(_("New players"), [night.new_players for night in usage.nights]),
        ],
        "page": page_of(request, usage.nights[::-1]),
    }
    return render(request, "scoring/floor/report.html", context)
