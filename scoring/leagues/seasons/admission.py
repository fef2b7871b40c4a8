"""Which season a match counts for."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.core.errors import Refusal
from parlour.members.models import Player
from scoring.matches.models import Match

from ..models import Season
from .locks import check_open, closed_season, unknown_season


@dataclass(frozen=True, slots=True, kw_only=True)
class Candidate:
    """A match that a season may admit. It can be incomplete, since the tablet asks as players are picked."""

    day: date
    players: Collection[UUID] = ()
    ruleset_id: UUID | None = None

    @classmethod
    def of(cls, match: Match) -> "Candidate":
        players = [UUID(player) for player in match.players]
        return cls(day=club_day(match.started_at), players=players, ruleset_id=match.ruleset_id)


def admitting_seasons(candidate: Candidate) -> list[Season]:
    return [season for season in _seasons().filter(closed_at=None) if not objection(season, candidate)]


def season_by_default(match: Match) -> UUID | None:
    """Returns the open season that admits the match, or None unless there is exactly one."""
    seasons = admitting_seasons(Candidate.of(match))
    return seasons[0].pk if len(seasons) == 1 else None


def season_as_asked(season_id: UUID | None, match: Match) -> UUID | None:
    """Refuses a season that does not admit the match. None asks for a friendly."""
    if season_id is None:
        return None
    season = _seasons().filter(pk=season_id).first()
    if season is None:
        raise unknown_season()
    check_open(season)
    if reason := objection(season, Candidate.of(match)):
        raise Refusal(reason, code="not_admitted", field="season")
    return season_id


def _seasons() -> QuerySet[Season]:
    return Season.objects.select_related("league").prefetch_related("roster")


def objection(season: Season, candidate: Candidate) -> str:
    """Returns why the season would not admit the match, or an empty string if it would."""
    name = {"season": season.name}
    if season.is_closed:
        return closed_season(season).detail
    if season.starts and candidate.day < season.starts:
        return _("The season “%(season)s” has not begun.") % name
    if season.ends and candidate.day > season.ends:
        return _("The season “%(season)s” is over.") % name
    if season.ruleset_id and candidate.ruleset_id not in (None, season.ruleset_id):
        return _("The season “%(season)s” is played under other rules than this table's.") % name
    roster = {player.merged_into_id or player.pk for player in season.roster.all()}
    if roster and (outsiders := set(candidate.players) - roster):
        names = ", ".join(player.label for player in Player.objects.filter(pk__in=outsiders).order_by("name"))
        return _("Not on the roster of “%(season)s”: %(names)s.") % (name | {"names": names})
    return ""
