from datetime import timedelta
from uuid import uuid4

import pytest
from django.core.management import call_command
from django.utils import timezone

from parlour.members.models import Player
from scoring.matches.models import Entry, Match
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, totals, tsumo

DRAW = {"outcome": "draw"}


@pytest.fixture(autouse=True)
def _the_audit_agrees(db):
    yield
    call_command("audit")


@pytest.fixture
def ids(players):
    return [str(player.pk) for player in players]


@pytest.fixture
def three_deals(tablet, match):
    """South wins thrice, so Jun, Hana and Leo each win 40, and Leo is to deal."""
    match = tablet.play(match, *[tsumo("S")] * 3)
    assert totals(match) == [1960, 2010, 2010, 2020]
    return match


@pytest.fixture
def played_out(tablet, table, players):
    return tablet.play(tablet.start(table, players, rules={"rounds": 1}), *[tsumo("S")] * 4)


@pytest.fixture
def guest(db):
    return str(Player.objects.create(name="Guest").pk)


def deal_route(match, index, action):
    return f"deals/{match['deals'][index]['id']}/{action}"


def dealers(match):
    return [deal["seats"]["E"] for deal in match["deals"]] + [match["seats"]["E"]]


def code_of(response):
    return response.status_code, response.json()["code"]


class TestUndoAndFinish:
    def test_undo_takes_back_one_deal_at_a_time(self, tablet, three_deals, ids):
        match = tablet.write(tablet.write(three_deals, "undo"), "undo")

        assert (totals(match), dealers(match), match["version"]) == ([1980, 2040, 1990, 1990], ids[:2], 5)

    def test_there_may_be_nothing_to_undo(self, tablet, match):
        assert code_of(tablet.send(match, "undo")) == (409, "nothing_to_undo")

    def test_undoing_the_deal_that_ended_the_match_reopens_it(self, tablet, played_out):
        match = tablet.write(played_out, "undo")

        assert (match["status"], match["ended_at"], len(match["deals"])) == ("playing", None, 3)

    def test_reopening_needs_a_free_table(self, tablet, owner, table, players, played_out):
        tablet.start(table, players)
        assert code_of(tablet.send(played_out, "undo")) == (409, "table_busy")

        moved = owner.write(played_out, "move", table=str(add_table(name="Table 2").pk))
        assert owner.write(moved, "undo")["status"] == "playing"

    def test_an_early_finish_can_be_taken_back(self, tablet, three_deals):
        finished = tablet.write(three_deals, "finish")
        assert (finished["status"], finished["ended_by"]) == ("finished", "players")
        assert code_of(tablet.send(finished, "finish")) == (409, "match_finished")

        resumed = tablet.write(finished, "resume")
        assert (resumed["status"], resumed["deals"]) == ("playing", three_deals["deals"])
        assert code_of(tablet.send(resumed, "resume")) == (409, "match_not_finished")

    def test_a_match_played_to_its_end_cannot_be_resumed(self, tablet, played_out):
        assert code_of(tablet.send(played_out, "resume")) == (409, "match_played_out")

    def test_after_an_hour_only_staff_change_a_match(self, tablet, floor_staff, three_deals):
        finish = {"id": str(uuid4())}
        finished = tablet.write(three_deals, "finish", **finish)
        Match.objects.update(ended_at=timezone.now() - timedelta(minutes=61))

        assert code_of(tablet.send(finished, "undo")) == (403, "match_closed")
        assert tablet.send(three_deals, "finish", **finish).status_code == 200
        assert floor_staff.write(finished, "undo")["status"] == "playing"

    def test_a_void_match_stays_on_record_and_frees_its_table(self, owner, table, players, three_deals):
        assert owner.send(three_deals, "void?dry_run=true").json()["status"] == "void"
        void = owner.write(three_deals, "void", reason="Only a lesson")

        assert void["void_reason"] == "Only a lesson"
        assert (void["status"], len(void["deals"])) == ("void", 3)
        assert code_of(owner.send(void, "undo")) == (409, "match_void")
        assert owner.start(table, players)["status"] == "playing"


class TestDeals:
    def test_correcting_an_old_deal_changes_payments_and_rotates_nothing(self, tablet, three_deals):
        match = tablet.write(
            three_deals, deal_route(three_deals, 0, "correct"), reason="East won", **tsumo("E")
        )

        assert totals(match) == [2040, 1950, 2000, 2010]
        assert dealers(match) == dealers(three_deals)
        assert [deal["id"] for deal in match["deals"]] == [deal["id"] for deal in three_deals["deals"]]
        assert [deal["corrected"] for deal in match["deals"]] == [True, False, False]

    def test_correcting_the_last_deal_sets_the_dealer_anew_and_can_reopen(self, tablet, played_out, ids):
        match = tablet.write(played_out, deal_route(played_out, -1, "correct"), **tsumo("E"))

        assert (match["status"], match["seats"]["E"], match["repeats"]) == ("playing", ids[3], 1)

    def test_a_correction_does_not_take_back_an_early_finish(self, tablet, three_deals):
        finished = tablet.write(three_deals, "finish")

        assert tablet.write(finished, deal_route(finished, -1, "correct"), **DRAW)["status"] == "finished"

    def test_nor_does_one_that_ran_the_rounds_out_and_is_corrected_back(self, tablet, played_out):
        correct = deal_route(played_out, -1, "correct")
        match = tablet.write(tablet.write(played_out, correct, **DRAW), "finish")

        match = tablet.write(tablet.write(match, correct, **tsumo("S")), correct, **DRAW)

        assert match["ended_by"] == "players"

    def test_the_same_correction_of_another_deal_is_no_retry(self, tablet, three_deals):
        correction = {"id": str(uuid4()), **DRAW}
        match = tablet.write(three_deals, deal_route(three_deals, 0, "correct"), **correction)

        assert code_of(tablet.send(match, deal_route(match, 1, "correct"), **correction)) == (
            409,
            "id_reused",
        )

    def test_a_struck_deal_leaves_the_others_their_dealers(self, tablet, three_deals, ids):
        strike = deal_route(three_deals, 1, "strike")
        match = tablet.write(three_deals, strike)

        assert (totals(match), dealers(match)) == ([1970, 2030, 1970, 2030], [ids[0], ids[2], ids[3]])
        assert code_of(tablet.send(match, strike)) == (409, "no_such_deal")

    def test_a_deal_that_was_never_in_the_match_is_not_found(self, tablet, three_deals):
        assert code_of(tablet.send(three_deals, f"deals/{uuid4()}/correct", **DRAW)) == (404, "no_such_deal")

    def test_a_forgotten_deal_goes_in_under_the_dealer_of_its_time(self, tablet, three_deals, ids):
        match = tablet.write(three_deals, "insert", after=three_deals["deals"][0]["id"], **tsumo("E"))

        assert totals(match) == [1940, 2070, 1990, 2000]
        assert dealers(match) == [ids[0], ids[1], ids[1], ids[2], ids[3]]

    def test_a_forgotten_deal_may_come_first_and_name_its_dealer(self, tablet, three_deals, ids):
        match = tablet.write(three_deals, "insert", after=None, round_wind="S", dealer=ids[2], **DRAW)

        assert (match["deals"][0]["round_wind"], dealers(match)) == ("S", [ids[2], *ids])

    def test_a_dry_run_shows_the_effect_and_stores_nothing(self, tablet, three_deals):
        route = deal_route(three_deals, 0, "strike")

        preview = tablet.send(three_deals, f"{route}?dry_run=true")

        assert (preview.status_code, Entry.objects.count()) == (200, 3)
        assert totals(preview.json()) == totals(tablet.write(three_deals, route))

    def test_a_misspelt_dry_run_is_refused_rather_than_stored(self, tablet, three_deals):
        problem = tablet.send(three_deals, "undo?dryrun=true").json()

        assert (problem["code"], list(problem["errors"])) == ("unknown_field", ["dryrun"])
        assert Entry.objects.count() == 3


class TestRotatingLaterDeals:
    def test_a_forgotten_deal_moves_the_next_one_to_its_true_dealer(self, tablet, match, ids):
        match = tablet.play(match, tsumo("S", 40))
        forgotten = {"after": None, **tsumo("S", 20)}
        assert totals(tablet.send(match, "insert?dry_run=true", **forgotten).json()) == [
            1880,
            2240,
            1940,
            1940,
        ]

        match = tablet.write(match, "insert", rotate_later=True, **forgotten)

        assert totals(match) == [1880, 2320, 1900, 1900]
        assert (dealers(match), match["repeats"]) == ([ids[0], ids[1], ids[1]], 1)
        assert match["deals"][1]["entered"] == tsumo("E", 40)

    def test_every_role_and_hand_stays_with_its_player(self, tablet, match):
        match = tablet.play(match, WORKED_DEAL | {"liable": "W"}, {"outcome": "false_win", "offender": "S"})

        match = tablet.write(match, "insert", after=None, rotate_later=True, **tsumo("N"))

        hands = {"E": {"points": 42, "fan": 2}, "S": {"points": 8}, "N": {"points": 4}}
        assert [deal["entered"] for deal in match["deals"][1:]] == [
            {"outcome": "ron", "winner": "E", "discarder": "W", "liable": "S", "hands": hands},
            {"outcome": "false_win", "offender": "S"},
        ]

    def test_a_correction_that_keeps_the_dealer_can_reopen_the_match(self, tablet, played_out, ids):
        match = tablet.write(played_out, deal_route(played_out, 2, "correct"), rotate_later=True, **DRAW)

        # Mina's win, entered as South's under Leo, is now West's under Hana.
        assert (match["status"], dealers(match)) == ("playing", [ids[0], ids[1], ids[2], ids[2], ids[3]])
        assert totals(match) == [2010, 2010, 2010, 1970]

    def test_the_deal_after_a_struck_one_takes_its_place(self, tablet, three_deals, ids):
        match = tablet.write(three_deals, deal_route(three_deals, 0, "strike"), rotate_later=True)

        assert (totals(match), dealers(match)) == ([1970, 1970, 2030, 2030], ids[:3])

    def test_a_deal_cannot_be_pushed_past_the_last_round(self, tablet, table, players):
        match = tablet.start(table, players, rules={"rounds": 1})
        match = tablet.play(match, DRAW, *[tsumo("W")] * 4)

        refused = tablet.send(match, deal_route(match, 0, "correct"), rotate_later=True, **tsumo("N"))

        assert code_of(refused) == (409, "rotated_past_end")

    def test_a_hand_that_its_new_wind_cannot_hold_names_its_deal(self, tablet, match):
        match = tablet.play(match, tsumo("E") | {"hands": {"E": {"items": {"heavenly": 1}}}})

        refused = tablet.send(match, "insert", after=None, rotate_later=True, **tsumo("S")).json()

        assert (refused["code"], refused["detail"][:6]) == ("rotated_hand_illegal", "Deal 1")


class TestSeats:
    def test_the_dealer_and_round_can_be_set(self, tablet, three_deals, ids):
        match = tablet.write(three_deals, "dealer", round_wind="W", dealer=ids[1], repeats=2)

        assert (match["round_wind"], match["seats"]["E"], match["repeats"]) == ("W", ids[1], 2)
        assert totals(match) == totals(three_deals)

    def test_the_round_must_be_within_the_match(self, tablet, played_out, ids):
        assert code_of(tablet.send(played_out, "dealer", round_wind="S", dealer=ids[0])) == (
            409,
            "no_such_round",
        )

    def test_a_swap_gives_the_nets_since_then_to_the_other_player(self, tablet, three_deals, ids):
        match = tablet.write(
            three_deals, "swap", players=[ids[0], ids[3]], since=three_deals["deals"][1]["id"]
        )

        assert totals(match) == [2010, 2010, 2010, 1970]
        assert dealers(match) == [ids[0], ids[1], ids[2], ids[0]]

    def test_a_substitute_takes_over_the_total_but_not_the_result(self, tablet, three_deals, ids, guest):
        since = three_deals["deals"][2]["id"]

        match = tablet.write(three_deals, "substitute", leaving=ids[2], joining=guest, since=since)

        seat = match["players"][2]
        assert (seat["id"], seat["total"], seat["starter"], seat["credited"]) == (guest, 2010, ids[2], ids[2])
        assert [guest in deal["seats"].values() for deal in match["deals"]] == [False, False, True]
        assert [player["id"] for player in match["former_players"]] == [ids[2]]
        assert len(tablet.read(f"matches/?player={guest}")["results"]) == 1

    def test_every_screen_has_one_label_that_says_whose_result_it_is(self, owner, match, ids, guest):
        match = owner.write(match, "substitute", leaving=ids[1], joining=guest)
        on_the_floor = owner.read("floor/")["tables"][0]["match"]
        match = owner.write(match, "finish")

        for screen in (match, on_the_floor, owner.read("floor/results/")["results"][0]):
            assert [seat["seat_label"] for seat in screen["players"]][:2] == ["Mina", "Guest (for Jun)"]
        assert "Guest (for Jun)" in owner.browser.get("/").text
        assert owner.write(match, "credit", player=guest)["players"][1]["seat_label"] == "Guest"

    def test_staff_alone_give_the_result_to_a_substitute(self, tablet, owner, match, ids, guest):
        change = {"leaving": ids[0], "joining": guest, "takes_result": True}
        assert tablet.send(match, "substitute", **change).status_code == 403

        match = owner.write(match, "substitute", **change)
        assert match["players"][0]["credited"] == guest
        assert owner.write(match, "credit", player=ids[0])["players"][0]["credited"] == ids[0]

    def test_nobody_holds_two_seats_of_one_match(self, tablet, match, ids, guest):
        match = tablet.write(match, "substitute", leaving=ids[0], joining=guest)

        for joining in (ids[0], ids[2]):
            refused = tablet.send(match, "substitute", leaving=ids[1], joining=joining)
            assert code_of(refused) == (409, "already_seated")
        assert tablet.write(match, "substitute", leaving=guest, joining=ids[0])["seats"]["E"] == ids[0]

    def test_a_substitute_must_exist(self, tablet, match, ids):
        refused = tablet.send(match, "substitute", leaving=ids[0], joining=str(uuid4()))

        assert code_of(refused) == (400, "unknown_player")

    def test_a_moved_match_keeps_its_rules_and_its_old_tablet_can_retry(self, tablet, match):
        move = {"id": str(uuid4()), "table": str(add_table(name="Table 2", preset="classical").pk)}

        moved = tablet.write(match, "move", **move)

        assert (moved["table"]["name"], moved["rules"]) == ("Table 2", match["rules"])
        assert tablet.send(match, "move", **move).status_code == 200
        assert tablet.send(moved, "finish").status_code == 403


class TestClock:
    @pytest.fixture
    def out_of_time(self, tablet, table, players, monkeypatch):
        match = tablet.start(table, players, minutes=50)
        later = timezone.now() + timedelta(minutes=51)
        monkeypatch.setattr(timezone, "now", lambda: later)
        return match

    def test_the_deal_in_play_is_the_last(self, tablet, out_of_time):
        assert tablet.play(out_of_time, DRAW)["ended_by"] == "time"

    def test_a_deal_played_in_time_but_sent_late_ends_nothing(self, tablet, out_of_time):
        assert (
            tablet.play(out_of_time, DRAW | {"played_at": out_of_time["started_at"]})["status"] == "playing"
        )

    def test_more_time_reopens_the_match(self, tablet, owner, out_of_time):
        match = owner.write(tablet.play(out_of_time, DRAW), "extend", minutes=10)

        assert match["minutes"] == 50
        assert tablet.play(match, DRAW)["status"] == "playing"

    def test_a_match_without_a_clock_gets_no_more_time(self, owner, match):
        assert match["minutes"] is None
        assert code_of(owner.send(match, "extend", minutes=10)) == (409, "no_clock")


def test_the_history_says_who_changed_what_and_why(tablet, member, match):
    match = tablet.play(match, WORKED_DEAL, DRAW)
    match = member.write(match, deal_route(match, 0, "correct"), reason="It was a tsumo", **tsumo("S"))
    tablet.write(match, "undo")

    *_, correction, undo = member.read(f"matches/{match['id']}/history/")["results"]

    assert (correction["by"], correction["reason"]) == ("Mina", "It was a tsumo")
    assert (correction["before"], correction["entered"]) == (WORKED_DEAL, tsumo("S"))
    assert correction["change"] == [-20, -600, -26, 646]
    assert (undo["by"], undo["deal"], undo["before"]) == ("The table's tablet", match["deals"][1]["id"], DRAW)


def test_no_later_entry_alters_a_line_of_the_history(tablet, match, ids, guest):
    match = tablet.play(match, WORKED_DEAL, DRAW, tsumo("N"))
    match = tablet.write(match, deal_route(match, 0, "correct"), **WORKED_DEAL | {"discarder": "W"})
    match = tablet.write(tablet.write(match, "undo"), deal_route(match, 1, "strike"))
    path, first = f"matches/{match['id']}/history/", match["deals"][0]["id"]
    history = tablet.read(path)["results"]

    match = tablet.write(match, "swap", players=ids[2:], since=first)
    match = tablet.write(match, "substitute", leaving=ids[1], joining=guest, since=first)
    tablet.write(match, "insert", after=None, rotate_later=True, **tsumo("S"))

    assert tablet.read(path)["results"][:6] == history
    assert [(line["turn"]["passes"], line["turn"]["repeats"]) for line in history[3:]] == [
        (0, 0),
        (1, 1),
        (1, 0),
    ]
    assert list(history[4]["turn"]["seats"].values()) == [*ids[1:], ids[0]]
    assert history[3]["seat_labels"] == ["Mina", "Jun", "Hana", "Leo"]
