"""Parses a whole file into matches, choosing the worksheet and trying each way that it may be arranged."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import zip_longest

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal

from .balance import CONVINCING, fit
from .data_table import read_table
from .grids import Grid, read_grids
from .guessing.choice import date_columns, guess_layout
from .layout import assigned_layout
from .limits import MAX_COLUMNS
from .matches import MatchParser, ParsedMatch, days_of
from .options import Options, Role, TooManyPlayers, Unclear, Unreadable
from .splitting import joined_cells, split_columns
from .stacking import names_beside_scores

ROWS_NAMED = 10


@dataclass(frozen=True)
class ParsedSpreadsheet:
    tab: str
    roles: list[str]
    """The role of each column. It is empty if the grid had to be rearranged first."""
    matches: list[ParsedMatch]
    notes: list[str]
    """Sentences that tell staff how the file was understood."""
    warnings: list[str]

    @property
    def adds_up(self) -> bool:
        return fit([match.scores for match in self.matches[:MAX_COLUMNS]]) >= CONVINCING


def parse_spreadsheet(content: bytes, options: Options) -> ParsedSpreadsheet:
    return parse_grids(read_grids(content, options.encoding), options)


def parse_grids(grids: dict[str, Grid], options: Options) -> ParsedSpreadsheet:
    """Parses the worksheet that `options.tab` names, or else the only one that holds results."""
    if not grids:
        raise Unreadable(_("The file holds no results."))
    if options.tab in grids or (len(grids) == 1 and not options.tab):
        tab = options.tab or next(iter(grids))
        return _parse_any_layout(tab, grids[tab], options)
    readable, doubtful = [], []
    for tab, grid in grids.items() if not options.tab else ():
        try:
            readable.append(_parse_any_layout(tab, grid, options))
        except Refusal as refusal:
            if not _holds_no_results(refusal, grid):
                doubtful.append(tab)
    # The standings of a small club also sum to zero, and pass for one undated match.
    readable = [parsed for parsed in readable if len(parsed.matches) > 1 or parsed.matches[0].day] or readable
    if len(readable) == 1 and not doubtful:
        readable[0].notes.insert(
            0, _("The results are read from the tab “%(tab)s”.") % {"tab": readable[0].tab}
        )
        return readable[0]
    if len(doubtful) == 1 and not readable:
        return _parse_any_layout(doubtful[0], grids[doubtful[0]], options)
    tabs = ", ".join(f"“{tab}”" for tab in grids)
    raise Unclear(_("Say which tab to read: %(tabs)s.") % {"tabs": tabs}, option="tab")


def _holds_no_results(refusal: Refusal, grid: Grid) -> bool:
    """Whether a worksheet that was refused holds notes or standings, and not results with a fault."""
    try:
        read_table(grid)
    except Unreadable:
        return True
    return refusal.field == "columns"


def _parse_any_layout(tab: str, grid: Grid, options: Options) -> ParsedSpreadsheet:
    """Parses the grid as it is. If that fails, it tries the grid transposed, unstacked and split."""
    try:
        parsed = _parse(tab, grid, options)
    except (Unclear, Unreadable):
        for read in (_parse_transposed, _parse_stacked, _parse_split):
            if other := read(tab, grid, options):
                return other
        raise
    return (len(parsed.matches) == 1 and _parse_transposed(tab, grid, options)) or parsed


def _parse_transposed(tab: str, grid: Grid, options: Options) -> ParsedSpreadsheet | None:
    if options.columns is None and len(grid) <= MAX_COLUMNS:
        with suppress(Unclear, Unreadable):
            turned: Grid = list(zip_longest(*grid, fillvalue=""))
            parsed = _parse(tab, turned, options)
            labels = [next(filter(None, turned[match.row - 1])) for match in parsed.matches]
            are_numbered = len(labels) > 1 and all(re.search(r"\d", label) for label in labels)
            if are_numbered and Role.PLAYER in parsed.roles:
                return _rearranged(
                    parsed, _("Each column is read as a match. Row numbers below count columns.")
                )
    return None


def _parse_stacked(tab: str, grid: Grid, options: Options) -> ParsedSpreadsheet | None:
    if options.columns is not None or not (beside := names_beside_scores(grid)):
        return None
    try:
        parsed = _parse(tab, beside, options)
    except (Unclear, Unreadable) as refusal:
        if refusal.field in {"date_order", "year", "decimal_mark"} or isinstance(refusal, TooManyPlayers):
            raise
        return None
    return _rearranged(parsed, _("Each score is read as belonging to the nearest name above it."))


def _parse_split(tab: str, grid: Grid, options: Options) -> ParsedSpreadsheet | None:
    if options.columns is not None or len(joined := joined_cells(grid)) < 2:
        return None
    try:
        parsed = _parse(tab, split_columns(grid, set(joined)), options)
    except (Unclear, Unreadable) as refusal:
        if refusal.field == "columns":
            return None
        raise
    note = _("A cell such as “%(cell)s” is read as a name and a score. Column letters count it as two.")
    return _rearranged(parsed, note % {"cell": joined[min(joined)]})


def _rearranged(parsed: ParsedSpreadsheet, note: str) -> ParsedSpreadsheet | None:
    """Accepts what was parsed from a rearranged grid only if its matches add up."""
    return replace(parsed, roles=[], notes=[note, *parsed.notes]) if parsed.adds_up else None


def _parse(tab: str, grid: Grid, options: Options) -> ParsedSpreadsheet:
    table = read_table(grid)
    notes = list(table.notes)
    layout = None if options.columns is None else assigned_layout(table, options.columns)
    dates = layout.dates if layout else date_columns(table)
    days = days_of(table, dates, options, notes)
    if layout is None:
        guess = guess_layout(table, dates, days)
        layout = guess.layout
        notes += guess.notes
    parser = MatchParser(table, layout, days, options)
    matches = parser.read()
    notes += parser.notes
    if not dates:
        notes.append(_("No column is read as the date, so the matches have none."))
    if rows := sorted(parser.left_out):
        listed = ", ".join(map(str, rows[:ROWS_NAMED])) + (" …" if len(rows) > ROWS_NAMED else "")
        notes.append(_("Left out as totals or headings: row %(rows)s.") % {"rows": listed})
    in_row = _("Row %(row)d: %(problem)s")
    warnings = [in_row % {"row": row, "problem": problem} for row, problem in sorted(parser.warnings)]
    return ParsedSpreadsheet(tab, layout.roles(table), matches, notes, warnings)
