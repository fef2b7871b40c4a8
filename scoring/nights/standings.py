"""A night's own standings, from its matches alone. Its season's formula and tie-breaks apply, or else net."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import Any
from uuid import UUID

from parlour.club.selectors import current_club
from parlour.members.models import Player
from parlour.members.players import names_version
from scoring.leagues.identity import person_of
from scoring.leagues.models import Adjustment, Score, Season
from scoring.leagues.models.results import counts_in, stands
from scoring.leagues.models.seasons import Counting
from scoring.leagues.standings.formula import Formula, Line
from scoring.leagues.standings.ranking import shared_ranks
from scoring.leagues.standings.record import Record
from scoring.leagues.standings.tie_breaks import TIE_BREAKS
from scoring.leagues.statistics.records import Hand, best_hand_in

from .models import CarryOver, Night, Round
from .selectors import Plan, sittings_of

PODIUM_PLACES = 3
CARRIED: Mapping[str, Fraction] = {
    CarryOver.WHOLE: Fraction(1),
    CarryOver.HALF: Fraction(1, 2),
    CarryOver.NONE: Fraction(),
}


@dataclass(frozen=True)
class Standing:
    rank: int
    player: Player
    points: Fraction
    net: Fraction
    matches: int
    carried: Fraction | None
    """What a finalist brought into the final, which is part of `points`. None for anyone else."""

    @property
    def is_finalist(self) -> bool:
        return self.carried is not None


@dataclass(frozen=True)
class Award:
    standing: Standing
    prizes: list[str]
    """Those who are level share the prizes of all the places that they fill."""
    is_shared: bool


@dataclass(frozen=True)
class Podium:
    awards: list[Award]
    best_hand: Hand | None
    best_hand_prize: str


def qualifying_standings(night: Night) -> list[Standing]:
    """The standings without the final, from which the cut is made."""
    return _standings(night, finalists=[])


def night_standings(night: Night) -> list[Standing]:
    """Finalists rank above everyone who was cut, whatever their points."""
    return _standings(night, Plan(night).finalists)


def standings_version(night: Night) -> object:
    """Differs whenever `night_standings` would."""
    matches = (sitting.match for sitting in sittings_of(Plan(night).started))
    return (
        night.version,
        night.season and night.season.standings_token,
        sorted((match.pk, match.version, match.season_id) for match in matches if match),
        names_version(),
        current_club().version,  # Its cut-off hour decides which penalties belong to the night.
    )


def podium_of(night: Night, standings: list[Standing]) -> Podium | None:
    """The first three, everyone else who wins a prize, and the best hand, once the night is over."""
    plan = Plan(night)
    if not (plan.is_over and standings):
        return None
    awards = []
    for row in standings:
        if row.rank <= max(PODIUM_PLACES, len(night.prizes)):
            sharing = sum(other.rank == row.rank for other in standings)
            awards.append(Award(row, night.prizes[row.rank - 1 :][:sharing], sharing > 1))
    return Podium(awards, best_hand_in(_match_ids(plan.started)), night.best_hand_prize)


def _standings(night: Night, finalists: list[Player]) -> list[Standing]:
    before, final = _records(night)
    tie_breaks = [TIE_BREAKS[name] for name in (night.season.tie_breaks if night.season else ())]
    keys: dict[Player, list[Any]] = {}
    figures: dict[Player, tuple[Fraction, Fraction, int, Fraction | None]] = {}
    for player in {*before, *finalists}:
        record, carried = before[player], None
        points, net, matches = record.points, record.net, record.matches
        if player in finalists:
            record, carried = final[player], points * CARRIED[night.carry_over]
            points, net, matches = carried + record.points, net + record.net, matches + record.matches
        keys[player] = [carried is None, -points, *(metric.sort_key(record) for metric in tie_breaks)]
        figures[player] = points, net, matches, carried
    rows = [Standing(rank, player, *figures[player]) for player, rank in shared_ranks(keys).items()]
    return sorted(rows, key=lambda row: (row.rank, row.player.label, row.player.pk))


def _records(night: Night) -> tuple[dict[Player, Record], dict[Player, Record]]:
    """Each player's record before the final, and in it."""
    plan, season = Plan(night), night.season
    formula = Formula(season or Season())
    # A season's best few matches are chosen over all its nights, so one night counts them all.
    counting = Counting.AVERAGE if season and season.counting == Counting.AVERAGE else Counting.SUM
    before: dict[Player, Record] = defaultdict(lambda: Record(formula, counting))
    final: dict[Player, Record] = defaultdict(lambda: Record(formula, counting))
    if not plan.started:
        return before, final
    counted = Score.objects.filter(counts_in(season, "result__") if season else stands("result__"))
    scores = counted.filter(result__match__in=_match_ids(plan.started))
    in_final = _match_ids(plan.finals)
    for score in scores.select_related("result", "player__merged_into"):
        line = Line(None, (score.size, score.place, score.sharing), 1, score.hundredths, score.hundredths)
        records = final if score.result.match_id in in_final else before
        records[person_of(score.player, season)].lines.append(line)
    final_began = plan.finals[0].started_at if plan.finals else None
    for adjustment in _adjustments(night):
        if (person := person_of(adjustment.player, season)) in before:
            is_in_final = final_began and adjustment.created_at >= final_began and person in plan.finalists
            records = final if is_in_final else before
            records[person].adjustments.append((adjustment.day, Fraction(adjustment.points)))
    return before, final


def _adjustments(night: Night) -> Iterable[Adjustment]:
    """The season's penalties and bonuses that are dated on a day of the night."""
    club = current_club()
    days = {club.day_of(round_.started_at) for round_ in Plan(night).started}
    given = Adjustment.objects.filter(season=night.season_id, day__in=days, revoked_at=None)
    return given.select_related("player__merged_into")


def _match_ids(rounds: Iterable[Round]) -> set[UUID]:
    return {sitting.match_id for sitting in sittings_of(rounds) if sitting.match_id}
