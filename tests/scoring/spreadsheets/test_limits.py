from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from parlour.core.errors import TooLarge
from scoring.spreadsheets.parsing import limits
from scoring.spreadsheets.parsing.options import Unreadable
from tests.scoring.spreadsheets.examples import CSV, read, workbook

TAB = "xl/worksheets/sheet1.xml"


def with_tab_edited(edit):
    content = BytesIO()
    with ZipFile(BytesIO(workbook(games=[[1, 2]]))) as plain, ZipFile(content, "w", ZIP_DEFLATED) as edited:
        for name in plain.namelist():
            edited.writestr(name, edit(plain.read(name)) if name == TAB else plain.read(name))
    return content.getvalue()


@pytest.mark.parametrize(
    ("make", "limit"),
    [
        (lambda: b"a" * (limits.MAX_FILE_BYTES + 1), "30 MB"),
        (lambda: b"\n" * (limits.MAX_ROWS + 1), "1,000,000 rows"),
        (lambda: b"a," * limits.MAX_COLUMNS, "1,000 columns"),
        (lambda: b"a," * 999 + b"\n" * 30_000, "20,000,000 cells"),
        (lambda: with_tab_edited(lambda xml: xml.replace(b'"B1"', b'"BZZ1"')), "1,000 columns"),
    ],
)
def test_a_file_past_a_limit_is_refused_by_that_limit(make, limit):
    with pytest.raises(TooLarge, match=limit):
        read(make())


@pytest.mark.parametrize(
    ("limit", "things"), [("MAX_MATCHES", "2 matches"), ("MAX_NAMES", "2 different names")]
)
def test_matches_and_names_are_limited(monkeypatch, limit, things):
    monkeypatch.setattr(limits, limit, 2)
    with pytest.raises(TooLarge, match=things):
        read(CSV)


def test_a_workbook_that_unpacks_to_gigabytes_is_refused_unopened():
    content = BytesIO(workbook(games=[[1, 2]]))
    with ZipFile(content, "a") as archive:
        archive.writestr("xl/sharedStrings2.xml", "")
        archive.filelist[-1].file_size = 4_000_000_000
    with pytest.raises(TooLarge, match="unpacks to more than 300 MB"):
        read(content.getvalue())


def test_a_cell_in_the_far_corner_does_not_take_the_process_down():
    with pytest.raises(Unreadable, match="cells far out"):
        read(with_tab_edited(lambda xml: xml.replace(b'"B1"', b'"XFD1048576"')))


@pytest.mark.parametrize(
    "content", [workbook(games=[[1]])[:500], b"\xd0\xcf\x11\xe0" + bytes(600)], ids=["xlsx", "xls"]
)
def test_a_damaged_workbook_is_refused(content):
    with pytest.raises(Unreadable, match="cannot be opened"):
        read(content)


def crowded(layout, sizes):
    """A file with a match of each size, whose scores add up."""
    lines = []
    for day, size in enumerate(sizes, 13):
        names, scores = [f"{letter}ana" for letter in "BCDFGHJKLMNPR"[:size]], range(day, day + 30 * size, 30)
        seats = list(zip(names, [*scores[1:], -sum(scores[1:])], strict=True))
        if layout == "stacked":
            lines += [",".join([f"2025-05-{day}", *names]), "".join(f",{score}" for _name, score in seats)]
        elif layout.startswith("2025"):
            lines += [layout.format(*seat, day=day) for seat in seats]
        else:
            lines.append(",".join([f"2025-05-{day}", *(layout.format(*seat) for seat in seats)]))
    return "\n".join(lines)


@pytest.mark.parametrize("sizes", [(13, 13), (4, 4, 4, 13)], ids=str)
@pytest.mark.parametrize(
    "layout", ["{},{}", "{} {:+}", "stacked", "2025-05-{day},{},{}", "2025-05-02,G{day},{},{}"]
)
def test_a_match_of_thirteen_is_told_the_limit_and_never_read_in_part(layout, sizes):
    with pytest.raises(Unreadable, match="2 to 12 players, and this one has 13"):
        read(crowded(layout, sizes))
