import re
from itertools import chain

import pytest
from django.db import connection
from django.urls import reverse

from parlour.members.models import Player
from scoring.leagues.seasons.services import close_season
from scoring.matches.frozen import load_frozen
from scoring.matches.models import Match
from scoring.nights import records
from scoring.nights.models import Night, Sitting
from scoring.seating import plans
from tests.conftest import pair, tsumo
from tests.scoring.nights.director import fours, plan, read, start
from tests.support.pages import open_page


def test_seating_numbers_players_from_zero(member):
    answer = member.post("seating/", {"players": 18, "rounds": 2})
    assert answer.status_code == 200
    seating = answer.json()
    assert seating["repeats"] == 0
    for tables, resting in zip(seating["rounds"], seating["sitting_out"], strict=True):
        assert sorted([*resting, *(player for table in tables for player in table)]) == list(range(18))


@pytest.mark.parametrize(
    ("field", "value"), [("players", 3), ("players", 201), ("rounds", 0), ("rounds", 31), ("tables", 1)]
)
def test_seating_names_what_is_out_of_range(member, field, value):
    answer = member.post("seating/", {"players": 16, "rounds": 5} | {field: value})
    assert (answer.status_code, list(answer.json()["errors"])) == (400, [field])


def test_one_request_starts_every_table_in_the_nights_season(floor_staff, club, season):
    night = plan(floor_staff, club[0][:9], club[1], season=str(season.pk), minutes=50)
    first = start(floor_staff, night).json()["rounds"][0]
    matches = [floor_staff.read(f"matches/{sitting['match']}/") for sitting in first["sittings"]]
    assert [list(match["seats"].values()) for match in matches] == fours(night["rounds"][0])
    assert [match["table"]["name"] for match in matches] == ["T0", "T1"]
    assert all(match["season"]["id"] == str(season.pk) and match["ends_at"] for match in matches)
    assert len(first["sitting_out"]) == 1


def test_a_second_tap_starts_nothing(floor_staff, club):
    night = plan(floor_staff, club[0][:8], [])
    assert start(floor_staff, night).status_code == 201
    assert start(floor_staff, night).json()["code"] == "stale_version"
    rounds = floor_staff.read(f"nights/{night['id']}/")["rounds"]
    assert [bool(round_["started_at"]) for round_ in rounds] == [True, False, False]


def test_a_busy_table_is_named_and_no_other_starts(floor_staff, club):
    players, tables = club
    night = plan(floor_staff, players[:16], tables)
    floor_staff.create("matches/", table=tables[3], players=players[20:])
    refusal = start(floor_staff, night).json()
    assert (refusal["code"], refusal["detail"][:25]) == ("table_busy", "No match was started. T3:")
    assert Match.objects.count() == 1
    assert floor_staff.read(f"nights/{night['id']}/") == night


def test_a_table_busy_with_another_match_is_passed_over_but_the_nights_own_are_kept(floor_staff, club):
    players, tables = club
    floor_staff.create("matches/", table=tables[1], players=players[20:])
    night = start(floor_staff, plan(floor_staff, players[:8], tables)).json()
    floor_staff.patch(f"nights/{night['id']}/", {"players": players[:9]})
    assert list(Sitting.objects.values_list("table__name", flat=True)) == ["T0"] * 3 + ["T2"] * 3
    assert Sitting.objects.exclude(match=None).count() == 2


def test_changing_who_is_here_replans_only_the_rounds_to_come(floor_staff, club):
    players, tables = club
    night = start(floor_staff, plan(floor_staff, players[:20], tables)).json()
    changed = floor_staff.patch(
        f"nights/{night['id']}/", {"players": players[2:], "version": night["version"]}
    ).json()
    assert changed["rounds"][0] == night["rounds"][0]
    assert (len(changed["rounds"]), changed["repeats"]) == (3, 0)
    for round_ in changed["rounds"][1:]:
        seated = {player for four in fours(round_) for player in four}
        assert seated | {player["id"] for player in round_["sitting_out"]} == set(players[2:])
        assert seated > set(players[20:])


def test_those_whom_the_tables_cannot_seat_sit_out_in_turn(floor_staff, club):
    players, tables = club
    night = plan(floor_staff, players[:20], tables[:4], round_count=5)
    resting = [player["id"] for round_ in night["rounds"] for player in round_["sitting_out"]]
    assert sorted(resting) == sorted(players[:20])


@pytest.mark.parametrize(("leftovers", "sizes"), [("fives", [4, 4, 5, 5]), ("threes", [3, 3, 4, 4, 4])])
def test_eighteen_can_all_play(floor_staff, club, leftovers, sizes):
    start(floor_staff, plan(floor_staff, club[0][:18], club[1], leftovers=leftovers, round_count=1))
    assert sorted(len(match.players) for match in Match.objects.all()) == sizes


def test_a_nights_rules_replace_those_of_tables_that_differ(floor_staff, club):
    players, tables = club
    floor_staff.patch(f"tables/{tables[1]}/", {"rules": {"starting_stack": 4000, "limit": 500}})
    night = plan(floor_staff, players[:12], tables)
    [warning] = night["warnings"]
    assert re.search("different rules.*\nT0, T2: .*2,000.*\nT1: .*4,000", warning)
    night = floor_staff.patch(f"nights/{night['id']}/", {"preset": "shanghai", "rules": {"rounds": 1}}).json()
    assert (night["preset"], night["rules"], night["warnings"]) == ("shanghai", {"rounds": 1}, [])
    change_on_page(floor_staff, night, starting_stack=3000)
    start(floor_staff, read(floor_staff, night))
    [rules] = {match.frozen_rules for match in Match.objects.all()}
    settings = load_frozen(rules.pk).rules.settings
    assert (settings.starting_stack, settings.limit, settings.rounds) == (3000, 1000, 1)


@pytest.mark.parametrize(
    ("asked", "field"),
    [({"preset": "none"}, "preset"), ({"rules": {"half_limit_fan": 9}}, "rules.half_limit_fan")],
)
def test_rules_that_cannot_be_played_are_refused(floor_staff, club, asked, field):
    answer = floor_staff.post("nights/", {"name": "Friday", "round_count": 1, "players": club[0][:4]} | asked)
    assert (answer.status_code, list(answer.json()["errors"])) == (400, [field])
    assert not Night.objects.exists()


def test_a_ruleset_that_is_edited_against_a_nights_rules_stops_only_its_start(owner, club):
    owner.create("rulesets/", key="ours", name={"en": "Ours"})
    night = plan(owner, club[0][:4], club[1], preset="ours", rules={"half_limit_fan": 4})
    assert owner.patch("rulesets/ours/", {"settings": {"limit_fan": 3}}).status_code == 200
    assert "Ours" in open_page(owner, reverse("seating:board", args=[night["id"]])).text
    assert start(owner, night).json()["code"] == "half_limit_not_below_limit"


def test_a_swap_shows_its_repeats_and_outlasts_a_change_of_name(floor_staff, club):
    night = start(floor_staff, plan(floor_staff, club[0][:16], [], round_count=2)).json()
    here, there, *_others = fours(night["rounds"][1])
    stranger = next(
        player
        for player in there
        if not any({player, here[0]} <= set(four) for four in fours(night["rounds"][0]))
    )
    asked = {"version": night["version"], "players": [here[0], stranger]}
    assert (
        floor_staff.post(f"nights/{night['id']}/swap/", asked | {"round": 1}).json()["code"]
        == "round_not_upcoming"
    )
    swapped = floor_staff.post(f"nights/{night['id']}/swap/", asked | {"round": 2}).json()
    assert fours(swapped["rounds"][1])[0] == [stranger, *here[1:]]
    assert [repeat["round"] for repeat in swapped["repeated_meetings"]] == [2, 2]
    assert (
        floor_staff.patch(f"nights/{night['id']}/", {"name": "Saturday"}).json()["rounds"]
        == swapped["rounds"]
    )


def test_a_swap_can_bring_in_someone_who_sits_out(floor_staff, club):
    night = plan(floor_staff, club[0][:5], [], round_count=1)
    [[east, *others]], [resting] = fours(night["rounds"][0]), night["rounds"][0]["sitting_out"]
    open_page(floor_staff, reverse("seating:swap", args=[night["id"], 1])).send(
        first=east, second=resting["id"]
    )
    [round_] = read(floor_staff, night)["rounds"]
    assert (fours(round_), round_["sitting_out"][0]["id"]) == ([[resting["id"], *others]], east)


def test_by_standings_the_next_round_follows_the_results(floor_staff, club, season):
    players, tables = club
    night = plan(floor_staff, players[:16], tables, season=str(season.pk), method="standings")
    [first] = start(floor_staff, night).json()["rounds"]
    for sitting in first["sittings"]:
        match = floor_staff.read(f"matches/{sitting['match']}/")
        floor_staff.write(floor_staff.play(match, tsumo("E")), "finish")
    night = floor_staff.patch(f"nights/{night['id']}/", {}).json()
    assert set(fours(night["rounds"][1])[0]) == {four[0] for four in fours(first)}
    assert night["repeats"] == 0


def test_members_and_the_wall_see_a_night_and_staff_run_it(floor_staff, member, stranger, club):
    night = plan(floor_staff, club[0][:4], [])
    board = reverse("seating:board", args=[night["id"]])
    assert "12 repeated meetings" in member.browser.get(board).text
    assert pair().browser.get(board).status_code == 200
    assert stranger.browser.get(board).status_code == 302
    assert stranger.post("seating/", {"players": 4, "rounds": 1}).status_code == 401
    assert (
        start(member, night).status_code == member.browser.get(reverse("seating:nights")).status_code == 403
    )


def everyone_in(round_):
    return sorted([*chain(*fours(round_)), *(player["id"] for player in round_["sitting_out"])])


def change_on_page(staff, night, **changes):
    return open_page(staff, reverse("seating:change", args=[night["id"]])).send(changes)


@pytest.mark.parametrize("table_count", [0, 6], ids=["on paper", "at tables"])
def test_by_standings_a_late_arrival_draws_nothing_before_the_results(floor_staff, club, season, table_count):
    players, tables = club
    night = plan(floor_staff, players[:8], tables[:table_count], season=str(season.pk), method="standings")
    start(floor_staff, night)
    assert "Saved." in change_on_page(floor_staff, night, players=players[:9]).text
    assert len(read(floor_staff, night)["rounds"]) == 1
    page = floor_staff.browser.get(reverse("seating:night", args=[night["id"]])).text
    assert "Draw the next round by the standings" in page
    assert ("Tables still playing: 2." in page) == bool(table_count)
    night = floor_staff.patch(f"nights/{night['id']}/", {}).json()
    assert everyone_in(night["rounds"][1]) == sorted(players[:9])


def test_a_night_whose_season_is_closed_says_so_and_keeps_it(floor_staff, club, season):
    night = plan(floor_staff, club[0][:4], club[1], season=str(season.pk))
    close_season(season_id=season.pk)
    assert "“Spring” is closed" in change_on_page(floor_staff, night, players=club[0][:5]).text
    assert read(floor_staff, night)["season"] == str(season.pk)


def test_a_season_that_a_night_counts_for_is_not_deleted(owner, club, season):
    plan(owner, club[0][:4], [], season=str(season.pk))
    assert owner.delete(f"seasons/{season.pk}/").json()["code"] == "season_in_use"


def test_whoever_plays_elsewhere_or_is_off_the_roster_is_named_before_the_start(floor_staff, club, season):
    players, tables = club
    season.roster.set(players[1:])
    floor_staff.create("matches/", table=tables[5], players=players[3:7])
    night = plan(floor_staff, players[:4], tables, season=str(season.pk))
    assert night["warnings"] == ["Player 3 is playing at T5.", "Not on the roster of “Spring”: Player 0."]
    page = floor_staff.browser.get(reverse("seating:night", args=[night["id"]])).text
    assert all(warning in page for warning in night["warnings"])


def test_a_merged_player_keeps_their_seat_and_the_round_starts(owner, club):
    players, tables = club
    night = plan(owner, players[:8], tables)
    merge = owner.create("merges/", duplicate=players[0], kept=players[20])
    merged = start(owner, read(owner, night)).json()
    for before, after in zip(night["rounds"], merged["rounds"], strict=True):
        assert fours(after) == [
            [players[20] if p == players[0] else p for p in four] for four in fours(before)
        ]
    change_on_page(owner, night, name="Saturday")
    owner.delete(f"merges/{merge['id']}/")
    assert everyone_in(read(owner, night)["rounds"][1]) == sorted(players[:8])


def test_merging_two_who_are_both_here_seats_them_once_until_it_is_undone(owner, club):
    players, tables = club
    night = plan(owner, players[:9], tables)
    merge = owner.create("merges/", duplicate=players[0], kept=players[1])
    assert [everyone_in(round_) for round_ in read(owner, night)["rounds"]] == [sorted(players[1:9])] * 3
    owner.delete(f"merges/{merge['id']}/")
    assert [everyone_in(round_) for round_ in read(owner, night)["rounds"]] == [sorted(players[:9])] * 3


def test_a_leaver_is_drawn_out_of_the_rounds_to_come(owner, club):
    players, _tables = club
    night, small = start(owner, plan(owner, players[:9], [])).json(), plan(owner, players[:4], [])
    owner.post(f"players/{players[0]}/anonymise/")
    rounds = [everyone_in(round_) for round_ in read(owner, night)["rounds"]]
    assert rounds == [sorted(players[:9]), sorted(players[1:9]), sorted(players[1:9])]
    assert read(owner, small)["rounds"] == []


def test_an_old_night_that_was_not_redrawn_cannot_seat_a_leaver(owner, club, monkeypatch):
    monkeypatch.setattr(records, "MOST_NIGHTS_REDRAWN", 0)
    night = plan(owner, club[0][:5], [])
    owner.post(f"players/{club[0][0]}/anonymise/")
    assert start(owner, read(owner, night)).json()["code"] == "draw_outdated"
    assert start(owner, owner.patch(f"nights/{night['id']}/", {}).json()).status_code == 201


def test_two_staff_who_start_one_round_are_both_told_that_it_started(floor_staff, owner, club):
    night = plan(owner, club[0][:4], [])
    pages = [open_page(who, reverse("seating:night", args=[night["id"]])) for who in (floor_staff, owner)]
    assert ["The round has started." in page.send_to("seating:night").text for page in pages] == [True, True]
    assert [bool(round_["started_at"]) for round_ in read(owner, night)["rounds"]] == [True, False, False]


def test_a_late_arrival_is_not_undone_by_a_colleagues_open_form(floor_staff, owner, club):
    night = plan(owner, club[0][:4], [])
    page = open_page(owner, reverse("seating:change", args=[night["id"]]))
    change_on_page(floor_staff, night, players=club[0][:5])
    assert "Joined while the form was open, and kept: Player 4." in page.send(name="Saturday").text
    saved = read(owner, night)
    assert (saved["name"], sorted(saved["players"])) == ("Saturday", sorted(club[0][:5]))


def test_the_pages_search_for_a_seating_outside_their_transaction(floor_staff, club, monkeypatch):
    search, depths = plans.mixed_rounds, []

    def watched(*args, **kwargs):
        depths.append(len(connection.atomic_blocks))
        return search(*args, **kwargs)

    monkeypatch.setattr(plans, "mixed_rounds", watched)
    everyone = [str(pk) for pk in Player.objects.values_list("pk", flat=True)]
    open_page(floor_staff, reverse("seating:new")).send(players=everyone)
    night = Night.objects.get()
    change_on_page(floor_staff, {"id": night.pk}, round_count=4)
    floor_staff.browser.post(
        reverse("seating:night", args=[night.pk]), {"version": 1, "draw": "", "visit": "a"}
    )
    assert depths == [len(connection.atomic_blocks)] * 3
    assert (Night.objects.get().version, night.rounds.count()) == (2, 4)
