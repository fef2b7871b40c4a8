"""Tests a pattern against a hand of staff's own, and against the club's past wins."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.seats import Seat
from scoring.engine.deal import Deal, Outcome
from scoring.engine.patterns.examples import flowers_in, groups_meeting
from scoring.engine.patterns.notation import WINNING_HAND, Pattern
from scoring.engine.situation import Situation
from scoring.engine.tiles.groups import CLOSED_MELDS, OPEN_MELDS, SINGLES
from scoring.engine.tiles.hand import Tiles
from scoring.engine.tiles.notation import TILES
from scoring.matches import models
from scoring.matches.projection import progress_of, seating_of
from scoring.matches.selectors import people_in
from scoring.wording.patterns import pattern_sentences

from ..what_if import recent_deals
from .page_state import Trial
from .rows import Kind, size_of
from .samples import SAMPLES, Win, win_meeting

_ANY_WIN = Pattern.from_document({"only": "any"})


class Verdict(NamedTuple):
    counts: bool
    reasons: list[str]
    """What the hand lacks."""


class PastWins(NamedTuple):
    by_tiles: int
    earning: int
    latest: list[tuple[Win, str, models.Deal]]
    """Each with its winner's name."""


def judge(pattern: Pattern, trial: Trial) -> Verdict | None:
    """None until the hand is whole. Flowers, and extras such as a robbed kong, are taken as given."""
    if size_of(trial.rows) < WINNING_HAND or not trial.winning:
        return None
    groups = []
    for row in trial.rows:
        if row.exposure or row.kind is Kind.KONG:
            groups.append((OPEN_MELDS if row.exposure else CLOSED_MELDS)[row.tiles])
        else:
            groups += [SINGLES[tile] for tile in row.tiles]
    situation = _situation(trial)
    flowers = flowers_in(pattern.flowers[0], trial.seat) if pattern.flowers else ()
    hand = Win(tuple(groups), TILES[trial.winning], situation, flowers, pattern.extras).hand
    if groups_meeting(pattern, hand, situation):
        return Verdict(counts=True, reasons=[])
    if not (pattern.shape or groups_meeting(_ANY_WIN, hand, situation)):
        return Verdict(counts=False, reasons=[_("A win is four melds and a pair, or seven pairs.")])
    return Verdict(counts=False, reasons=_unmet(pattern, hand, situation))


def past_wins(pattern: Pattern) -> PastWins:
    by_tiles = list(_wins_by_tiles())
    earning = [
        (win, row) for row, hand, situation in by_tiles if (win := win_meeting(pattern, hand, situation))
    ]
    people = people_in(row.match for _win, row in earning[:SAMPLES])
    latest = [
        (win, people[seating_of(row).seats(progress_of(row))[win.situation.seat]].label, row)
        for win, row in earning[:SAMPLES]
    ]
    return PastWins(len(by_tiles), len(earning), latest)


def _situation(trial: Trial) -> Situation:
    if trial.won_by == "tsumo":
        return Situation(trial.seat, trial.round_wind, Outcome.TSUMO)
    others = [seat for seat in trial.seat.others if (seat is Seat.EAST) == (trial.won_by == "off_east")]
    return Situation(trial.seat, trial.round_wind, Outcome.RON, (others or trial.seat.others)[0])


def _unmet(pattern: Pattern, hand: Tiles, situation: Situation) -> list[str]:
    """The conditions that fail on their own, or all of them if they fail only together."""
    document = pattern.to_document()
    shape = {"shape": document.pop("shape")} if pattern.shape else {}
    if shape and not groups_meeting(bare := Pattern.from_document(shape), hand, situation):
        return pattern_sentences(bare)
    unmet = []
    for key, value in document.items():
        for each in [[line] for line in value] if key in ("some", "without", "when") else [value]:
            if not groups_meeting(Pattern.from_document(shape | {key: each}), hand, situation):
                unmet += pattern_sentences(Pattern.from_document({key: each}))
    return unmet or pattern_sentences(pattern)


def _wins_by_tiles() -> Iterator[tuple[models.Deal, Tiles, Situation]]:
    for row in recent_deals():
        deal = Deal.from_document(row.entered)
        if deal.winner and isinstance(hand := deal.hands.get(deal.winner), Tiles):
            yield row, hand, Situation.in_deal(deal, deal.winner, progress_of(row).round_wind)
