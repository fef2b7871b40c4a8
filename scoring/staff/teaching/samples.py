"""Hands to show beside a pattern: some that count, and near misses that do not."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import islice
from random import Random
from typing import NamedTuple

from django.utils.translation import gettext as _

from scoring.core.seats import SEATS, Seat
from scoring.engine.deal import Outcome
from scoring.engine.patterns.conditions import MAX_CACHED_PATTERNS
from scoring.engine.patterns.examples import examples, groups_meeting, readings_for
from scoring.engine.patterns.notation import Pattern
from scoring.engine.situation import Situation
from scoring.engine.tiles.groups import CLOSED_MELDS, OPEN_MELDS, PAIRS, SINGLES, Group
from scoring.engine.tiles.hand import COPIES, Tiles
from scoring.engine.tiles.notation import HONOURS, KINDS, NAMES, Tile, write
from scoring.engine.traits import Trait
from scoring.wording.names import seat_name, wind_name

SAMPLES = 3
HANDS_TO_SPOIL = 6

_CONCEALED = {group.tiles: group for group in (*SINGLES, *PAIRS, *CLOSED_MELDS.values())}
_SUIT_SIZE = 9


class DrawnGroup(NamedTuple):
    tiles: list[tuple[str, bool]]
    """Each with whether it is the winning tile."""
    is_open: bool
    is_marked: bool


@dataclass(frozen=True)
class Win:
    """A winner's hand in groups, so that one of them can be marked or changed."""

    groups: tuple[Group, ...]
    winning: Tile
    situation: Situation
    flowers: tuple[Tile, ...] = ()
    extras: tuple[str, ...] = ()
    marked: tuple[int, ...] = ()
    """The positions of the groups to look at."""

    @property
    def concealed(self) -> list[Tile]:
        return sorted(tile for group in self.groups if not _is_declared(group) for tile in group.tiles)

    @property
    def earning(self) -> tuple[Tile, ...]:
        """The tiles of the marked groups, or else of all."""
        groups = [self.groups[index] for index in self.marked] or self.groups
        return tuple(tile for group in groups for tile in group.tiles)

    @property
    def is_possible(self) -> bool:
        copies = Counter(tile for group in self.groups for tile in group.tiles)
        is_own_discard = self.situation.discarder is self.situation.seat
        return self.winning in self.concealed and max(copies.values()) <= COPIES and not is_own_discard

    @property
    def hand(self) -> Tiles:
        concealed = self.concealed
        concealed.remove(self.winning)
        melds = tuple(filter(_is_declared, self.groups))
        return Tiles(tuple(concealed), melds, self.winning, self.flowers, self.extras)

    @property
    def drawn(self) -> Iterator[DrawnGroup]:
        groups = self.groups
        won_in = max(i for i, g in enumerate(groups) if self.winning in g.tiles and not _is_declared(g))
        for index, group in enumerate(groups):
            place = group.tiles.index(self.winning) if index == won_in else None
            tiles = [(NAMES[tile], at == place) for at, tile in enumerate(group.tiles)]
            yield DrawnGroup(tiles, bool(group.traits & Trait.OPEN_MELD), index in self.marked)
        if self.flowers:
            yield DrawnGroup([(NAMES[tile], False) for tile in self.flowers], is_open=False, is_marked=False)


class Sample(NamedTuple):
    win: Win
    caption: str = ""


def win_meeting(pattern: Pattern, hand: Tiles, situation: Situation) -> Win | None:
    """The hand in the groups by which it meets the pattern, with those marked."""
    found = Counter(groups_meeting(pattern, hand, situation))
    if not found or hand.winning is None:
        return None
    readings = readings_for(pattern, hand, situation)
    groups = max(readings, key=lambda reading: (Counter(reading.groups) & found).total()).groups
    groups = tuple(
        sorted(groups, key=lambda group: (not pattern.shape and len(group.tiles) == 2, group.tiles))
    )
    marked = tuple(i for i, group in enumerate(groups) if groups[: i + 1].count(group) <= found[group])
    is_all = len(marked) == len(groups)
    return Win(groups, hand.winning, situation, hand.flowers, hand.extras, () if is_all else marked)


@lru_cache(MAX_CACHED_PATTERNS)
def picture_of(pattern: Pattern) -> str:
    """Tiles that earn the pattern, always the same ones."""
    return next((write(win.earning) for win in _wins(pattern, 0)), "")


def samples(pattern: Pattern, seed: int) -> tuple[list[Sample], list[Sample]]:
    """Hands that count, and hands that differ from such a hand in one thing and do not."""
    rng = Random(seed)  # noqa: S311
    wins = list(dict.fromkeys(islice(_wins(pattern, seed), HANDS_TO_SPOIL)))
    misses: list[Sample] = []
    for win in wins:
        changes = [change for change in _changes(win) if change.win.is_possible]
        rng.shuffle(changes)
        changes.sort(key=lambda change: sum(miss.caption == change.caption for miss in misses))
        spoiled = (c for c in changes if not groups_meeting(pattern, c.win.hand, c.win.situation))
        misses += islice(spoiled, len(misses) <= SAMPLES)
    return [Sample(win, _circumstances(pattern, win)) for win in _most_varied(wins)], misses


def _most_varied(wins: list[Win]) -> list[Win]:
    """Three hands that earn it with the same tiles would suggest that no others can."""
    by_tiles = {frozenset(win.earning): win for win in wins}
    return list(dict.fromkeys([*by_tiles.values(), *wins]))[:SAMPLES]


def _wins(pattern: Pattern, seed: int) -> Iterator[Win]:
    made = examples(pattern, Random(seed))  # noqa: S311
    wins = (win_meeting(pattern, hand, situation) for hand, situation in made)
    return filter(None, wins)


def _is_declared(group: Group) -> bool:
    return bool(group.traits & (Trait.OPEN_MELD | Trait.KONG))


def _circumstances(pattern: Pattern, win: Win) -> str:
    """The winds, where the pattern depends on them."""
    return _winds(win.situation) if any(word.wind for word in pattern.words) else ""


def _winds(situation: Situation) -> str:
    winds = {"seat": seat_name(situation.seat), "wind": wind_name(situation.round_wind)}
    return _("%(seat)s wins, in the %(wind)s round") % winds


def _changes(win: Win) -> Iterator[Sample]:
    for index, group in enumerate(win.groups):
        for other, caption in _other_groups(group):
            changed = replace(
                win, groups=(*win.groups[:index], other, *win.groups[index + 1 :]), marked=(index,)
            )
            if win.winning not in changed.concealed:
                changed = replace(changed, winning=other.tiles[0])
            yield Sample(changed, caption)
    win, situation = replace(win, marked=()), win.situation
    for tile in sorted(set(win.concealed)):
        yield Sample(replace(win, winning=tile), _("Another winning tile"))
    by_tsumo = replace(situation, won_by=Outcome.TSUMO, discarder=None)
    yield Sample(replace(win, situation=by_tsumo), _("Won by self-draw"))
    for seat in SEATS:
        by_ron = replace(situation, won_by=Outcome.RON, discarder=seat)
        caption = _("Won on East's discard") if seat is Seat.EAST else _("Won on a discard, not East's")
        yield Sample(replace(win, situation=by_ron), caption)
    elsewhere = replace(situation, seat=situation.seat.others[0], round_wind=situation.round_wind.others[0])
    yield Sample(replace(win, situation=elsewhere), _winds(elsewhere))
    yield Sample(replace(win, extras=()), _("Won on an ordinary tile"))
    yield Sample(replace(win, flowers=win.flowers[1:]), _("A flower is missing"))


def _other_groups(group: Group) -> Iterator[tuple[Group, str]]:
    tiles, first = group.tiles, group.tiles[0]
    is_open = bool(group.traits & Trait.OPEN_MELD)
    table = OPEN_MELDS if is_open else _CONCEALED

    def moved(step: int) -> tuple[Tile, ...]:
        return tuple(tile + step for tile in tiles)

    others = [
        (moved(tile - first), _("Another tile")) for tile in (KINDS if first in HONOURS else HONOURS)[::3]
    ]
    others += [
        (moved(step), _("Another tile") if first in HONOURS else _("Another number"))
        for step in (-1, 1)
        if all(tile in KINDS and tile // _SUIT_SIZE == first // _SUIT_SIZE for tile in moved(step))
    ]
    if first not in HONOURS:
        suits = range(first % _SUIT_SIZE, HONOURS.start, _SUIT_SIZE)
        others += [(moved(tile - first), _("Another suit")) for tile in suits]
    if tiles in OPEN_MELDS:
        others += [((first,) * 3, _("A pung instead")), ((first, first + 1, first + 2), _("A chow instead"))]
        others.append(((first,) * 4, _("A kong instead")))
        yield (CLOSED_MELDS[tiles], _("A closed meld")) if is_open else (OPEN_MELDS[tiles], _("An open meld"))
    yield from ((table[new], caption) for new, caption in others if new != tiles and new in table)
