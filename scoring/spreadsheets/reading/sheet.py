"""From a file to its matches."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal

from .balance import CONVINCING, fit
from .grids import Grid, read_grids
from .guessing.choice import date_columns, guess_layout
from .layout import assigned_layout
from .limits import MAX_COLUMNS
from .matches import MatchReader, SheetMatch, days_of
from .options import Options, Role, TooManyPlayers, Unclear, Unreadable
from .splitting import joined_cells, split_columns
from .stacking import names_beside_scores
from .table import read_table

ROWS_NAMED = 10


@dataclass(frozen=True)
class Sheet:
    tab: str
    roles: list[str]
    """What each column was read as; empty for a sheet that was turned, or whose cells were split or moved."""
    matches: list[SheetMatch]
    notes: list[str]
    """How the file was understood."""
    warnings: list[str]

    @property
    def adds_up(self) -> bool:
        return fit([match.scores for match in self.matches[:MAX_COLUMNS]]) >= CONVINCING


def read_sheet(content: bytes, options: Options) -> Sheet:
    return read_tabs(read_grids(content, options.encoding), options)


def read_tabs(grids: dict[str, Grid], options: Options) -> Sheet:
    """Read the tab that was asked for, or the only one that holds results."""
    if not grids:
        raise Unreadable(_("The file holds no results."))
    if options.tab in grids or (len(grids) == 1 and not options.tab):
        tab = options.tab or next(iter(grids))
        return _read_either_way(tab, grids[tab], options)
    readable, doubtful = [], []
    for tab, grid in grids.items() if not options.tab else ():
        try:
            readable.append(_read_either_way(tab, grid, options))
        except Refusal as refusal:
            if not _is_something_else(refusal, grid):
                doubtful.append(tab)
    # The standings of a small club also sum to zero, and pass for one undated match.
    readable = [sheet for sheet in readable if len(sheet.matches) > 1 or sheet.matches[0].day] or readable
    if len(readable) == 1 and not doubtful:
        readable[0].notes.insert(
            0, _("The results are read from the tab “%(tab)s”.") % {"tab": readable[0].tab}
        )
        return readable[0]
    if len(doubtful) == 1 and not readable:
        return _read_either_way(doubtful[0], grids[doubtful[0]], options)
    tabs = ", ".join(f"“{tab}”" for tab in grids)
    raise Unclear(_("Say which tab to read: %(tabs)s.") % {"tabs": tabs}, option="tab")


def _is_something_else(refusal: Refusal, grid: Grid) -> bool:
    """Whether a tab that could not be read holds notes or standings, and not results with a fault."""
    try:
        read_table(grid)
    except Unreadable:
        return True
    return refusal.field == "columns"


def _read_either_way(tab: str, grid: Grid, options: Options) -> Sheet:
    """Some sheets lie on their side, with a row for each player and a column for each match."""
    try:
        sheet = _read(tab, grid, options)
    except (Unclear, Unreadable):
        for read in (_read_turned, _read_stacked, _read_split):
            if other := read(tab, grid, options):
                return other
        raise
    return (len(sheet.matches) == 1 and _read_turned(tab, grid, options)) or sheet


def _read_turned(tab: str, grid: Grid, options: Options) -> Sheet | None:
    if options.columns is None and len(grid) <= MAX_COLUMNS:
        with suppress(Unclear, Unreadable):
            turned: Grid = list(zip_longest(*grid, fillvalue=""))
            sheet = _read(tab, turned, options)
            labels = [next(filter(None, turned[match.row - 1])) for match in sheet.matches]
            are_numbered = len(labels) > 1 and all(re.search(r"\d", label) for label in labels)
            if are_numbered and Role.PLAYER in sheet.roles:
                return _rearranged(
                    sheet, _("Each column is read as a match. Row numbers below count columns.")
                )
    return None


def _read_stacked(tab: str, grid: Grid, options: Options) -> Sheet | None:
    if options.columns is not None or not (beside := names_beside_scores(grid)):
        return None
    try:
        sheet = _read(tab, beside, options)
    except (Unclear, Unreadable) as refusal:
        if refusal.field in {"date_order", "year", "decimal_mark"} or isinstance(refusal, TooManyPlayers):
            raise
        return None
    return _rearranged(sheet, _("Each score is read as belonging to the nearest name above it."))


def _read_split(tab: str, grid: Grid, options: Options) -> Sheet | None:
    if options.columns is not None or len(joined := joined_cells(grid)) < 2:
        return None
    try:
        sheet = _read(tab, split_columns(grid, set(joined)), options)
    except (Unclear, Unreadable) as refusal:
        if refusal.field == "columns":
            return None
        raise
    note = _("A cell such as “%(cell)s” is read as a name and a score. Column letters count it as two.")
    return _rearranged(sheet, note % {"cell": joined[min(joined)]})


def _rearranged(sheet: Sheet, note: str) -> Sheet | None:
    """Accepts what was parsed from a rearranged grid only if its matches add up."""
    return replace(sheet, roles=[], notes=[note, *sheet.notes]) if sheet.adds_up else None


def _read(tab: str, grid: Grid, options: Options) -> Sheet:
    table = read_table(grid)
    notes = list(table.notes)
    layout = None if options.columns is None else assigned_layout(table, options.columns)
    dates = layout.dates if layout else date_columns(table)
    days = days_of(table, dates, options, notes)
    if layout is None:
        guess = guess_layout(table, dates, days)
        layout = guess.layout
        notes += guess.notes
    reader = MatchReader(table, layout, days, options)
    matches = reader.read()
    notes += reader.notes
    if not dates:
        notes.append(_("No column is read as the date, so the matches have none."))
    if rows := sorted(reader.left_out):
        listed = ", ".join(map(str, rows[:ROWS_NAMED])) + (" …" if len(rows) > ROWS_NAMED else "")
        notes.append(_("Left out as totals or headings: row %(rows)s.") % {"rows": listed})
    in_row = _("Row %(row)d: %(problem)s")
    warnings = [in_row % {"row": row, "problem": problem} for row, problem in sorted(reader.warnings)]
    return Sheet(tab, layout.roles(table), matches, notes, warnings)
