"""The encodings, delimiters, dates and numbers that files come with, and the errors for broken ones."""

import unicodedata
from datetime import date, datetime

import pytest

from scoring.spreadsheets.parsing.options import Unclear, Unreadable
from tests.scoring.spreadsheets.examples import CSV, MATCHES, read, results, workbook

HEADER, FIRST, SECOND, THIRD = CSV.splitlines()


def with_dates(*dates):
    return "date,Ann,Bo,Cy,Di\n" + "".join(f'"{day}",{nth},-{nth},5,-5\n' for nth, day in enumerate(dates, 1))


def days(parsed):
    return [day for day, _ in results(parsed)]


@pytest.mark.parametrize(
    "content",
    [
        *(CSV.encode(encoding) for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be")),
        *(CSV.replace(",", mark) for mark in (";", "\t", "|", ", ")),
        *(CSV.replace("\n", end).encode() for end in ("\r", "\r\n", ",\n", "\n,,,\n")),
        "sep=;\n" + CSV.replace(",", ";"),
        f"```csv\n{CSV}```",
        f"May league\nExported,2025-06-01,rows,3\n\n{CSV}",
        "\n".join([HEADER, FIRST, HEADER, SECOND, THIRD]),
        unicodedata.normalize("NFD", CSV),
        CSV.replace("Renée,260", "RE NÉE ,260"),
        *(CSV.replace("-1200", typed) for typed in ('"-1,200"', "−1 200", "(1200)", "1200-", "▲１２００")),
        *(CSV.replace("1500", typed) for typed in ("+1500점", "1.500E+03", "1500.00", "1.500")),
    ],
    ids=lambda content: "",
)
def test_the_same_file_saved_another_way(content):
    assert results(read(content)) == MATCHES


@pytest.mark.parametrize(
    ("encoding", "names"),
    [
        ("cp949", "한별 도윤 서준 미소"),
        ("cp932", "佐藤 鈴木 たなか 齋藤"),
        ("cp950", "陳怡君 林志明 黃淑芬 張家豪"),
        ("cp1252", "Renée Müller Søren Ann"),
    ],
)
def test_legacy_encodings_are_told_by_the_names_alone(encoding, names):
    parsed = read(f"{names.replace(' ', ',')}\n3,1,-2,-2".encode(encoding))
    assert parsed.matches[0].names == tuple(names.split())


@pytest.mark.parametrize(
    ("encoding", "names"), [("cp1251", "Иван Анна Олег Вера"), ("gb18030", "王伟 李娜 张敏 刘洋")]
)
def test_an_encoding_can_be_named(encoding, names):
    parsed = read(f"{names.replace(' ', ',')}\n3,1,-2,-2".encode(encoding), encoding=encoding)
    assert parsed.matches[0].names == tuple(names.split())


@pytest.mark.parametrize(
    "content", [b"\x89PNG\r\n\x1a\n" + bytes(range(256)), CSV.encode() + b"\xff"], ids=["png", "damaged"]
)
def test_bytes_in_no_known_encoding_are_a_question(content):
    with pytest.raises(Unclear, match="not a CSV, TSV or Excel file") as raised:
        read(content)
    assert raised.value.field == "encoding"


def test_a_line_that_is_not_in_the_named_encoding_is_pointed_out():
    with pytest.raises(Unreadable, match="Line 5 is not UTF-8 text"):
        read(CSV.encode() + b"\xff", encoding="utf-8")


@pytest.mark.parametrize(
    "typed",
    "2025. 5. 2.|2025년 5월 2일 (금)|2025/05/02 23:59:00|2025-05-02T01:00:00+09:00|25-05-02|250502|45779"  # noqa: SIM905
    "|Fri, 2 May 2025|02-May-25|May 2nd, 2025|2025. 5. 2 오후 7:30:00|2025年5月2日 19時".split("|"),
)
def test_spellings_of_a_date(typed):
    assert days(read(with_dates(typed, "2025-05-16"))) == ["2025-05-02", "2025-05-16"]


@pytest.mark.parametrize(
    "typed", [("3/4/2025", "3/14/2025"), ("4.3.2025", "14.3.2025"), ("04/03/25", "14/03/25")]
)
def test_one_date_tells_day_from_month_for_the_column(typed):
    assert days(read(with_dates(*typed))) == ["2025-03-04", "2025-03-14"]


@pytest.mark.parametrize(
    ("typed", "option", "answer", "day"),
    [
        ("3/4/2026", "date_order", "dmy", "2026-04-03"),
        ("03/04/26", "date_order", "mdy", "2026-03-04"),
        ("3월 4일", "year", 2024, "2024-03-04"),
    ],
)
def test_a_date_that_nothing_settles_is_a_question(typed, option, answer, day):
    with pytest.raises(Unclear, match=typed) as raised:
        read(with_dates(typed))
    assert raised.value.field == option
    assert days(read(with_dates(typed), **{option: answer})) == [day]


def test_short_years_first_do_not_settle_a_long_year_last():
    content = with_dates("25-05-02", "09/05/2025", "25-05-16")
    with pytest.raises(Unclear, match="09/05/2025"):
        read(content)
    assert days(read(content, date_order="dmy")) == ["2025-05-02", "2025-05-09", "2025-05-16"]


def test_a_word_for_a_date_is_left_empty_with_a_warning():
    parsed = read(with_dates("2025-05-02", "rained off", "2025-05-16"))
    assert days(parsed) == ["2025-05-02", None, "2025-05-16"]
    assert parsed.warnings == ["Row 3: “rained off” is not a date, so the date is left empty."]


def test_a_match_that_does_not_add_up_is_kept_with_a_warning():
    parsed = read(CSV.replace("미소,-40", "미소,-140.25"))
    assert results(parsed)[1][1]["미소"] == "-140.25"
    assert parsed.warnings == ["Row 3: The scores sum to -100.25, not to zero. They are kept as written."]


def test_three_players_may_start_from_another_stack():
    parsed = read("A,B,C,D\n" + "30000,20000,26000,24000\n" * 3 + "40000,30000,35000,\n" * 2)
    assert results(parsed)[0][1]["A"] == results(parsed)[-1][1]["A"] == "5000"


def test_the_stack_can_be_named():
    assert results(read("A,B,C,D\n2100,1900,2050,1950", stack=0))[0][1]["A"] == "2100"


def test_a_point_that_could_be_either_mark_is_a_question():
    content = "A;B;C;D\n1.500;-1.500;2.250;-2.250"
    with pytest.raises(Unclear, match="thousands or decimals"):
        read(content)
    assert results(read(content, decimal_mark="."))[0][1]["C"] == "2.25"
    assert results(read(content, decimal_mark=","))[0][1]["C"] == "2250"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (CSV.replace("-40", "#REF!"), "Row 3, column E: “#REF!” is not a score."),
        (CSV.replace("-40", ""), "Row 3, column E: the score is missing."),
        (CSV.replace("미소,-40", ",-40"), "Row 3, column D: a score has no name."),
        (CSV.replace("-40", "-40.1234"), "Row 3, column E: “-40.1234” has more than two decimals."),
        (CSV.replace("-40", "-4e40"), "Row 3, column E: “-4e40” is too large for a score."),
        (CSV.replace("미소,-40", "도 윤,-40"), "Row 3: “도윤” is in this match twice."),
        (CSV.replace("미소,-40", "x" * 61 + ",-40"), "Row 3, column D: a name has 60 letters at most."),
        (CSV.replace("미소,-40", '"미소,-40'), "Row 3 has a quotation mark that is not closed"),
        ("game,name,score\n1,A,2,640\n1,B,-640\n1,C,-2000", "Row 2 has more cells than the headings"),
        ("A,B,C,D\n1,1,1,-3\n2,2,-2,-2\n5,,,", "Row 4: a match has 2 to 12 players, and this one has 1."),
        ("", "The file holds no results."),
        (HEADER, "The file holds no results."),
    ],
    ids=lambda value: "",
)
def test_what_is_broken_is_refused_by_row_and_cause(content, message):
    with pytest.raises(Unreadable) as raised:
        read(content)
    assert message in raised.value.detail


RESULTS_TAB = [
    [],
    [None, "날짜", "Ann", "Bo", "Cy", "Di"],
    [None, datetime(2025, 5, 2, 19, 30), 0.1 + 0.2, -0.3, 1200, -1200],  # noqa: DTZ001
    [None, date(2025, 5, 16), 5, 5, -4, -6],
]


def test_a_workbook_is_read_from_the_tab_that_holds_results():
    standings = [
        ["rank", "name", "total"],
        [1, "Cy", 1196],
        [2, "Ann", 5.3],
        [3, "Bo", 4.7],
        [4, "Di", -1206],
    ]
    parsed = read(workbook(notes=[["Bring snacks"]], standings=standings, games=RESULTS_TAB))
    assert results(parsed)[0] == ("2025-05-02", {"Ann": "0.3", "Bo": "-0.3", "Cy": "1200", "Di": "-1200"})
    assert parsed.notes == ["The results are read from the tab “games”."]
    assert parsed.roles == ["skip", "date", *["player"] * 4]


def test_several_tabs_of_results_are_a_question():
    content = workbook(spring=RESULTS_TAB, summer=RESULTS_TAB[:3])
    with pytest.raises(Unclear, match="“spring”, “summer”"):
        read(content)
    assert len(read(content, tab="summer").matches) == 1


def test_three_decimals_in_a_workbook_are_not_thousands():
    with pytest.raises(Unreadable, match="more than two decimals"):
        read(workbook(games=[*RESULTS_TAB, [None, None, 1.234, -1.234, 5, -5]]))
