"""Makes winning hands that meet a pattern. Finding one is also the proof that a pattern can be met."""

from collections import Counter
from collections.abc import Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import NamedTuple

from scoring.core.seats import SEATS, Seat

from ..deal import Outcome
from ..errors import InvalidRulesError
from ..situation import TRAITS, Situation
from ..tiles.grouping import readings_of
from ..tiles.groups import EVERY_GROUP, RON_PUNGS, Group
from ..tiles.hand import COPIES, Tiles
from ..tiles.notation import KINDS, Tile
from ..tiles.reading import Reading
from ..tiles.shapes import MAX_MELDS
from ..traits import Trait, Traits
from .bindings import Bindings, any_of
from .conditions import MAX_CACHED_PATTERNS, ByGroup, Conditions, conditions_of
from .matching import detector_of, flowers_named
from .notation import MAX_PAIRS, Part, Pattern, melds_in, pairs_in
from .special_shapes import special_shape

MAX_TRIES = 1000

_SEVEN_PAIRS = Pattern.from_document({"shape": ["7 different pair"]})
_DECLARED = Trait.OPEN_MELD | Trait.KONG
_RON_PUNGS = frozenset(RON_PUNGS)


class Example(NamedTuple):
    hand: Tiles
    situation: Situation


def readings_for(pattern: Pattern, hand: Tiles, situation: Situation) -> list[Reading]:
    """A winner's readings, where the only special shape is the pattern's own, or else seven pairs."""
    shape = special_shape(pattern if pattern.shape else _SEVEN_PAIRS)
    return [] if hand.winning is None else readings_of(hand, hand.winning, situation, [shape])


def groups_meeting(pattern: Pattern, hand: Tiles, situation: Situation) -> Sequence[Group]:
    """What earns the pattern in the first reading of a winner's hand that meets it. Empty if none does."""
    conditions = conditions_of(pattern)
    if conditions.has & conditions.lacks:
        return ()
    for reading in readings_for(pattern, hand, situation):
        if reading.traits & conditions.watched == conditions.wanted and (
            found := detector_of(pattern)(reading)
        ):
            return found
    return ()


def examples(pattern: Pattern, rng: Random, *, tries: int = MAX_TRIES) -> Iterator[Example]:
    """Yields hands without end, unless so many tries in a row fail to meet the pattern."""
    conditions = conditions_of(pattern)
    slots, situations = _slots(conditions), _situations(conditions.needs)
    failures = 0
    while situations and failures < tries:
        situation = rng.choice(situations)
        hand = _try_hand(conditions, slots, situation, rng)
        if (
            hand
            and max(Counter(hand.every_tile).values()) <= COPIES
            and groups_meeting(pattern, hand, situation)
        ):
            failures = 0
            yield Example(hand, situation)
        else:
            failures += 1


def check_pattern(pattern: Pattern, path: str = "pattern") -> None:
    """Refuses a pattern that every winner would meet, or none."""
    if not set(pattern.keys) - {"shows"}:
        raise InvalidRulesError("pattern_empty", path)
    conditions = conditions_of(pattern)
    for part, table in conditions.parts:
        if not table:
            raise InvalidRulesError("pattern_no_such_group", path, group=part)
        if not any(fit & conditions.allowed.get(group, 0) for group, fit in table.items()):
            raise InvalidRulesError("pattern_rules_out_group", path, group=part)
    if not _can_be_met(pattern):
        raise InvalidRulesError("pattern_cannot_be_met", path)


@lru_cache(MAX_CACHED_PATTERNS)
def _can_be_met(pattern: Pattern) -> bool:
    return any(examples(pattern, Random(0)))  # noqa: S311


class _Slot(NamedTuple):
    part: Part | None
    """None for a group that only fills up the hand."""
    choices: list[tuple[Group, Bindings]]


def _slots(conditions: Conditions) -> list[_Slot]:
    """A slot for each group of the hand, the one with the fewest choices first."""
    pattern, allowed = conditions.pattern, conditions.allowed

    def slot(part: Part | None, table: ByGroup) -> _Slot:
        return _Slot(part, [(g, both) for g, fit in table.items() if (both := fit & allowed.get(g, 0))])

    def filler(form: Traits) -> _Slot:
        return slot(None, {group: conditions.letters.every for group in EVERY_GROUP if group.traits & form})

    slots = [slot(part, table) for part, table in conditions.parts for _ in range(part.copies)]
    pairs = pairs_in(pattern.groups)
    if pairs > 1:
        slots += [filler(Trait.PAIR)] * (MAX_PAIRS - pairs)
    elif not pattern.shape:
        slots += [filler(Trait.CHOW | Trait.SET)] * (MAX_MELDS - melds_in(pattern.groups))
        slots += [filler(Trait.PAIR)] * (1 - pairs)
    return sorted(slots, key=lambda slot: len(slot.choices))


def _situations(needs: Traits) -> list[Situation]:
    ways = [(Outcome.TSUMO, None)] * len(SEATS) + [(Outcome.RON, seat) for seat in SEATS]
    every = (
        Situation(seat, round_wind, won_by, discarder)
        for seat in SEATS
        for round_wind in SEATS
        for won_by, discarder in ways
        if discarder is not seat
    )
    return [situation for situation in every if not needs & TRAITS & ~situation.traits]


def _try_hand(conditions: Conditions, slots: list[_Slot], situation: Situation, rng: Random) -> Tiles | None:
    pattern = conditions.pattern
    live = conditions.letters.by_winds[situation.seat, situation.round_wind]
    flowers = flowers_in(rng.choice(pattern.flowers), situation.seat) if pattern.flowers else ()
    extras = pattern.extras
    if not (spelled := conditions.exact if conditions.waiting is None else conditions.waiting):
        return None
    fit, tiles = rng.choice(spelled)
    if pattern.waiting:
        return Tiles(tiles, (), rng.choice(KINDS), flowers, extras)
    groups = _try_groups(conditions, slots, Counter(tiles), live & fit, rng)
    if groups is None:
        return None
    melds = tuple(group for group in groups if group.traits & _DECLARED)
    concealed = sorted([*tiles, *(tile for group in groups if group not in melds for tile in group.tiles)])
    winning = rng.choice(_winning_tiles(conditions, [g for g in groups if g not in melds]) or concealed)
    concealed.remove(winning)
    return Tiles(tuple(concealed), melds, winning, flowers, extras)


def _try_groups(
    conditions: Conditions, slots: list[_Slot], held: Counter[Tile], live: Bindings, rng: Random
) -> list[Group] | None:
    """Fills the slots at random, leaning to groups that bring a tile which the pattern still wants."""
    wanted = [*conditions.some, *filter(None, [conditions.won_on])]
    if conditions.won_in:
        fits = conditions.won_in.items()
        wanted.append([any_of(fit for group, fit in fits if tile in group.tiles) for tile in KINDS])
    for slot in slots:
        live &= any_of(fit for _, fit in slot.choices)
    chosen: list[tuple[Part | None, Group]] = []
    for part, choices in slots:
        taken = {group.tiles[0] for other, group in chosen if part and part.different and other is part}
        fitting = [
            (group, fit)
            for group, fit in choices
            if fit & live and group.tiles[0] not in taken and _has_room(group, held)
        ]
        if not fitting:
            return None
        weights = [_weight(group, fit & live, wanted) for group, fit in fitting]
        [(group, fit)] = rng.choices(fitting, weights)
        live &= fit
        held.update(group.tiles)
        chosen.append((part, group))
        for by_tile in list(wanted):
            if brought := live & any_of(by_tile[tile] for tile in group.tiles):
                live = brought
                wanted.remove(by_tile)
    return [group for _, group in chosen]


def _has_room(group: Group, held: Counter[Tile]) -> bool:
    first, *rest = group.tiles
    if rest and rest[0] == first:
        return held.get(first, 0) + len(group.tiles) <= COPIES
    return all(held.get(tile, 0) < COPIES for tile in group.tiles)


def _weight(group: Group, live: Bindings, wanted: list[list[Bindings]]) -> float:
    """Hands should look like those of real play, in which kongs are rare and most groups concealed."""
    usual = 1 if group.traits & Trait.KONG or group in _RON_PUNGS else 5 if group.traits & _DECLARED else 20
    brought = sum(any(by_tile[tile] & live for tile in group.tiles) for by_tile in wanted)
    return float(usual * (3 if group.traits & Trait.CHOW else 1) * 100**brought)


def _winning_tiles(conditions: Conditions, groups: list[Group]) -> list[Tile]:
    won_on, won_in = conditions.won_on, conditions.won_in
    places = [group for group in groups if won_in is None or group in won_in]
    if conditions.pattern.shape and not won_on:
        return []
    return [tile for group in places for tile in group.tiles if won_on is None or won_on[tile]]


def flowers_in(line: str, seat: Seat) -> tuple[Tile, ...]:
    return tuple(sorted({tile for group in flowers_named(line, seat.position) for tile in group.tiles}))
