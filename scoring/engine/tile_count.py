"""From a hand's tiles to its points and fan."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from scoring.core.seats import Seat

from .claims import Claimed, check_claim, check_together, find_item
from .count import Count, Line, add_up, with_fishing
from .deal import Outcome
from .errors import IllegalDealError
from .patterns.special_shapes import Candidate, SpecialShape, candidates_among, special_shape
from .rules import Rules, search_for
from .score import score_hand
from .situation import Situation
from .tiles.grouping import losers_reading, readings_among, readings_of
from .tiles.hand import COPIES, FULL_HAND, Tiles, path_of
from .tiles.notation import KINDS, Tile
from .tiles.reading import Reading


def count_tiles(hand: Tiles, situation: Situation, rules: Rules) -> Count:
    """Counts the best reading of the tiles, which must have passed `check_tiles`."""
    extras = _extras(hand, situation, rules) if hand.extras else {}
    if hand.winning is None:
        count = _count(losers_reading(hand, situation), extras, rules)
        fished = set(_fished_for(hand, situation, rules)) if rules.has_fishing else ()
        return with_fishing(count, fished, rules) if fished else count
    counts = [
        _count(reading, extras, rules) for reading in winning_readings(hand, hand.winning, situation, rules)
    ]
    return counts[0] if len(counts) == 1 else max(counts, key=lambda count: _merit(count, rules))


def winning_readings(hand: Tiles, winning: Tile, situation: Situation, rules: Rules) -> list[Reading]:
    """Refuses tiles that are not a win, and names the special shape that they have if it is off."""
    if readings := readings_of(hand, winning, situation, rules.special_shapes):
        return readings
    for item in rules.items.values():
        if (
            item.pattern
            and item.pattern.shape
            and readings_of(hand, winning, situation, [special_shape(item.pattern)])
        ):
            raise IllegalDealError("hand_is_off", path_of(situation.seat), item=item)
    raise IllegalDealError("incomplete_hand", path_of(situation.seat), seat=situation.seat)


def _merit(count: Count, rules: Rules) -> tuple[bool, int, int, int]:
    """Orders readings: those that meet `min_fan` come first, and then by score, fan and points."""
    score = score_hand(count, rules.settings, won=True).score
    return count.fan >= rules.settings.min_fan, score, count.fan, count.points


def _count(reading: Reading, extras: Claimed, rules: Rules) -> Count:
    traits, won = reading.traits, reading.situation.won_by is not None
    lines = []
    for watched, has, item, find in rules.searches_for(traits):
        if traits & watched == has and (won or not item.winner_only) and (groups := find(reading)):
            count = min(item.max_count, len(groups))
            lines.append(Line(item.key, count, item.points * count, item.fan * count, groups, item.score))
    if extras:
        order = list(rules.items)
        lines = sorted(lines + _extra_lines(reading, extras), key=lambda line: order.index(line.key))
    return add_up(lines, rules)


def _fished_for(hand: Tiles, situation: Situation, rules: Rules) -> Iterator[str]:
    """The keys of the items that a loser would have won with, by tsumo or by ron, on one more tile."""
    if len(hand.concealed) + 3 * len(hand.melds) != FULL_HAND:
        return
    discarder = Seat.SOUTH if situation.seat is Seat.EAST else Seat.EAST
    wins = (
        replace(situation, won_by=Outcome.TSUMO),
        replace(situation, won_by=Outcome.RON, discarder=discarder),
    )
    hands = {tile: replace(hand, winning=tile, extras=()) for tile in KINDS if hand.held.count(tile) < COPIES}
    searched: dict[SpecialShape, Candidate] = {}
    for win in wins:
        # How the hand would win decides whether it may have a shape, but not how it divides.
        found = candidates_among(rules.special_shapes, hand, win)
        candidates = [searched.setdefault(candidate.shape, candidate) for candidate in found]
        for tile, completed in hands.items():
            for reading in readings_among(candidates, completed, tile, win):
                yield from (line.key for line in _count(reading, {}, rules).lines)


def _extras(hand: Tiles, situation: Situation, rules: Rules) -> Claimed:
    path = f"{path_of(situation.seat)}.extras"
    extras = {find_item(key, rules, path): count for key, count in Counter(hand.extras).items()}
    for item, count in extras.items():
        check_claim(item, count, situation, path)
        if not item.extra:
            raise IllegalDealError("not_an_extra", path, item=item)
    check_together(extras, path)
    return extras


def _extra_lines(reading: Reading, extras: Claimed) -> list[Line]:
    lines = []
    for item, count in extras.items():
        watched, has, _, find = search_for(item) or (item.has | item.lacks, item.has, item, None)
        groups = find(reading) if find else ()
        if reading.traits & watched != has or (find and not groups):
            raise IllegalDealError(
                "item_contradicts_tiles", f"{path_of(reading.situation.seat)}.extras", item=item
            )
        if item.is_on:
            lines.append(Line(item.key, count, item.points * count, item.fan * count, groups, item.score))
    return lines
