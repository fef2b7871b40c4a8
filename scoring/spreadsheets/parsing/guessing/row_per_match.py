"""Guesses layouts that have a row for each match, with a name and a score for each seat."""

from collections.abc import Iterator, Sequence
from itertools import groupby, product

from ..balance import fit
from ..cells import NOTHING
from ..data_table import Column, DataTable
from ..headings import Word, seat_label, stem
from ..layout import Layout
from .guess import MOST_CANDIDATES, Guess, numbers_in, sharing_values


def row_per_match(
    table: DataTable, texts: list[Column], numeric: list[Column], dates: Sequence[Column]
) -> Iterator[Guess]:
    for names in _name_sets(table, texts[:MOST_CANDIDATES]):
        for scores in _score_sets(names, numeric):
            pairs = [(name.position, score.position) for name, score in zip(names, scores, strict=True)]
            matches, whole = [], 0
            for _number, cells in table.sample:
                if named := [cells[score] for name, score in pairs if cells[name] not in NOTHING]:
                    matches.append(numbers_in(named))
                    whole += all(_go_together(cells[name], cells[score]) for name, score in pairs)
            matches = [scores for scores in matches if scores]
            if matches:
                layout = Layout(dates=dates, names=names, scores=scores)
                yield Guess(layout, matches, min(fit(matches), whole / len(matches)))


def _go_together(name: str, score: str) -> bool:
    """Whether both are filled or both are empty. A formula may leave 0 beside an empty seat."""
    return (name in NOTHING) == (score in NOTHING) or score == "0"


def _name_sets(table: DataTable, texts: list[Column]) -> list[tuple[Column, ...]]:
    """Returns sets of columns that may hold names, judged by their headings, values and neighbours."""

    def beside_numbers(step: int) -> list[Column]:
        near = {column.position - step for column in table.columns if column.holds_numbers}
        return [column for column in texts if column.position in near]

    sharing = sharing_values(texts)
    by_word = [
        [column for column in texts if column.word is word] for word in (Word.NAME, Word.SEAT, Word.PLACE)
    ]
    # A table of standings may stand beside the matches, beyond an empty column.
    for gap in (column.position for column in table.columns if not column.values):
        before = [column for column in by_word[0] if column.position < gap]
        if len(before) == len(by_word[0]) - 1 >= 4 and all(
            column.values for column in table.columns[before[0].position : gap]
        ):
            by_word.append(before)
    seated = [column for column in texts if seat_label(column.title)]
    side_by_side = [
        [column for _index, column in run]
        for _offset, run in groupby(enumerate(texts), key=lambda pair: pair[1].position - pair[0])
    ]

    def all_different(names: Sequence[Column]) -> bool:
        rows = ([cell for name in names if (cell := row.cells[name.position])] for row in table.sample)
        return sum(len(set(cells)) == len(cells) for cells in rows) * 2 >= len(table.sample)

    def possible(sets: Sequence[Sequence[Column]]) -> list[tuple[Column, ...]]:
        # A set with too many columns is kept, so that its row is refused and not read in part.
        unique = dict.fromkeys(tuple(names) for names in sets if len(names) >= 2)
        return list(filter(all_different, unique))

    # Three of four players can add up by chance, so no column that is headed as a seat is left out.
    if headed := [
        names for names in possible([*by_word, seated]) if len(names) > 2 and set(seated) <= set(names)
    ]:
        return headed + [names for names in possible([sharing]) if set(seated) < set(names)]
    with_winner = [whole for whole in (sharing, *side_by_side) if len(whole) > 3 and not all_different(whole)]
    trimmed = [part for whole in with_winner for part in (whole[1:], whole[:-1])]
    return possible(
        [*by_word, sharing, beside_numbers(1), beside_numbers(-1), *side_by_side, texts, *trimmed]
    )


def _score_sets(names: Sequence[Column], numeric: list[Column]) -> list[tuple[Column, ...]]:
    """Returns sets of columns that may hold the scores, judged by their headings and their spacing."""
    at = {column.position: column for column in numeric}
    offsets = sorted(
        {position - names[0].position for position in at}, key=lambda offset: (abs(offset), -offset)
    )
    positions = [[name.position + offset for name in names] for offset in offsets]
    positions += [[first + step * nth for nth in range(len(names))] for first, step in product(at, (1, 2, 3))]
    stems = dict.fromkeys(stem(column.title) for column in numeric)
    sets = [[column for column in numeric if stem(column.title) == shared] for shared in stems]
    sets += [[at[position] for position in row if position in at] for row in positions]
    whole = dict.fromkeys(tuple(scores) for scores in sets if len(scores) == len(names))
    # A set that is one column off can add up by chance, so headings that name the seats are believed.
    by_seat = dict.fromkeys(filter(None, (_paired_by_seat(names, scores) for scores in whole)))
    taken = set().union(*by_seat)
    return [*by_seat, *(scores for scores in whole if taken.isdisjoint(scores))]


def _paired_by_seat(names: Sequence[Column], scores: Sequence[Column]) -> tuple[Column, ...] | None:
    """The scores in the order of the names, if the headings of both say which seat they belong to."""
    by_seat = {seat_label(column.title): column for column in scores}
    seats = [seat_label(column.title) for column in names]
    if len(by_seat) == len(scores) and set(seats) == set(by_seat):
        return tuple(by_seat[seat] for seat in seats)
    return None
