"""Describes which column of a spreadsheet holds what."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.utils.translation import gettext as _

from .data_table import Column, DataTable
from .options import Role, Unclear


@dataclass(frozen=True, kw_only=True)
class Layout:
    """The columns that hold results.

    With `players`, each row is a match and each player has a column. With several `names` and `scores`,
    each row is a match and each seat has a pair of columns. With one pair, each row is one player's score.
    """

    dates: Sequence[Column] = ()
    """This is one column, or three for the year, month and day."""
    keys: Sequence[Column] = ()
    names: Sequence[Column] = ()
    scores: Sequence[Column] = ()
    players: Sequence[Column] = ()

    def roles(self, table: DataTable) -> list[str]:
        found = self.by_position()
        return [found.get(column.position, Role.SKIP).value for column in table.columns]

    def by_position(self) -> dict[int, Role]:
        assigned = {
            Role.DATE: self.dates,
            Role.MATCH: self.keys,
            Role.NAME: self.names,
            Role.SCORE: self.scores,
            Role.PLAYER: self.players,
        }
        return {column.position: role for role, columns in assigned.items() for column in columns}


def assigned_layout(table: DataTable, roles: Sequence[str]) -> Layout:
    def having(role: Role) -> list[Column]:
        return [column for column, given in zip(table.columns, roles, strict=False) if given == role]

    layout = Layout(
        dates=having(Role.DATE),
        keys=having(Role.MATCH),
        names=having(Role.NAME),
        scores=having(Role.SCORE),
        players=having(Role.PLAYER),
    )
    if problem := _problem(layout):
        raise Unclear(problem, option="columns")
    return layout


def _problem(layout: Layout) -> str | None:
    if len(layout.dates) not in {0, 1, 3}:
        return _("Choose one column as the date, or three for year, month and day.")
    if layout.players and (layout.names or layout.scores):
        return _("Choose either a column for each player, or columns of names and scores, not both.")
    if len(layout.names) != len(layout.scores) or not (layout.names or layout.players):
        return _("Choose one column of scores for each column of names, or a column for each player.")
    if untitled := [column for column in layout.players if not column.title]:
        return _("Column %(column)s has no player's name above it.") % {"column": untitled[0].letter}
    return None
