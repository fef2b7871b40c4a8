"""Files in which a wrong layout also adds up, or nearly."""

import pytest

from tests.scoring.spreadsheets.examples import read, results

# A file with " / " between its rows, and its matches.
CASES = {
    "three of the four totals sum to a stack": (
        "동,점수,남,점수,서,점수,북,점수 / A,2500,B,2100,C,1400,D,2000 / A,2500,B,2100,C,1400,D,1900",
        "A500 B100 C-600 D0 / A500 B100 C-600 D-100",
    ),
    "the scores shifted by one column sum to a stack": (
        "P1,P2,P3,P4,S1,S2,S3,S4,Left / A,B,C,D,400,300,200,300,0 / A,B,C,D,400,300,200,200,100",
        "A100 B0 C-100 D0 / A100 B0 C-100 D-100",
    ),
    "each player has a running total too": (
        "Ann,Bo,Cy,Ann total,Bo total,Cy total / 5,-2,-3,5,-2,-3 / 1,1,-2,6,-1,-5",
        "Ann5 Bo-2 Cy-3 / Ann1 Bo1 Cy-2",
    ),
    "each player has a score and a place": (
        "Ann score,Ann place,Bo score,Bo place,Cy score,Cy place / 5,1,-2,2,-3,3",
        "Ann5 Bo-2 Cy-3",
    ),
    "a column makes up each row's difference": (
        "Ann,Bo,Cy,Di,Off by / 9,1,-3,-7,0 / 2,1,-3,-5,5 / 2,1,-4,1,0",
        "Ann9 Bo1 Cy-3 Di-7 / Ann2 Bo1 Cy-3 Di-5 / Ann2 Bo1 Cy-4 Di1",
    ),
    "players are called like headings": (
        "no,Ann,Bo,E,Day / 1,9,-6,-3, / 2,-2,-1,,3",
        "Ann9 Bo-6 E-3 / Ann-2 Bo-1 Day3",
    ),
    "unlabelled totals come first": (
        "date,A,B,C / ,6,-1,-5 / 2025-05-02,5,-2,-3 / 2025-05-02,1,1,-2",
        "A5 B-2 C-3 / A1 B1 C-2",
    ),
    "standings stand beside the matches": (
        "Ann,Bo,Cy,,Name,Total / 5,-2,-3,,Ann,6 / 1,1,-2,,Bo,-1 / ,,,,Cy,-5",
        "Ann5 Bo-2 Cy-3 / Ann1 Bo1 Cy-2",
    ),
    "only a word for a date parts two game ones": (
        "date,game,name,score / 2025-05-02,1,A,5 / ,1,B,-2 / ,1,C,-3 / xmas,1,D,1 / ,1,F,1 / ,1,G,-2",
        "A5 B-2 C-3 / D1 F1 G-2",
    ),
    "only the sums part matches of three and five": (
        "name,score / A,5 / B,-2 / C,-3 / A,5 / B,-2 / C,-3 / D,1 / F,-1",
        "A5 B-2 C-3 / A5 B-2 C-3 D1 F-1",
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_the_right_layout_is_chosen(case):
    parsed, expected = CASES[case]
    matches = [scores for _day, scores in results(read(parsed.replace(" / ", "\n")))]
    assert " / ".join(" ".join(map("".join, scores.items())) for scores in matches) == expected
