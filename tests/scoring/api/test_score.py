import pytest

from scoring.tables.services import update_table
from tests.conftest import WORKED_DEAL, tsumo


def test_anyone_can_score_a_deal(stranger):
    result = stranger.post("score/", WORKED_DEAL).json()

    assert result["net"] == {"E": 0, "S": 640, "W": 16, "N": -656}
    assert [(p["from"], p["to"], p["amount"], p["reason"]) for p in result["payments"]] == [
        ("N", "S", 640, "win"),
        ("N", "W", 8, "settlement"),
        ("E", "W", 8, "settlement"),
        ("N", "E", 8, "settlement"),
    ]


def test_items_are_named_in_the_readers_language(stranger):
    deal = tsumo("S") | {"hands": {"S": {"items": {"all_pungs": 1}}}}

    lines = stranger.post("score/", deal, headers={"Accept-Language": "ko"}).json()["hands"]["S"]["items"]

    assert [line["name"] for line in lines] == ["화료", "쯔모허", "대대화"]


@pytest.mark.parametrize(
    ("rules", "score"),
    [
        ({}, 1000),
        ({"preset": "shanghai-grand"}, 2000),
        ({"rules": {"limit": None}}, 640),
        ({"preset": "shanghai-old", "rules": {"limit_fan": None, "limit": 600}}, 600),
    ],
)
def test_a_preset_can_be_named_and_overridden(stranger, rules, score):
    assert stranger.post("score/", tsumo("S", 10, 6) | rules).json()["hands"]["S"]["score"] == score


def test_a_table_or_a_match_can_stand_for_the_preset(tablet, stranger, table, match):
    update_table(table=table, rules={"limit": 300})
    deal = tsumo("S", 10, 6)

    assert stranger.post("score/", deal | {"table": str(table.pk)}).json()["hands"]["S"]["score"] == 300
    assert tablet.post("score/", deal | {"match": match["id"]}).json()["hands"]["S"]["score"] == 1000
    assert stranger.post("score/", deal | {"match": match["id"]}).status_code == 401


@pytest.mark.parametrize(
    ("rules", "field"),
    [
        ({"preset": "riichi"}, "preset"),
        ({"rules": {"limit": 0}}, "rules.limit"),
        ({"rules": {"rounding": None}}, "rules.rounding"),
        ({"rules": {"half_limit_fan": 5}}, "rules.half_limit_fan"),
        ({"rules": {"values": {"riichi": {"fan": 1}}}}, "rules.values.riichi"),
        ({"rules": {"values": {"win": {"points": -1}}}}, "rules.values.win.points"),
        ({"rules": {"values": {"win": {"kind": "set"}}}}, "rules.values.win.kind"),
        ({"round_wind": "X"}, "round_wind"),
    ],
)
def test_bad_rules_name_their_field(stranger, rules, field):
    response = stranger.post("score/", WORKED_DEAL | rules)

    assert (response.status_code, list(response.json()["errors"])) == (400, [field])
