from collections import Counter

import pytest
from django.urls import reverse

from tests.conftest import tsumo
from tests.scoring.nights.director import act, fours, plan, play_round, read, start
from tests.support.pages import open_page
from tests.support.tags import assert_each_changes_the_tag


def standings(staff, night):
    return staff.read(f"nights/{night['id']}/standings/")["results"]


def ids(rows):
    return [row["player"]["id"] for row in rows]


def after_one_round(staff, club, *tables, **body):
    """Each table ends with these nets, East first. Returns the night, and its players table by table."""
    night, results = plan(staff, club[0][: 4 * len(tables)], club[1], **body), iter(tables)
    return night, [
        player for four in fours(play_round(staff, night, lambda _: next(results))) for player in four
    ]


def final_of(staff, night):
    return fours(read(staff, night)["rounds"][-1])


def test_a_tournament_of_24_with_four_rounds_and_a_final_of_eight(owner, club):
    players, tables = club
    night = plan(
        owner, players, tables, round_count=4, final_size=8, prizes=["Cup", "Tea"], best_hand_prize="Tiles"
    )
    totals = Counter()

    def by_strength(four):
        strengths = [2 ** players.index(player) // 64 + players.index(player) for player in four]
        nets = [4 * strength - sum(strengths) for strength in strengths]
        totals.update(dict(zip(four, nets, strict=True)))
        return nets

    for _round in range(4):
        play_round(owner, night, by_strength)
    seeds = sorted(totals, key=totals.get, reverse=True)
    assert ids(standings(owner, night)) == seeds
    assert owner.get(f"nights/{night['id']}/podium/").json()["code"] == "results_awaited"

    cut = act(owner, night, "cut", size=8, carry_over="half").json()
    assert (cut["round_count"], cut["repeats"], cut["finalists"]) == (5, 0, seeds[:8])
    assert final_of(owner, night) == [seeds[:4], seeds[4:8]]

    top, second = act(owner, night, "start").json()["rounds"][4]["sittings"]
    collapse = {"outcome": "manual", "net": {"E": -1_000_000, "N": 1_000_000}}
    owner.write(owner.play({"id": top["match"], "version": 0}, collapse), "finish")
    owner.write(owner.play({"id": second["match"], "version": 0}, tsumo("S")), "finish")
    rows = standings(owner, night)
    assert (ids(rows)[0], ids(rows)[7], ids(rows)[8:]) == (seeds[3], seeds[0], seeds[8:])
    assert rows[7]["points"] == totals[seeds[0]] / 2 - 1_000_000 < rows[8]["points"]

    podium = owner.read(f"nights/{night['id']}/podium/")
    assert [award["prizes"] for award in podium["awards"]] == [["Cup"], ["Tea"], []]
    assert podium["best_hand"]["player"]["id"] == seeds[5]
    assert act(owner, night, "cut", size=4).json()["code"] == "final_started"


@pytest.mark.parametrize(("carry_over", "points"), [("whole", 31), ("half", 15.5), ("none", 0)])
def test_points_carry_over_as_staff_choose(owner, club, carry_over, points):
    night, players = after_one_round(owner, club, [31, 10, -11, -30], [20, 5, -5, -20])
    act(owner, night, "cut", size=4, carry_over=carry_over)
    rows = {row["player"]["id"]: row for row in standings(owner, night)}
    assert (rows[players[0]]["points"], rows[players[6]]["points"], rows[players[6]]["rank"]) == (
        points,
        -5,
        5,
    )


def test_snake_seeding_and_taking_the_cut_back(owner, club):
    night, _players = after_one_round(owner, club, [31, 10, -11, -30], [20, 5, -5, -20])
    seeds = ids(standings(owner, night))
    act(owner, night, "cut", size=8, seeding="snake", rounds=2)
    first = read(owner, night)["rounds"][1]
    assert [[seeds.index(player) + 1 for player in four] for four in fours(first)] == [
        [1, 4, 5, 8],
        [2, 3, 6, 7],
    ]
    assert owner.patch(f"nights/{night['id']}/", {"name": "Cup"}).json()["rounds"][1] == first
    assert owner.patch(f"nights/{night['id']}/", {"players": seeds[1:]}).json()["code"] == "finalist_needed"
    owner.delete(f"nights/{night['id']}/cut/")
    assert (read(owner, night)["finalists"], read(owner, night)["round_count"]) == ([], 1)


def test_a_tie_at_the_cut_waits_for_staff_and_so_does_one_for_a_leavers_place(owner, club):
    night, players = after_one_round(owner, club, [30, 0, 0, -30], [20, 10, 0, -30])
    tied = {players[1], players[2], players[6]}
    refusal = act(owner, night, "cut", size=4).json()
    assert (refusal["code"], set(refusal["tied"]), refusal["places"]) == ("tie_at_cut", tied, 1)
    assert act(owner, night, "cut", size=4, chosen=[players[3]]).json()["code"] == "tie_at_cut"

    asked = open_page(owner, reverse("seating:final", args=[night["id"]])).send(size=4)
    assert "level at the cut" in asked.text
    assert "+30" in asked.text  # Each player's net is shown, for staff to decide by.
    asked.send(chosen=players[6])
    assert final_of(owner, night) == [[players[0], players[4], players[5], players[6]]]

    refusal = act(owner, night, "withdraw-finalist", player=players[0]).json()
    assert (set(refusal["tied"]), players[0] in read(owner, night)["players"]) == (tied - {players[6]}, True)
    act(owner, night, "withdraw-finalist", player=players[0], chosen=[players[2]])
    assert final_of(owner, night) == [[players[4], players[5], players[6], players[2]]]
    assert ids(standings(owner, night))[4] == players[0]


def test_the_seasons_formula_tie_breaks_and_tonights_penalties_apply(owner, club, season):
    owner.patch(f"seasons/{season.pk}/", {"rank_points": [4, 2, 1, 0], "tie_breaks": ["net"]})
    night, players = after_one_round(owner, club, [31, 10, -11, -30], [20, 5, -5, -20], season=str(season.pk))
    owner.create("adjustments/", season=str(season.pk), player=players[0], points=-3.5, reason="Late")
    rows = standings(owner, night)
    assert [(players.index(row["player"]["id"]), row["points"]) for row in rows[:6]] == [
        (4, 4), (1, 2), (5, 2), (6, 1), (2, 1), (0, 0.5),
    ]  # fmt: skip


@pytest.mark.parametrize("is_friendly", [True, False])
def test_a_nights_standings_answer_304_until_they_change(owner, club, season, is_friendly):
    terms = {"season": None if is_friendly else str(season.pk)}
    night, players = after_one_round(owner, club, [31, 10, -11, -30], [20, 5, -5, -20], **terms)
    match = read(owner, night)["rounds"][0]["sittings"][0]["match"]
    changes = [
        lambda: owner.patch(f"players/{players[0]}/", {"name": "Ara"}),
        lambda: act(owner, night, "cut", size=4, carry_over="half"),
        lambda: owner.delete(f"nights/{night['id']}/cut/"),
        lambda: act(owner, night, "cut", size=4),
        lambda: act(owner, night, "withdraw-finalist", player=players[0]),
        lambda: play_round(owner, night, lambda _: [3, 1, -1, -3]),
        lambda: owner.write(owner.read(f"matches/{match}/"), "void", reason="Misdealt"),
    ]
    if not is_friendly:
        changes.append(
            lambda: owner.create("adjustments/", **terms, player=players[5], points=-1, reason="Late")
        )
    assert_each_changes_the_tag(owner, f"nights/{night['id']}/standings/", *changes)


def test_a_penalty_that_would_change_the_finalists_is_pointed_out(owner, club, season):
    night, players = after_one_round(owner, club, [31, 10, -11, -30], [20, 5, -5, -20], season=str(season.pk))
    assert act(owner, night, "cut", size=4).json()["warnings"] == []
    owner.create("adjustments/", season=str(season.pk), player=players[5], points=-11, reason="Late")
    assert read(owner, night)["warnings"] == [
        "The standings have changed since the cut. Seat the final again."
    ]


def test_level_winners_share_their_prizes(owner, club):
    night, _players = after_one_round(owner, club, [10, 10, 0, -20], round_count=1, prizes=["A", "B", "C"])
    awards = owner.read(f"nights/{night['id']}/podium/")["awards"]
    assert [award["prizes"] for award in awards] == [["A", "B"], ["A", "B"], ["C"]]


def test_a_cut_waits_for_results_and_needs_whole_tables(owner, club):
    night = plan(owner, club[0][:8], club[1])
    assert act(owner, night, "cut", size=4).json()["code"] == "too_few_results"
    assert list(act(owner, night, "cut", size=6).json()["errors"]) == ["size"]
    start(owner, night)
    assert act(owner, night, "cut", size=4).json()["detail"] == "Wait for the results of: T0, T1."


def test_cards_and_slips_name_each_players_table_and_wind(owner, club):
    night = plan(owner, club[0][:5], club[1], round_count=2)
    first = night["rounds"][0]
    names = [player["name"] for player in first["sittings"][0]["players"]]
    cards = open_page(owner, reverse("seating:cards", args=[night["id"]])).text
    assert f"{names[2]} Round 1 T0 West Round 2" in cards
    assert f"{first['sitting_out'][0]['name']} Round 1 Sitting out" in cards
    slips = open_page(owner, reverse("seating:slips", args=[night["id"]])).text
    assert f"Round 1 · T0 Player Final total Signature East {names[0]} South {names[1]}" in slips
