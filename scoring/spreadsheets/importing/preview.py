"""Builds the preview that staff see before anything is stored."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from itertools import combinations
from typing import NotRequired, TypedDict

from django.utils.translation import gettext as _

from parlour.members.models import Player
from scoring.leagues.people.names import NameIndex

from ..parsing.cells import plain
from ..parsing.data_table import read_table
from ..parsing.grids import Grid
from ..parsing.options import Role, Unreadable
from ..parsing.spreadsheet import ParsedSpreadsheet
from .plan import Plan

MATCHES_SHOWN = 12
WARNINGS_SHOWN = 200
NAMES_SHOWN = 300
LOOKALIKES_SHOWN = 10
CELLS_SHOWN = 3
CELL_LETTERS_SHOWN = 30


class ColumnOutline(TypedDict):
    letter: str
    title: str
    values: list[str]
    likely_role: str


class Outline(TypedDict):
    """The file's shape, which is known even when its meaning is not."""

    tabs: list[str]
    is_workbook: NotRequired[bool]
    columns: list[ColumnOutline]


class Candidate(TypedDict):
    id: str
    label: str


class NameInDoubt(TypedDict):
    name: str
    candidates: list[Candidate]


class PreviewSeat(TypedDict):
    name: str
    score: str


class PreviewMatch(TypedDict):
    row: int
    day: str | None
    seats: list[PreviewSeat]


class Preview(TypedDict):
    roles: list[str]
    match_count: int
    new_match_count: int
    first_matches: list[PreviewMatch]
    new_player_count: int
    new_players: list[NameInDoubt]
    questions: list[NameInDoubt]
    notes: list[str]
    warning_count: int
    warnings: list[str]


def outline_of(grids: dict[str, Grid], tab: str | None, roles: Mapping[int, Role]) -> Outline:
    outline = Outline(tabs=list(grids) if len(grids) > 1 else [], is_workbook=any(grids), columns=[])
    grid = grids.get(tab or "") if len(grids) != 1 else next(iter(grids.values()))
    with suppress(Unreadable):
        outline["columns"] = [
            ColumnOutline(
                letter=column.letter,
                title=column.title[:CELL_LETTERS_SHOWN],
                values=[value[:CELL_LETTERS_SHOWN] for value in column.values[:CELLS_SHOWN]],
                likely_role=roles.get(column.position, Role.SKIP).value,
            )
            for column in read_table(grid or []).columns
        ]
    return outline


def preview_of(sheet: ParsedSpreadsheet, plan: Plan) -> Preview:
    def in_doubt(name: str, players: Iterable[Player]) -> NameInDoubt:
        candidates = [
            Candidate(id=str(player.pk), label=plan.directory.labels[player.pk]) for player in players
        ]
        return NameInDoubt(name=name, candidates=candidates)

    index = NameIndex([player for player in plan.directory.players.values() if not player.merged_into_id])
    warnings = plan.warnings + sheet.warnings
    return Preview(
        roles=sheet.roles,
        match_count=len(sheet.matches),
        new_match_count=len(plan.matches_to_add),
        first_matches=[
            PreviewMatch(
                row=match.row,
                day=match.day.isoformat() if match.day else None,
                seats=[
                    PreviewSeat(name=n, score=plain(s))
                    for n, s in zip(match.names, match.scores, strict=True)
                ],
            )
            for match in sheet.matches[:MATCHES_SHOWN]
        ],
        new_player_count=len(plan.new_names),
        new_players=[in_doubt(name, index.near(name)) for name in plan.new_names[:NAMES_SHOWN]],
        questions=[in_doubt(name, players) for name, players in plan.questions.items()],
        notes=sheet.notes + plan.notes + _lookalike_notes(sheet, plan.new_names[:NAMES_SHOWN]),
        warning_count=len(warnings),
        warnings=warnings[:WARNINGS_SHOWN],
    )


def _lookalike_notes(parsed: ParsedSpreadsheet, new_names: list[str]) -> list[str]:
    """Points out new names that are near each other and never share a match."""
    index = NameIndex(Player(name=name) for name in new_names)
    pairs = {(name, near.name) for name in new_names for near in index.near(name) if name < near.name}
    for match in parsed.matches if pairs else ():
        pairs.difference_update(combinations(sorted(match.names), 2))
    if not pairs:
        return []
    note = _(
        "These new names look alike: %(names)s. If two are one person, merge them afterwards in Who is who."
    )
    return [note % {"names": ", ".join(map(" · ".join, sorted(pairs)[:LOOKALIKES_SHOWN]))}]
