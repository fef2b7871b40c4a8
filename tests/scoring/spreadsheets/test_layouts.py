from pathlib import Path

import pytest

from scoring.spreadsheets.parsing.options import Unclear, Unreadable
from tests.scoring.spreadsheets.examples import CSV, MATCHES, read, results

LAYOUTS = {
    "a row for each match": CSV,
    "no headings at all": CSV.partition("\n")[2],
    "headings that mean nothing, a venue and the winner": """\
        a,b,c,d,e,f,g,h,i,j,k
        Hall,1500,한별,-300,도윤,-1200,Renée,0,서준,2025-05-02,한별
        Hall,80,도윤,-40,미소,-20,한별,-20,서준,2025-05-02,도윤
        Café,-500,미소,260,Renée,140,도윤,100,한별,2025-05-16,Renée
        """,
    "a name and its score in one cell": """\
        날짜,동,남,서,북
        2025-05-02,"한별 +1,500",도윤 -300,Renée -1200,서준 0
        2025-05-02,도윤(80),미소(-40),한별 (-20),서준 (-20)
        2025-05-16,미소-500,Renée: 260,도윤 140점,한별+100
        """,
    "scores in another order than their names": """\
        日付,東家,南家,西家,北家,北 点数,西 点数,南 点数,東 点数
        2025年5月2日,한별,도윤,Renée,서준,0,-1200,-300,1500
        2025年5月2日,도윤,미소,한별,서준,-20,-20,-40,80
        2025年5月16日,미소,Renée,도윤,한별,100,140,260,-500
        """,
    "two rows of headings, places, and totals under a title": """\
        오월 성적

        일자,동,,,남,,,서,,,북,,
        ,이름,순위,점수,이름,순위,점수,이름,순위,점수,이름,순위,점수
        25.05.02,한별,1,4500,도윤,3,2700,Renée,4,1800,서준,2,3000
        ,도윤,1,3080,미소,4,2960,한별,2,2980,서준,2,2980
        25.05.16,미소,4,2500,Renée,1,3260,도윤,2,3140,한별,3,3100
        합계,,,10080,,,8920,,,7920,,,9080
        """,
    "year, month and day apart": """\
        년,월,일,한별,도윤,Renée,서준,미소
        2025,5,2,1500,-300,-1200,0,
        ,,2,-20,80,,-20,-40
        ,,16,100,140,260,,-500
        """,
    "a column for each player, among counts with unknown headings": """\
        Evening,Teapots,한별,도윤,Renée,Biscuits,서준,미소,Sum
        2 May 2025,3,1500,-300,-1200,12,0,-,0
        "May 2, 2025",2,-20,80,-,,-20,-40,0
        2025/5/16 19:30,4,100,140,260,9,-,-500,0
        ,9,1580,-80,-940,21,-20,-540,0
        """,
    "a column for each player, of totals": """\
        날짜,국수,한별,도윤,Renée,서준,미소,귤
        20250502,16,3500,1700,800,2000,,5
        20250502,18,1980,2080,,1980,1960,7
        20250516,17,2100,2140,2260,,1500,1
        평균,17,2526.667,1973.333,1530,1990,1730,4
        1위 횟수,,1,1,1,0,0,
        """,
    "a column for each match": """\
        이름,2025-05-02,2025-05-02,2025-05-16,합계
        한별,1500,-20,100,1580
        도윤,-300,80,140,-80
        Renée,-1200,,260,-940
        서준,0,-20,,-20
        미소,,-40,-500,-540
        """,
}
PLAYER_ROWS = [
    (day, game, wind, name, score)
    for (day, scores), game in zip(MATCHES, (1, 2, 1), strict=True)
    for wind, (name, score) in zip("东南西北", scores.items(), strict=True)
]


def player_rows(header, line, rows=PLAYER_ROWS):
    return "\n".join([header, *(line.format(*row, nth=nth) for nth, row in enumerate(rows, 1))])


LAYOUTS |= {
    "game numbers that restart": player_rows("日期,场次,姓名,得分", "{0},{1},{3},{4}"),
    "a row number beside the game": player_rows("No,Partie,Datum,Wer,Stand", "{nth},{1},{0},{3},{4}"),
    "only winds tell matches apart": player_rows("date,seat,name,score", "{0},{2},{3},{4}"),
    "nothing tells matches apart": player_rows("date,name,score", "{0},{3},{4}"),
}


@pytest.mark.parametrize("layout", LAYOUTS)
def test_every_layout_gives_the_same_matches(layout):
    parsed = read(LAYOUTS[layout])
    assert results(parsed) == MATCHES
    assert parsed.warnings == []


def test_a_matchs_rows_may_lie_apart():
    by_name = sorted(PLAYER_ROWS, key=lambda row: row[3])
    found = results(read(player_rows("date,game,name,score", "{0},{1},{3},{4}", by_name)))
    assert len(found) == 3
    assert all(match in found for match in MATCHES)


def test_a_game_number_written_once_starts_a_match_even_if_it_repeats():
    parsed = read("game,name,score\n1,A,5\n,B,-2\n,C,-3\n1,A,-7\n,B,3\n,C,4")
    assert [match.row for match in parsed.matches] == [2, 5]


def test_totals_are_preferred_to_points_with_a_bonus():
    parsed = read("""\
        p1,pt1,raw1,p2,pt2,raw2,p3,pt3,raw3,p4,pt4,raw4
        Ann,35,40000,Bo,5,25000,Cy,-15,20000,Di,-25,15000
        Bo,21.5,31500,Ann,3,23500,Di,-7,23000,Cy,-17.5,22000
        """)
    assert results(parsed)[0][1] == {"Ann": "15000", "Bo": "0", "Cy": "-5000", "Di": "-10000"}
    assert (
        "Scores are read from column C, F, I, L. The points in column B, E, H, K are not used."
        in parsed.notes
    )
    assert "The scores are final totals, so the starting stack of 25,000 is taken off." in parsed.notes


TWO_WAYS = "game,name,alpha,beta\n1,Ann,30,3\n1,Bo,-10,1\n1,Cy,-5,-1\n1,Di,-15,-3"


def test_columns_that_could_be_read_two_ways_are_a_question():
    with pytest.raises(Unclear, match="column C or in column D") as raised:
        read(TWO_WAYS)
    assert raised.value.field == "columns"


def test_assigned_columns_settle_it():
    parsed = read(TWO_WAYS, columns=["match", "name", "skip", "score"])
    assert results(parsed) == [(None, {"Ann": "3", "Bo": "1", "Cy": "-1", "Di": "-3"})]


@pytest.mark.parametrize(
    ("columns", "cause"),
    [
        (["match", "name"], "one column of scores for each"),
        (["player", "name", "score"], "not both"),
        (["date", "name", "score", "date"], "one column as the date"),
    ],
)
def test_an_assignment_that_cannot_work_says_why(columns, cause):
    with pytest.raises(Unclear, match=cause):
        read(TWO_WAYS, columns=columns)


def test_zero_for_absent_players_is_not_a_score():
    parsed = read("A,B,C,D,F,G\n5,-1,-2,-2,0,0\n0,0,7,1,-4,-4\n3,0,0,-1,-1,-1")
    assert [match.names for match in parsed.matches] == [tuple("ABCD"), tuple("CDFG"), tuple("ADFG")]


def test_a_player_first_seen_far_down_is_read():
    rows = ["Ann,Bo,Cy,Di,Flo", *["9,-3,-2,-4,"] * 500, "-9,-3,-2,,14"]
    assert results(read("\n".join(rows)))[-1][1] == {"Ann": "-9", "Bo": "-3", "Cy": "-2", "Flo": "14"}


def test_rank_points_never_add_up_and_are_read_by_their_headings():
    parsed = read("game,name,points\n1,Ann,4\n1,Bo,2\n1,Cy,1\n1,Di,0")
    assert results(parsed) == [(None, {"Ann": "4", "Bo": "2", "Cy": "1", "Di": "0"})]
    assert parsed.warnings == ["Row 2: The scores sum to 7, not to zero. They are kept as written."]


def test_an_excel_97_workbook_is_read_with_its_dates_and_exact_decimals():
    # Written by xlwt: a merged title, then a column for each player.
    assert results(read(Path(__file__).with_name("excel97.xls").read_bytes())) == [
        ("2026-03-07", {"가람": "640", "나래": "16", "다온": "-656", "Zoë": "0"}),
        ("2026-03-21", {"가람": "-12.5", "나래": "0.1", "다온": "12.4", "Zoë": "0"}),
    ]


def test_numbered_names_are_not_taken_for_names_with_scores():
    with pytest.raises((Unclear, Unreadable)):
        read("date,E,S,W,N\n2025-05-02,Ann 1,Bo 2,Cy 3,Di 4\n2025-05-03,Bo 2,Ann 1,Di 4,Flo 5")


def test_a_name_without_its_score_among_joined_cells_is_named():
    with pytest.raises(Unreadable, match="Row 3"):
        read(LAYOUTS["a name and its score in one cell"].replace("미소(-40)", "미소"))
