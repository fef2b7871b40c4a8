"""From a hand's tiles to its points and fan."""

from collections import Counter

from .claims import Claimed, check_claim, check_together, find_item
from .count import Count, Line, add_up
from .errors import IllegalDealError
from .rules import Rules
from .score import score_hand
from .situation import Situation
from .tiles.grouping import losers_reading, winners_readings
from .tiles.hand import Tiles, path_of
from .tiles.reading import Reading


def count_tiles(hand: Tiles, situation: Situation, rules: Rules) -> Count:
    """Counts the best reading of the tiles, which must have passed `check_tiles`."""
    extras = _extras(hand, situation, rules) if hand.extras else {}
    if hand.winning is None:
        return _count(losers_reading(hand, situation), extras, rules)
    readings = winners_readings(hand, hand.winning, situation, rules.items)
    counts = [_count(reading, extras, rules) for reading in readings]
    return counts[0] if len(counts) == 1 else max(counts, key=lambda count: _merit(count, rules))


def _merit(count: Count, rules: Rules) -> tuple[bool, int, int, int]:
    """Orders readings: those that meet `min_fan` come first, and then by score, fan and points."""
    score = score_hand(count, rules.settings, won=True).score
    return count.fan >= rules.settings.min_fan, score, count.fan, count.points


def _count(reading: Reading, extras: Claimed, rules: Rules) -> Count:
    traits, won = reading.traits, reading.situation.won_by is not None
    lines = []
    for watched, has, item in rules.shown_by_tiles:
        if (
            traits & watched == has
            and (won or not item.winner_only)
            and item.find
            and (groups := item.find(reading))
        ):
            count = len(groups) if item.max_count > 1 else 1
            lines.append(Line(item.key, count, item.points * count, item.fan * count, groups))
    if extras:
        order = list(rules.items)
        lines = sorted(lines + _extra_lines(reading, extras), key=lambda line: order.index(line.key))
    return add_up(lines, rules)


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
        groups = item.find(reading) if item.find else ()
        if reading.traits & (item.has | item.lacks) != item.has or (item.find and not groups):
            raise IllegalDealError(
                "item_contradicts_tiles", f"{path_of(reading.situation.seat)}.extras", item=item
            )
        if item.is_on:
            lines.append(Line(item.key, count, item.points * count, item.fan * count, groups))
    return lines
