from uuid import uuid4

import pytest
from django.db import connection

from parlour.members.models import Player
from scoring.matches.models import Match
from scoring.tables.services import add_table, update_table
from tests.conftest import WORKED_DEAL, totals, tsumo


def request_for(table, seated, **more):
    return {"table": str(table.pk), "players": [str(player.pk) for player in seated], **more}


def test_a_new_match_seats_its_players_from_east(match, players, table, tablet):
    assert (match["version"], match["status"], match["round_wind"]) == (0, "playing", "E")
    assert match["seats"] == {seat: str(player.pk) for seat, player in zip("ESWN", players, strict=True)}
    assert totals(match) == [2000] * 4
    assert tablet.read(f"tables/{table.pk}/")["current_match"] == match["id"]


def test_a_match_carries_its_rules_in_the_readers_language(tablet, match):
    rules = tablet.get(f"matches/{match['id']}/", headers={"Accept-Language": "ko"}).json()["rules"]

    all_pungs = next(item for item in rules["items"] if item["key"] == "all_pungs")
    assert (rules["limit"], all_pungs["name"], all_pungs["fan"]) == (1000, "대대화", 1)
    assert "all_chows" in all_pungs["excludes"]


def test_starting_can_be_retried_but_its_id_not_reused(tablet, table, players):
    request = request_for(table, players, id=str(uuid4()))

    assert [tablet.post("matches/", request).status_code for _ in range(2)] == [201, 200]
    assert tablet.post("matches/", request | {"rules": {"rounds": 1}}).json()["code"] == "id_reused"
    assert Match.objects.count() == 1


def test_a_table_holds_one_open_match(tablet, table, players, match):
    response = tablet.post("matches/", request_for(table, players))
    assert (response.status_code, response.json()["code"]) == (409, "table_busy")

    tablet.write(match, "finish")
    assert tablet.post("matches/", request_for(table, players)).status_code == 201


@pytest.mark.parametrize(
    ("change", "field", "cause"),
    [
        (lambda ids: {"players": [*ids[:3], ids[0]]}, "players", "Mina is seated twice"),
        (lambda ids: {"players": ids[:1]}, "players", "Send a list of 2 to 6."),
        (lambda ids: {"players": [*ids[:3], str(uuid4())]}, "players", "no player"),
        (lambda ids: {"players": [*ids[:3], 4]}, "players.3", "UUID"),
        (lambda ids: {"table": str(uuid4())}, "table", "no such table"),
        (lambda ids: {"rules": {"rounds": 5}}, "rules.rounds", "4"),
        (lambda ids: {"rules": {"min_fan": 1}}, "rules.min_fan", "no such field"),
        (lambda ids: {"rules": {"half_limit_fan": 5}}, "rules.half_limit_fan", "5"),
        (lambda ids: {"rules": {"starting_stack": None}}, "rules.starting_stack", "null"),
    ],
)
def test_a_bad_start_names_its_cause(owner, table, players, change, field, cause):
    request = request_for(table, players)

    response = owner.post("matches/", request | change(request["players"]))

    assert response.status_code == 400
    assert cause in response.json()["errors"][field][0]
    assert not Match.objects.exists()


def test_fixed_caps_bind_players_but_not_staff(tablet, owner, table, players):
    update_table(table=table, players_set_caps=False)

    refused = tablet.post("matches/", request_for(table, players, rules={"limit": 500}))
    assert (refused.status_code, refused.json()["code"]) == (400, "caps_fixed")
    owner.write(tablet.start(table, players, rules={"limit": 1000, "rounds": 1}), "finish")
    assert owner.start(table, players, rules={"limit": 500})["rules"]["limit"] == 500


@pytest.mark.parametrize(
    ("chosen", "change", "played"),
    [
        ({}, {"rules": {"limit": 300}}, {"limit": 300}),
        ({"limit": 1000, "rounds": 4}, {"rules": {"limit": 300, "rounds": 2}}, {"limit": 300, "rounds": 2}),
        ({"limit_fan": 4}, {"rules": {"limit": 300}}, {"limit": 300, "limit_fan": 4}),
        ({"limit": None}, {}, {"limit": None}),
        ({"limit": 2000, "rounds": 1}, {"players_set_caps": False}, {"limit": 1000, "rounds": 1}),
        ({"half_limit_fan": 4}, {"rules": {"limit_fan": 4}}, {"half_limit_fan": None, "limit_fan": 4}),
    ],
)
def test_a_rematch_carries_only_what_the_players_chose_and_the_table_allows(
    tablet, table, players, chosen, change, played
):
    match = tablet.start(table, players, rules=chosen)
    update_table(table=table, **change)

    for _ in range(2):
        tablet.write(match, "finish")
        match = tablet.start(table, players, rematch_of=match["id"])
        assert {key: match["rules"][key] for key in played} == played


def test_a_rematch_is_for_the_same_players(tablet, table, players, match):
    tablet.write(match, "finish")
    others = [*players[:3], Player.objects.create(name="Sora")]

    refused = tablet.post("matches/", request_for(table, others, rematch_of=match["id"]))

    assert refused.json()["code"] == "not_a_rematch"


def test_whoever_chooses_players_is_told_who_plays_elsewhere_and_who_is_off_the_roster(owner, players, match):
    def warnings(*chosen):
        query = "".join(f"&player={player.pk}" for player in chosen)
        return [each["detail"] for each in owner.read(f"matches/warnings/?table={free.pk}{query}")["results"]]

    free = add_table(name="Table 2")
    sora, tae = (Player.objects.create(name=name) for name in ("Sora", "Tae"))
    league = owner.create("leagues/", name="Fridays")["id"]
    owner.create("seasons/", league=league, name="Winter", roster=[str(sora.pk), str(players[0].pk)])

    assert warnings(sora) == []
    assert warnings(sora, tae, players[0]) == [
        "Mina is still playing at Table 1.",
        "Not on the roster of “Winter”: Tae. The match will not count for it.",
    ]
    owner.create("seasons/", league=league, name="Open to all")
    assert (len(warnings(tae)), len(warnings(tae, sora))) == (0, 1)


def test_changing_a_table_leaves_a_match_that_has_begun(tablet, table, match):
    update_table(table=table, preset="classical", rules={"limit": 100})

    assert totals(tablet.play(match, WORKED_DEAL)) == [2000, 2640, 2016, 1344]


def test_a_retired_table_takes_no_match(owner, table, players):
    update_table(table=table, is_retired=True)

    assert owner.post("matches/", request_for(table, players)).json()["code"] == "table_retired"


def test_matches_are_listed_by_player_table_and_status(owner, tablet, players, match):
    guest, other_table = Player.objects.create(name="Guest"), add_table(name="Table 2")
    other = owner.write(owner.start(other_table, [*players[:3], guest]), "finish")

    def listed(caller, query=""):
        return [row["id"] for row in caller.read(f"matches/?{query}")["results"]]

    assert listed(owner) == [other["id"], match["id"]]
    assert listed(owner, f"player={guest.pk}") == listed(owner, f"table={other_table.pk}") == [other["id"]]
    assert listed(owner, "status=playing") == listed(tablet) == [match["id"]]
    assert "player" in owner.get("matches/?player=7").json()["errors"]


def test_listing_matches_takes_no_more_queries_for_more(owner, table, players, count_queries):
    counts = set()
    for _ in range(3):
        owner.write(owner.start(table, players), "finish")
        counts.add(count_queries(lambda: owner.read("matches/")))

    assert len(counts) == 1


def test_a_deal_is_saved_in_a_fixed_number_of_queries(tablet, match, count_queries):
    """One authenticates, two read the match, three write it, and two read names. PostgreSQL also notifies."""
    match = tablet.play(match, *[tsumo("S")] * 5)

    assert count_queries(lambda: tablet.play(match, WORKED_DEAL)) == 9 + (connection.vendor == "postgresql")
