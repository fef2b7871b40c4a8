"""What went wrong in other scorekeepers' leagues, one test for each kind of report."""

import re
from datetime import UTC, datetime
from decimal import Decimal
from uuid import UUID, uuid4

import pytest
from django.urls import reverse
from django.utils import timezone

from parlour.club.models import Club
from parlour.members.models import Player
from scoring.leagues.models import Result, Season
from scoring.leagues.results import batches
from scoring.leagues.wall import standings_boards
from scoring.matches.audit import rebuild
from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id


def leader(figures):
    return max(figures, key=figures.get)


def test_a_finish_sent_twice_counts_once(secretary, season, tablet, table, players):
    match, key = tablet.play(tablet.start(table, players), WORKED_DEAL), str(uuid4())
    assert [tablet.send(match, "finish", id=key).status_code for _ in range(2)] == [201, 200]
    assert set(secretary.column(season, "matches").values()) == {1}


def test_undoing_the_deal_that_ended_the_match(secretary, season, tablet, table, players):
    ended = tablet.play(tablet.start(table, players, rules={"rounds": 1}), *[tsumo("S")] * 4)
    assert len(secretary.standings(season)) == len(secretary.ratings()) == 4
    reopened = tablet.write(ended, "undo")
    assert (secretary.standings(season), secretary.ratings()) == ([], {})
    tablet.play(reopened, tsumo("W", points=100))
    assert leader(secretary.column(season)) == leader(secretary.ratings()) == "Jun"


def test_correcting_an_old_deal(secretary, season, tablet, table, players):
    match = tablet.write(tablet.play(tablet.start(table, players), WORKED_DEAL, tsumo("S")), "finish")
    assert leader(secretary.ratings()) == "Jun"
    deal = match["deals"][0]["id"]
    tablet.write(match, f"deals/{deal}/correct", reason="Leo won it", **tsumo("N", points=100))
    assert leader(secretary.column(season)) == leader(secretary.ratings()) == "Leo"
    assert secretary.statistics("Jun")["best_hands"] == []


def test_two_players_seats_were_swapped(secretary, season, tablet, finished):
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
    ("nets", "ranks", "points"),
    [
        ((5, 5, -4, -6), [1, 1, 3, 4], [3, 3, 1, 0]),
        ((6, -3, -3, -4), [1, 2, 2, 4], [4, 1.5, 1.5, 0]),
        ((2, 2, 2, -6), [1, 1, 1, 4], [7 / 3, 7 / 3, 7 / 3, 0]),
        ((6, -2, -2, -2), [1, 2, 2, 2], [4, 1, 1, 1]),
        ((0, 0, 0, 0), [1, 1, 1, 1], [1.75] * 4),
    ],
    ids=str,
)
def test_ties_are_shared_everywhere(secretary, season, nets, ranks, points):
    secretary.paper(season, **dict(zip("ABCD", nets, strict=True)))
    assert list(secretary.column(season).values()) == points
    assert list(secretary.column(season, "rank").values()) == ranks
    assert list(secretary.ratings("rank").values()) == ranks
    assert [secretary.statistics(name)["places"].index(1) + 1 for name in "ABCD"] == ranks


def test_thirds_many_times_over_equal_a_whole_number(secretary, season):
    for _ in range(30):
        secretary.paper(season, A=1, B=1, C=1, D=-3)
    secretary.adjust(season, "Whole", 70)
    assert secretary.column(season) == {"A": 70, "B": 70, "C": 70, "Whole": 70, "D": 0}
    assert list(secretary.column(season, "rank").values()) == [1, 1, 1, 1, 5]


def test_api_page_and_wall_show_the_same_figures(secretary, season, finished):
    secretary.paper(season, Mina=5, Jun=5, Hana=0, Leo=-10)
    page = secretary.api.browser.get(reverse("leagues:season", args=[season])).text
    on_page = dict(re.findall(r'(?s)<a href="[^"]*/players/[^"]*">(\w+)</a>.*?"number lead">([\d.]+)', page))
    on_wall = {row.name: row.figure for row in next(standings_boards()).rows}
    in_api = {name: str(points) for name, points in secretary.column(season).items()}
    assert on_page == on_wall == in_api == {"Jun": "7", "Mina": "4", "Hana": "3", "Leo": "0"}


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


def test_namesakes_stay_two_people(secretary, staff, season):
    twins = [str(Player.objects.create(name="김민수").pk) for _ in range(2)]
    staff.create("results/", season=season, scores=[{"player": twin, "score": 0} for twin in twins])
    assert sorted(row["player"]["id"] for row in secretary.standings(season)) == sorted(twins)


def test_near_names_are_offered_merged_by_staff_and_parted_again(secretary, staff):
    season = secretary.season()
    secretary.paper(season, 齋藤=10, Jun=0)
    secretary.paper(season, 齊藤=5, Jun=0)
    apart = secretary.standings(season), secretary.ratings()
    assert secretary.column(season) == {"齋藤": 10, "齊藤": 5, "Jun": 0}
    (offer,) = staff.read("merges/suggested/")["results"]
    merge = staff.create("merges/", kept=offer["kept"]["id"], duplicate=offer["duplicate"]["id"])
    assert secretary.column(season) == {"齋藤": 15, "Jun": 0}
    assert secretary.ratings("matches") == {"齋藤": 2, "Jun": 2}
    assert secretary.statistics("齊藤")["matches"] == 2
    staff.delete(f"merges/{merge['id']}/")
    assert (secretary.standings(season), secretary.ratings()) == apart


def test_a_penalty_shows_its_reason_survives_a_rebuild_and_can_be_revoked(
    secretary, member, season, finished
):
    before = secretary.column(season)
    penalty = secretary.adjust(season, "Jun", -2.5, "Left before the last round")
    rebuild(UUID(finished["id"]))
    assert secretary.column(season) == before | {"Jun": 1.5}
    assert secretary.column(season, "net")["Jun"] == 640
    assert "Left before the last round" in member.browser.get(reverse("leagues:season", args=[season])).text
    assert secretary.do(f"adjustments/{penalty}/revoke/")["revoked_at"]
    rebuild(UUID(finished["id"]))
    assert secretary.column(season) == before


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


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"player_3": ""}, "Row 3 has a score but no player."),
        ({"score_2": ""}, "Row 2 has a player but no score."),
        ({"score_4": "1900"}, "add up to +300, not to 0"),
        ({"player_4": "Mina"}, "Row 4: Mina is already in this match."),
    ],
    ids=str,
)
def test_a_slip_on_paper_is_named_by_row_and_cause(staff, season, change, message):
    names = {f"player_{row}": name for row, name in enumerate(("Mina", "Jun", "Hana", "Leo"), start=1)}
    typed = names | {"score_1": "2400", "score_2": "2000", "score_3": "2000", "score_4": "1600"} | change
    typed = {field: player_id(text) if text and field in names else text for field, text in typed.items()}
    page = staff.browser.post(reverse("leagues:paper", args=[season]), typed | {"stack": 2000})
    assert message in page.text
    assert not Result.objects.exists()
