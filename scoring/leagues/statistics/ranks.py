"""Where one player stands in each open season."""

from dataclasses import dataclass
from fractions import Fraction
from uuid import UUID

from parlour.members.models import Player

from ..identity import Identities
from ..models import Score, Season
from ..standings.cached import cached_standings
from ..standings.selectors import Standing


@dataclass(frozen=True, slots=True, kw_only=True)
class SeasonRank:
    season: Season
    standing: Standing[Player]
    players: int
    next_rank: int | None
    """The nearest better rank. None for a leader, and for someone who has yet to qualify."""
    gap: Fraction | None
    """The points behind `next_rank`. It is 0 where a tie-break decides."""
    lead: Fraction | None
    """A leader's points ahead of the next player."""

    @property
    def matches_to_qualify(self) -> int:
        return max(0, self.season.min_matches - self.standing.record.matches)


def ranks_of(person: UUID) -> list[SeasonRank]:
    played_in = Score.objects.filter(player__in=Identities.now().aliases(person)).values("result__season")
    seasons = Season.objects.filter(closed_at=None, pk__in=played_in).select_related("league")
    return [rank for season in seasons if (rank := _rank_in(season, person))]


def _rank_in(season: Season, person: UUID) -> SeasonRank | None:
    rows = cached_standings(season).players
    own = next((row for row in rows if row.who.pk == person), None)
    if own is None:
        return None
    # Ranks run 1, 1, 3, so the row before this rank's first is the nearest better one.
    above = rows[own.rank - 2] if own.rank > 1 and own.record.is_qualified else None
    below = next((row for row in rows[:2] if row is not own and row.record.is_qualified), None)
    return SeasonRank(
        season=season,
        standing=own,
        players=len(rows),
        next_rank=above.rank if above else None,
        gap=above.record.points - own.record.points if above else None,
        lead=own.record.points - below.record.points if below and own.rank == 1 else None,
    )
