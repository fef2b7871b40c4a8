"""Chooses, among the guessed layouts, the one whose matches add up."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

from django.utils.translation import gettext as _

from scoring.leagues.models.results import MAX_PLAYERS_IN_MATCH

from ..balance import CONVINCING, are_totals, fit, nets
from ..data_table import Column, DataTable
from ..grouping import LARGEST_USUAL_MATCH, Days
from ..headings import Word
from ..layout import Layout
from ..options import Unclear
from .column_per_player import column_per_player
from .guess import MOST_CANDIDATES, SCORE_WORDS, Guess, sharing_values
from .row_per_match import row_per_match
from .row_per_player import row_per_player

NEAR = 0.25


def date_columns(table: DataTable) -> list[Column]:
    numbered = {column.word: column for column in reversed(table.columns) if column.holds_numbers}
    dated = [column for column in table.columns if column.holds_dates]
    if not dated and {Word.YEAR, Word.MONTH, Word.DAY} <= numbered.keys():
        return [numbered[Word.YEAR], numbered[Word.MONTH], numbered[Word.DAY]]
    titled = [column for column in dated if column.word in {Word.DATE, Word.DAY}]
    titled.sort(key=lambda column: ":" in column.values[0])  # A form's timestamp is when it was sent.
    serials = [
        column
        for column in table.columns
        if column.word is Word.DATE or (column.word is Word.DAY and len("".join(column.values[:1])) > 4)
        if any(value[0].isdigit() and ":" not in value[:3] and len(value) > 2 for value in column.values)
    ]
    # "1-2" is as likely a round and table as a date without a year.
    spelt_out = [column for column in dated if max(map(len, column.values)) > 5 or "월" in column.values[0]]
    return (titled or spelt_out or serials)[:1]


def guess_layout(table: DataTable, dates: Sequence[Column], days: Days) -> Guess:
    if exported := _as_exported(table, dates):
        return Guess(exported, [], 1)
    rest = [column for column in table.columns if column not in dates]
    numeric = [column for column in rest if column.holds_numbers]
    texts = [column for column in rest if column.holds_text and column.word is not Word.OTHER]
    possible_scores = [column for column in numeric if column.word not in {Word.OTHER, Word.MATCH}]
    kinds = [
        list(row_per_match(table, texts, possible_scores[:MOST_CANDIDATES], dates)),
        list(column_per_player(table, numeric, dates)),
        list(row_per_player(table, texts, possible_scores, dates, days)),
    ]
    best = max(kinds, key=lambda guesses: max((guess.fit for guess in guesses), default=0))
    if any(guess.fit >= CONVINCING for guess in best):
        return _choose(best)
    for guesses in kinds:
        if titled := [guess for guess in guesses if _headings_agree(guess, table)]:
            return _choose(titled)
    if oversized := next(filter(_is_past_player_limit, chain(*kinds)), None):
        return oversized  # Parsing it states the limit, which no choice of columns could get round.
    message = _("The columns of names and scores cannot be told. Say what each column holds.")
    known = Layout(dates=dates, names=[column for column in texts if column.word is Word.NAME])
    raise Unclear(message, option="columns", roles=known.by_position())


def _is_past_player_limit(guess: Guess) -> bool:
    """Whether its matches add up, and are all too large. A single one is more likely the standings."""
    sizes = list(map(len, guess.matches))
    return len(sizes) > 1 and min(sizes) > MAX_PLAYERS_IN_MATCH and fit(guess.matches) >= CONVINCING


def _as_exported(table: DataTable, dates: Sequence[Column]) -> Layout | None:
    """Our own exports say what each column is, so they read back whatever the players are called."""
    names, scores = table.columns[2::2], table.columns[3::2]
    words = [column.word for column in table.columns]
    if len(names) > 1 and words == [Word.MATCH, Word.DATE, *[Word.NAME, Word.NET] * len(names)]:
        return Layout(dates=dates, names=names, scores=scores)
    return None


def _headings_agree(guess: Guess, table: DataTable) -> bool:
    """Whether the headings support a guess whose matches do not add up, as with rank points."""
    layout = guess.layout
    if not all(3 <= len(scores) <= LARGEST_USUAL_MATCH for scores in guess.matches):
        return False
    if layout.players:
        if len(layout.players) == 4 and all(min(scores) < 0 for scores in guess.matches):
            return True
        return all(column.has_losses or len(column.values) < len(guess.matches) for column in layout.players)
    named = [column for column in table.columns if column.word is Word.NAME and column.holds_text]
    scored = [column for column in table.columns if column.word in SCORE_WORDS and column.holds_numbers]
    return set(named) <= set(layout.names) and set(layout.scores) == set(scored)


def _choose(guesses: list[Guess]) -> Guess:
    """Among guesses that add up about equally well, prefers final totals, then headings, and else asks."""
    top = max(
        guesses,
        key=lambda guess: (guess.fit, len(guess.layout.names), _shared_name_count(guess.layout.names)),
    )
    by_scores: dict[frozenset[Column], Guess] = {}
    for guess in sorted(guesses, key=lambda guess: -guess.fit):
        alike = set(guess.layout.names) == set(top.layout.names)
        apart = set(guess.layout.scores).isdisjoint(top.layout.scores) and guess.fit >= min(
            CONVINCING, top.fit
        )
        if alike and (guess is top or (apart and (guess.fit >= top.fit - NEAR or are_totals(guess.matches)))):
            by_scores.setdefault(frozenset(guess.layout.scores), guess)
    chosen, *others = sorted(by_scores.values(), key=_preference)
    others = [other for other in others if nets(other.matches) != nets(chosen.matches)]
    if others:
        read, passed = (_letters(guess.layout.scores) for guess in (chosen, others[0]))
        if _preference(chosen) == _preference(others[0]):
            message = _(
                "The scores could be in column %(one)s or in column %(other)s. Say what each column holds."
            )
            known = replace(chosen.layout, scores=()).by_position()
            raise Unclear(message % {"one": read, "other": passed}, option="columns", roles=known)
        message = _("Scores are read from column %(read)s. The points in column %(passed)s are not used.")
        chosen.notes.append(message % {"read": read, "passed": passed})
    for guess in guesses:
        if guess.fit == chosen.fit and (guess.layout.scores, guess.layout.keys) == (
            chosen.layout.scores,
            chosen.layout.keys,
        ):
            _refuse_two_name_columns(chosen.layout, guess.layout.names)
    return chosen


def _refuse_two_name_columns(layout: Layout, other: Sequence[Column]) -> None:
    one = layout.names
    as_likely = (len(one), _shared_name_count(one)) == (len(other), _shared_name_count(other))
    if as_likely and set(one) != set(other) and all(column.word is None for column in one):
        message = _(
            "The names could be in column %(one)s or in column %(other)s. Say what each column holds."
        )
        known = replace(layout, names=()).by_position()
        raise Unclear(
            message % {"one": _letters(one), "other": _letters(other)}, option="columns", roles=known
        )


def _shared_name_count(names: Sequence[Column]) -> int:
    """Players change seats, so their columns share values. A column of venues shares none."""
    return len(sharing_values(names))


def _preference(guess: Guess) -> tuple[bool, ...]:
    words = {column.word for column in guess.layout.scores}
    return (
        not are_totals(guess.matches),
        Word.BONUS in words,
        words.isdisjoint(SCORE_WORDS),
        Word.SUMMARY in words,
    )


def _letters(columns: Sequence[Column]) -> str:
    return ", ".join(column.letter for column in columns)
