"""From a hand's items to its points and fan, line by line."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

from .claims import check_claims, check_fishing
from .deal import Items, Outcome
from .rules import Rules
from .situation import Situation
from .tiles.groups import Group


# Named tuples are quicker to make than frozen dataclasses, and every reading makes several.
class Line(NamedTuple):
    """One item of a breakdown, with what all its copies add."""

    key: str
    count: int  # type: ignore[assignment]  # Hides tuple.count, which nothing needs.
    points: int
    fan: int
    groups: Sequence[Group] = ()
    """The tiles that earned it, if the hand was given as tiles."""
    at_least: int = 0
    """The item's fixed score, or a loser's fishing score."""


class Count(NamedTuple):
    """A hand's points and fan, before rounding and limits."""

    points: int = 0
    fan: int = 0
    lines: tuple[Line, ...] = ()
    is_limit_hand: bool = False
    at_least: int = 0


def count_items(hand: Items, situation: Situation, rules: Rules) -> Count:
    check_claims(hand.counts, situation, rules)
    counts = {
        **hand.counts,
        "win": int(situation.won_by is not None),
        "self_draw": int(situation.won_by is Outcome.TSUMO),
    }
    lines = [
        Line(key, count, item.points * count if hand.points is None else 0, item.fan * count, (), item.score)
        for key, item in rules.items.items()
        if item.is_on and (count := counts.get(key))
    ]
    total = add_up(lines, rules)
    if hand.fishing is not None:
        check_fishing(hand.fishing, situation, rules)
        total = with_fishing(total, [hand.fishing], rules)
    return total if hand.points is None else total._replace(points=hand.points)


def add_up(lines: Sequence[Line], rules: Rules) -> Count:
    """Takes the best limit hand's fan, or the other yaku's sum if that is more. The rest show 0 fan."""
    if rules.replacements:
        replaced = {key for line in lines for key in rules.replacements.get(line.key, ())}
        lines = [line for line in lines if line.key not in replaced]
    points = fan = at_least = 0
    limit_hands, limit_keys = [], rules.limit_hands
    for line in lines:
        points += line.points
        if line.at_least > at_least:
            at_least = line.at_least
        if line.key in limit_keys:
            limit_hands.append(line)
        else:
            fan += line.fan
    if limit_hands:
        best = max(limit_hands, key=lambda line: line.fan)
        used = [line for line in lines if line not in limit_hands] if fan > best.fan else [best]
        lines = [line if line in used else line._replace(fan=0) for line in lines]
        fan = max(fan, best.fan)
    return Count(points, fan, tuple(lines), bool(limit_hands), at_least)


def with_fishing(count: Count, keys: Collection[str], rules: Rules) -> Count:
    """Adds a line for the best fishing score among these items, of which a loser was one tile short."""
    fished = [item for key, item in rules.items.items() if item.fishing and key in keys]
    if not fished:
        return count
    best = max(fished, key=lambda item: item.fishing)
    line = Line(best.key, 1, 0, 0, (), best.fishing)
    return count._replace(lines=(*count.lines, line), at_least=best.fishing)
