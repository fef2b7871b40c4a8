"""Describes a season's settings in sentences that players can read."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext as _

from scoring.rulesets.selectors import current_version

from ..models import Season
from ..models.seasons import Counting, RanksBy, Ties
from ..standings.tie_breaks import TIE_BREAKS


def describe_season(season: Season) -> Iterator[str]:
    yield _ranking(season)
    for table in filter(None, [season.rank_points, *season.other_rank_points]):
        yield _("Rank points with %(size)d players: %(points)s.") % {
            "size": len(table),
            "points": _listed(table),
        }
    yield from _ties(season)
    if season.counting == Counting.AVERAGE:
        yield _("Points are the average of a player's matches.")
    if season.counting == Counting.BEST:
        yield _("Best matches counted for each player: %(count)d.") % {"count": season.best_count}
    if season.tie_breaks:
        names = " → ".join(str(TIE_BREAKS[name].label) for name in season.tie_breaks)
        yield _("Ties are broken by: %(names)s.") % {"names": names}
    if season.min_matches:
        yield _("Matches needed to qualify: %(count)d.") % {"count": season.min_matches}
    if season.min_deals:
        yield _("Deals needed for a match to count: %(count)d.") % {"count": season.min_deals}
    if season.ruleset:
        yield _("Played under the rules “%(name)s”.") % {"name": current_version(season.ruleset.key)}
    if entered := season.roster.count():
        yield _("Players on the roster: %(count)d.") % {"count": entered}


def _ranking(season: Season) -> str:
    if season.ranks_by == RanksBy.BOTH:
        weights = {"net": f"{season.net_weight.normalize():f}", "rank": f"{season.rank_weight.normalize():f}"}
        return _("A match earns net score × %(net)s + rank points × %(rank)s.") % weights
    if season.ranks_by == RanksBy.NET:
        return _("A match earns its net score: what the player gained or lost.")
    return _("A match earns the rank points of the player's place.")


def _ties(season: Season) -> Iterator[str]:
    if season.ties == Ties.SEAT:
        yield _("When players end a match level, the earlier starting seat takes the better place.")
    elif season.rank_points:
        yield _("Tied players share their rank points.")


def _listed(points: Sequence[str]) -> str:
    return " / ".join(points).replace("-", "−")
