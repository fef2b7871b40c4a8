from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib import messages
from django.db.models import Prefetch, Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.cache import cache_control
from django.views.decorators.http import etag, require_safe

from parlour.api.conditional import tag_of
from parlour.club.selectors import current_club
from parlour.members.access import anyone, page_for
from parlour.members.actors import actor_of
from parlour.members.players import names_version
from parlour.ui.paging import page_of

from ..access import readable_leagues, readable_season, runs_leagues
from ..identity import Identities
from ..models import Score, Season
from ..results.selectors import latest_results
from ..standings.chart import season_chart
from ..standings.selectors import Standing, standings, team_standings
from .charts import series
from .ranking_pages import ranking_page
from .season_summary import describe_season

LATEST_SHOWN = 6


@require_safe
@page_for(anyone)
def index(request: HttpRequest) -> HttpResponse:
    actor = actor_of(request)
    context = {
        "leagues": readable_leagues(actor).prefetch_related("seasons"),
        "runs_leagues": runs_leagues(actor),
    }
    return render(request, "scoring/leagues/index.html", context)


def _season_etag(request: HttpRequest, pk: UUID) -> str | None:
    """An open page asks again whenever its phone wakes. A page with a message must not be shown twice."""
    actor = actor_of(request)
    shown = readable_season(actor, pk).standings_token, names_version(), current_club().version
    viewer = actor.account and actor.account.version, actor.account, request.META.get("CSRF_COOKIE")
    return None if messages.get_messages(request) else tag_of(request, [shown, viewer, settings.STATIC_URL])


@require_safe
@page_for(anyone)
@cache_control(private=True, no_cache=True)
@etag(_season_etag)
def season(request: HttpRequest, pk: UUID) -> HttpResponse:
    actor = actor_of(request)
    season = readable_season(actor, pk)
    rows = standings(season)
    chart = season_chart(season, rows)
    ranking = ranking_page(request, rows, lambda row: row.who)
    # A penalty is listed beside the page of the standings that has its player.
    elsewhere = {row.who.pk for row in rows} - {row.who.pk for row in ranking["page"]}
    adjustments = season.adjustments.exclude(player__in=Identities.in_season(season).aliases(*elsewhere))
    context = {
        **ranking,
        "season": season,
        "teams": team_standings(season),
        "nights": chart.nights,
        "chart": [series(curve.player.label, curve.points) for curve in chart.curves],
        "results": latest_results().filter(season=season)[:LATEST_SHOWN],
        "adjustments": adjustments.select_related("player__merged_into"),
        "summary": describe_season(season),
        "runs_leagues": runs_leagues(actor),
    }
    return render(request, "scoring/leagues/season.html", context)


@require_safe
@page_for(anyone)
def matches(request: HttpRequest, pk: UUID) -> HttpResponse:
    season = readable_season(actor_of(request), pk)
    context = {"season": season, "page": page_of(request, latest_results().filter(season=season))}
    return render(request, "scoring/leagues/matches.html", context)


@require_safe
@page_for(anyone)
def player_row(request: HttpRequest, pk: UUID, who: UUID) -> HttpResponse:
    season = readable_season(actor_of(request), pk)
    theirs = Q(player__in=Identities.in_season(season).aliases(who))
    return _standing_page(request, season, _row_of(who, standings(season)), theirs, is_team=False)


@require_safe
@page_for(anyone)
def team_row(request: HttpRequest, pk: UUID, who: UUID) -> HttpResponse:
    season = readable_season(actor_of(request), pk)
    return _standing_page(request, season, _row_of(who, team_standings(season)), Q(team=who), is_team=True)


def _row_of(who: UUID, rows: list[Standing[Any]]) -> Standing[Any]:
    for row in rows:
        if row.who.pk == who:
            return row
    raise Http404


def _standing_page(
    request: HttpRequest, season: Season, row: Standing[Any], theirs: Q, *, is_team: bool
) -> HttpResponse:
    """Shows the matches, penalties and bonuses that add up to one row of the standings."""
    own_scores = Score.objects.filter(theirs)
    results = latest_results().counting_in(season).filter(pk__in=own_scores.values("result"))
    page = page_of(request, results.prefetch_related(Prefetch("scores", own_scores, to_attr="own_scores")))
    for result in page:
        result.earned = sum(row.record.formula.points_of(score) for score in result.own_scores)
    context = {
        "season": season,
        "row": row,
        "is_team": is_team,
        "page": page,
        "adjustments": season.adjustments.filter(theirs).select_related("player__merged_into"),
    }
    return render(request, "scoring/leagues/standing.html", context)
