"""Totals, balances, headings and standings that clubs write around and between their matches."""

import pytest

from scoring.spreadsheets.parsing.options import Unclear, Unreadable
from tests.scoring.spreadsheets.examples import MATCHES, read, results

CLUB = "한별,도윤,Renée,서준,미소"
FIRST, SECOND, THIRD = "1500,-300,-1200,0,", "-20,80,,-20,-40", "100,140,260,,-500"
NIGHT, SEASON = "1480,-220,-1200,-20,-40", "1580,-80,-940,-20,-540"


@pytest.mark.parametrize("label", ["Total", "소계", "Night total"])
def test_a_nights_total_is_no_match_even_with_the_date_beside_it(label):
    parsed = read(f"""\
        Date,Game,{CLUB}
        2025-05-02,1,{FIRST}
        2025-05-02,2,{SECOND}
        2025-05-02,{label},{NIGHT}
        2025-05-16,1,{THIRD}
        2025-05-16,{label},{THIRD}
    """)
    assert results(parsed) == MATCHES
    assert parsed.notes == ["Left out as totals or headings: row 4, 6."]


def test_a_running_total_under_each_match_is_no_match():
    parsed = read(f"""\
        Date,{CLUB}
        2025-05-02,{FIRST}
        So far,{FIRST}
        2025-05-02,{SECOND}
        So far,{NIGHT}
        2025-05-16,{THIRD}
        So far,{SEASON}
    """)
    assert results(parsed) == MATCHES


@pytest.mark.parametrize("label", ["순위", "Rank"])
def test_a_row_of_ranks_is_no_match(label):
    parsed = read(f"Date,{CLUB}\n2025-05-02,{FIRST}\n,{SECOND}\n2025-05-16,{THIRD}\n{label},1,3,5,2,4")
    assert (results(parsed), parsed.warnings) == (MATCHES, [])


def test_a_balance_for_the_whole_club_is_left_out_with_a_warning():
    parsed = read(f"""\
        Date,{CLUB},Ivo
        이월,10,20,30,-10,-20,-30
        2025-05-02,{FIRST},
        2025-05-02,{SECOND},
        2025-05-16,{THIRD},
        forgotten,5,5,5,5,,-20
    """)
    assert results(parsed)[:3] == MATCHES
    assert len(parsed.matches[3].names) == 5
    assert parsed.warnings[0] == "Row 2: “이월” has figures for more players than any match, and is left out."


@pytest.mark.parametrize("mark", ["x", "N/A", "DNP", "휴식"])
def test_somebody_who_is_mostly_marked_absent_is_still_a_player(mark):
    parsed = read(f"Ann,Bo,Cy,Di,Ed\n3,1,-2,-2,{mark}\n5,1,-2,-4,{mark}\n{mark},9,-2,-3,-4")
    assert results(parsed)[2] == (None, {"Bo": "9", "Cy": "-2", "Di": "-3", "Ed": "-4"})


@pytest.mark.parametrize(
    "content",
    [
        f"회차,{CLUB}\n2025년 5월 2일\n1,{FIRST}\n2,{SECOND}\n2025년 5월 16일\n1,{THIRD}",
        f"Date,{CLUB}\n2025-05-02,{FIRST}\n,{SECOND}\n2025-05-16,{THIRD}\n2025-05-23\n2025-05-30",
        "".join(
            f"{day} game {nth}\nName,Score\n" + "".join(f"{name},{net}\n" for name, net in nets.items())
            for nth, (day, nets) in enumerate(MATCHES, 1)
        ),
    ],
    ids=["above each night", "for nights to come", "in each match's title"],
)
def test_dates_on_rows_of_their_own(content):
    assert results(read(content)) == MATCHES


def test_the_day_of_printing_dates_no_match():
    parsed = read(f"2025-06-01\nGame,{CLUB}\n1,{FIRST}\n2,{SECOND}\n2025-06-01 printed")
    assert [match.day for match in parsed.matches] == [None, None]


@pytest.mark.parametrize(
    "block",
    [
        "{day},{names}\n,{scores}\n",
        "날짜,{names}\n{day},{scores}\n합계,{scores}\n\n",
        "{day}\n{names}\n{scores}\n",
    ],
)
def test_each_tables_names_above_its_scores(block):
    blocks = [
        block.format(day=day, names=",".join(nets), scores=",".join(nets.values())) for day, nets in MATCHES
    ]
    assert results(read("".join(blocks))) == MATCHES


def test_a_broken_score_below_a_row_of_names_is_never_passed_over():
    with pytest.raises((Unclear, Unreadable)):
        read("Ann,Bo,Cy,Di\n3,1,-2,-2\nAnn,Bo,Cy,Ed\n3,1,-2,-2\n3,1,-2,oops")


@pytest.mark.parametrize(
    "header",
    [
        "Date,Winner,Score,Runner-up,Score,3rd,Score,4th,Score",
        "Date,Winner,Pts,2nd,Pts,3rd,Pts,4th,Pts",
        "날짜,우승자,점수,2등,점수,3등,점수,꼴찌,점수",
    ],
)
def test_the_winner_may_be_the_first_of_the_four(header):
    rows = [",".join([day, *map(",".join, nets.items())]) for day, nets in MATCHES]
    assert results(read("\n".join([header, *rows]))) == MATCHES


@pytest.mark.parametrize(
    ("header", "halves", "names"),
    [
        ("First name,Last name", "Ann,Lee Ann,Roe Bo,Lee Cy,", ("Ann Lee", "Ann Roe", "Bo Lee", "Cy")),
        ("Surname,Forename", "Lee,Ann Roe,Ann Lee,Bo Orr,Cy", ("Ann Lee", "Ann Roe", "Bo Lee", "Cy Orr")),
        ("성,이름", "김,민수 이,민수 김,한별 박,도윤", ("김민수", "이민수", "김한별", "박도윤")),
    ],
)
def test_given_and_family_names_in_two_columns_are_one_name(header, halves, names):
    rows = [f"1,{name},{net}" for name, net in zip(halves.split(), (9, -2, -3, -4), strict=True)]
    assert read("\n".join([f"Game,{header},Score", *rows])).matches[0].names == names


def test_standings_beside_the_matches_are_no_fifth_seat():
    rows = [",".join([day, *map(",".join, nets.items())]) for day, nets in MATCHES * 3]
    rows[0] += ",,한별,4740"
    rows[1] += ",,서준,-60"
    assert results(read("\n".join(["날짜," + "이름,점수," * 4 + ",이름,총점", *rows]))) == MATCHES * 3
