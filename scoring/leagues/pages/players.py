from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.safestring import SafeString
from django.views.decorators.http import require_safe

from parlour.members.access import member, page_for
from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.members.panels import PLAYER_PANELS
from parlour.ui.paging import page_of

from ..access import may_download_results
from ..identity import Identities
from ..ratings.selectors import PROVISIONAL_BELOW, rating_list
from ..ratings.skill import FIRST_VALUE
from ..results.selectors import latest_results, played_by
from ..standings.chart import thinned
from ..statistics.milestones import milestones_of
from ..statistics.period_form import PeriodForm
from ..statistics.periods import ALL_TIME
from ..statistics.players import statistics_of
from ..statistics.records import club_records
from .charts import series
from .ranking_pages import ranking_page

CURVE_STEPS = 200


@require_safe
@page_for(member)
def ratings(request: HttpRequest) -> HttpResponse:
    context = {
        **ranking_page(request, rating_list(), lambda row: row.rating.player),
        "provisional_below": PROVISIONAL_BELOW,
        "first_value": FIRST_VALUE,
    }
    return render(request, "scoring/leagues/ratings.html", context)


@require_safe
@page_for(member)
def records(request: HttpRequest) -> HttpResponse:
    form = PeriodForm(request.GET)
    context = {"period_form": form, "records": club_records(form.period() if form.is_valid() else ALL_TIME)}
    return render(request, "scoring/leagues/records.html", context)


@require_safe
@page_for(member)
def player(request: HttpRequest, pk: UUID) -> HttpResponse:
    player = get_object_or_404(Player, pk=pk)
    if player.merged_into_id:
        return redirect("leagues:player", player.merged_into_id)
    form = PeriodForm(request.GET)
    period = form.period() if form.is_valid() else ALL_TIME
    statistics = statistics_of(pk, period)
    results = latest_results().filter(played_by(Identities.now().aliases(pk)))
    curve = [FIRST_VALUE, *statistics.rating.curve] if statistics.rating else []
    context = {
        "player": player,
        "period_form": form,
        "statistics": statistics,
        "milestones": milestones_of(pk),
        "may_download": may_download_results(actor_of(request), pk),
        "chart": [series(player.label, thinned(curve, CURVE_STEPS))],
        "first_value": FIRST_VALUE,
        "page": page_of(request, results if period == ALL_TIME else results.filter(period.covers())),
        # Each panel is a template that its own app has rendered, and so escaped.
        "panels": [SafeString(panel(request, player)) for panel in PLAYER_PANELS],
    }
    return render(request, "scoring/leagues/player.html", context)
