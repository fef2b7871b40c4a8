"""A match's result follows whatever happens to the match, in standings, ratings and statistics."""

from datetime import UTC, datetime
from decimal import Decimal
from uuid import UUID, uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from parlour.club.models import Club
from scoring.leagues.models import Season
from scoring.leagues.results import batches
from scoring.matches.audit import rebuild
from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id


def leader(figures):
    return max(figures, key=figures.get)


def test_a_finish_sent_twice_counts_once(secretary, season, tablet, table, players):
    match, key = tablet.play(tablet.start(table, players), WORKED_DEAL), str(uuid4())
    assert [tablet.send(match, "finish", id=key).status_code for _ in range(2)] == [201, 200]
    assert set(secretary.column(season, "matches").values()) == {1}


def test_undoing_the_last_deal_withdraws_the_result(secretary, season, tablet, table, players):
    ended = tablet.play(tablet.start(table, players, rules={"rounds": 1}), *[tsumo("S")] * 4)
    assert len(secretary.standings(season)) == len(secretary.ratings()) == 4
    reopened = tablet.write(ended, "undo")
    assert (secretary.standings(season), secretary.ratings()) == ([], {})
    tablet.play(reopened, tsumo("W", points=100))
    assert leader(secretary.column(season)) == leader(secretary.ratings()) == "Jun"


def test_correcting_an_old_deal_corrects_the_result(secretary, season, tablet, table, players):
    match = tablet.write(tablet.play(tablet.start(table, players), WORKED_DEAL, tsumo("S")), "finish")
    assert leader(secretary.ratings()) == "Jun"
    deal = match["deals"][0]["id"]
    tablet.write(match, f"deals/{deal}/correct", reason="Leo won it", **tsumo("N", points=100))
    assert leader(secretary.column(season)) == leader(secretary.ratings()) == "Leo"
    assert secretary.statistics("Jun")["best_hands"] == []


def test_swapping_two_players_swaps_their_results(secretary, season, tablet, finished):
    pair = [player_id("Jun"), player_id("Leo")]
    tablet.write(finished, "swap", players=pair, since=finished["deals"][0]["id"])
    assert secretary.column(season, "net") == {"Leo": 640, "Hana": 16, "Mina": 0, "Jun": -656}
    assert leader(secretary.ratings()) == "Leo"
    assert secretary.statistics("Leo")["win_rate"] == 1


def test_history_survives_new_rules_and_new_teams(secretary, owner, season, tablet, table, players):
    secretary.team(season, "Cranes", "Jun")
    match = tablet.write(tablet.play(tablet.start(table, players), WORKED_DEAL), "finish")
    before = secretary.standings(season), secretary.ratings()
    changed = owner.patch(f"tables/{table.pk}/", {"rules": {"starting_stack": 100, "limit": 50}})
    assert changed.status_code == 200
    secretary.team(season, "Tigers", "Jun", "Leo")
    tablet.write(tablet.write(match, "resume"), "finish")
    rebuild(UUID(match["id"]))
    assert (secretary.standings(season), secretary.ratings()) == before
    assert secretary.team_points(season) == {"Cranes": 4}


def test_a_void_match_leaves_everything_but_the_record(secretary, staff, season, finished):
    assert secretary.ratings()
    staff.write(finished, "void", reason="It never happened")
    assert (secretary.standings(season), secretary.ratings()) == ([], {})
    jun = secretary.statistics("Jun")
    assert [jun[key] for key in ("matches", "deals", "best_hands", "head_to_head")] == [0, 0, [], []]
    assert staff.read("records/")["best_hands"] == []
    assert [result["status"] for result in staff.read(f"results/?season={season}")["results"]] == ["void"]


@pytest.mark.parametrize(
    ("zone", "began", "ended", "night"),
    [
        ("Asia/Seoul", (2020, 3, 6, 14, 59), (2020, 3, 6, 15, 1), "2020-03-06"),
        ("Asia/Seoul", (2020, 3, 6, 20, 59), (2020, 3, 6, 21, 30), "2020-03-06"),
        ("Asia/Seoul", (2020, 3, 6, 21, 0), (2020, 3, 6, 21, 30), "2020-03-07"),
        ("Europe/Berlin", (2020, 10, 25, 4, 30), (2020, 10, 25, 5, 30), "2020-10-24"),
    ],
    ids=["midnight", "before the cut-off", "at the cut-off", "the clocks go back"],
)
def test_a_match_belongs_to_the_night_it_began(
    secretary, staff, table, players, monkeypatch, zone, began, ended, night
):
    Club.objects.create(time_zone=zone)
    season = secretary.season(starts=night, ends=night)
    monkeypatch.setattr(timezone, "now", lambda: datetime(*began, tzinfo=UTC))
    match = staff.play(staff.start(table, players), WORKED_DEAL)
    monkeypatch.setattr(timezone, "now", lambda: datetime(*ended, tzinfo=UTC))
    staff.write(match, "finish")
    (result,) = staff.read("results/")["results"]
    assert (result["date"], result["season"], result["counts"]) == (night, season, True)


def test_a_match_left_unfinished_is_shown_to_staff_and_does_not_count(
    secretary, staff, season, table, players
):
    staff.play(staff.start(table, players), WORKED_DEAL)
    assert secretary.standings(season) == []
    assert "Mina, Jun, Hana, Leo" in staff.browser.get(reverse("leagues:desk", args=[season])).text


def test_a_substitute_has_their_deals_and_the_starter_the_result(secretary, staff, season, table, players):
    match = staff.play(staff.start(table, players), WORKED_DEAL)
    match = staff.write(match, "substitute", leaving=player_id("Jun"), joining=player_id("Sub"))
    match = staff.write(staff.play(match, tsumo("E"), tsumo("E")), "finish")
    assert leader(secretary.column(season)) == "Jun"
    assert [secretary.statistics(name)["deals"] for name in ("Jun", "Sub")] == [1, 2]
    staff.write(match, "credit", player=player_id("Sub"))
    assert leader(secretary.column(season)) == leader(secretary.ratings()) == "Sub"


def test_an_import_only_adds_and_is_unseen_until_published(secretary, season, players, finished):
    before = secretary.standings(season), secretary.ratings()
    batch = batches.open_batch(season_id=Season.objects.get().pk)
    nets = [(player.pk, Decimal(net)) for player, net in zip(players, (3, 2, 1, 0), strict=True)]
    batches.add_to_batch(batch=batch, matches=[batches.PastMatch(None, 1, "f" * 32, nets)])
    assert (secretary.standings(season), secretary.ratings()) == before
    batches.publish_batch(batch=batch)
    assert secretary.column(season) == {"Jun": 6, "Mina": 5, "Hana": 3, "Leo": 0}
    batches.withdraw_batch(batch=batch)
    assert (secretary.standings(season), secretary.ratings()) == before
