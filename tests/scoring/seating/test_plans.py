from collections import Counter
from itertools import combinations
from math import ceil

import pytest

from scoring.seating.designs import design
from scoring.seating.finals import final_rounds
from scoring.seating.layouts import table_sizes
from scoring.seating.plans import mixed_rounds, standings_round
from scoring.seating.rounds import count_repeats, seated

PROMISED = "16x5 20x5 24x7 28x9 32x9 36x9 40x13 44x11 48x9 52x13 56x9 60x9 64x9".split()  # noqa: SIM905


def nobody_meets_twice(rounds):
    pairs = [frozenset(pair) for tables in rounds for table in tables for pair in combinations(table, 2)]
    return len(pairs) == len(set(pairs))


def keeps_players_moving(rounds):
    visits = Counter((player, at) for tables in rounds for at, table in enumerate(tables) for player in table)
    return max(visits.values()) <= ceil(len(rounds) / len(rounds[0])) + 1


def widest_wind_gap(rounds):
    had = Counter(seat for tables in rounds for table in tables for seat in enumerate(table))
    counts = ([had[wind, player] for wind in range(4)] for _, player in had)
    return max(max(winds) - min(winds) for winds in counts)


@pytest.mark.parametrize("size", PROMISED)
def test_nobody_meets_twice_at_the_promised_sizes(size):
    players, rounds = map(int, size.split("x"))
    plan = mixed_rounds(range(players), rounds)
    assert len(plan) == rounds
    assert all(sorted(seated(tables)) == list(range(players)) for tables in plan)
    assert all(len(table) == 4 for tables in plan for table in tables)
    assert nobody_meets_twice(plan)
    assert widest_wind_gap(plan) <= 1
    assert keeps_players_moving(plan)


@pytest.mark.parametrize("players", range(4, 104, 4))
def test_every_construction_is_free_of_repeats(players):
    rounds = design(players)
    assert all(sorted(seated(tables)) == list(range(players)) for tables in rounds)
    assert nobody_meets_twice(rounds)


@pytest.mark.parametrize(("players", "rounds"), [(5, 7), (7, 4), (13, 6), (22, 5), (35, 8), (199, 30)])
def test_sit_outs_and_winds_are_shared_evenly(players, rounds):
    plan = mixed_rounds(range(players), rounds)
    assert all(len(set(seated(tables))) == players - players % 4 for tables in plan)
    matches = Counter(player for tables in plan for player in seated(tables))
    assert len(matches) == players
    assert max(matches.values()) - min(matches.values()) <= 1
    assert keeps_players_moving(plan)
    assert widest_wind_gap(plan) <= 1


@pytest.mark.parametrize(("players", "rounds"), [(18, 4), (21, 5), (26, 6), (30, 7), (50, 10)])
def test_search_avoids_repeats_at_other_counts(players, rounds):
    assert nobody_meets_twice(mixed_rounds(range(players), rounds))


def test_repeats_that_cannot_be_avoided_are_counted():
    assert count_repeats(mixed_rounds(range(4), 3)) == 12
    assert count_repeats(mixed_rounds(range(8), 2)) == 4


def test_a_seed_gives_one_plan():
    assert mixed_rounds(range(22), 5, seed=7) == mixed_rounds(range(22), 5, seed=7)
    assert mixed_rounds(range(22), 5, seed=7) != mixed_rounds(range(22), 5, seed=8)


def test_an_arrival_takes_a_leavers_places_and_nobody_else_moves():
    plan = mixed_rounds(range(16), 5)
    rest = mixed_rounds(range(1, 17), 3, played=plan[:2], draft=plan[2:])
    assert nobody_meets_twice(plan[:2] + rest)
    for before, after in zip(plan[2:], rest, strict=True):
        assert {frozenset(player or 16 for player in table) for table in before} == set(map(frozenset, after))


def test_four_leave_and_the_rest_still_meet_strangers():
    plan = mixed_rounds(range(24), 4)
    rest = mixed_rounds(range(20), 2, played=plan[:2], draft=plan[2:])
    assert all(sorted(seated(tables)) == list(range(20)) for tables in rest)
    assert nobody_meets_twice(plan[:2] + rest)


def test_a_late_arrival_does_not_sit_out():
    plan = mixed_rounds(range(16), 4)
    rest = mixed_rounds(range(17), 2, played=plan[:2], draft=plan[2:])
    assert all(16 in seated(tables) for tables in rest)


def test_by_standings_neighbours_share_a_table():
    assert list(map(set, standings_round([7, 6, 5, 4, 3, 2, 1, 0]))) == [{7, 6, 5, 4}, {3, 2, 1, 0}]


def test_by_standings_passes_over_those_who_have_met():
    first = standings_round(range(32))
    second = standings_round(range(32), played=[first])
    assert 0 in second[0]
    # Four strangers come from four of the first round's tables, and need come from no further apart.
    assert all(max(table) - min(table) < 16 for table in second)
    assert nobody_meets_twice([first, second])


def test_by_standings_still_seats_everyone_when_repeats_are_forced():
    first = standings_round(range(8))
    second = standings_round(range(8), played=[first])
    assert sorted(seated(second)) == list(range(8))
    assert count_repeats([first, second]) == 4


@pytest.mark.parametrize(("players", "rounds"), [(8, 6), (8, 8), (20, 30), (32, 8), (60, 30)])
def test_nobody_stays_at_one_table(players, rounds):
    assert keeps_players_moving(mixed_rounds(range(players), rounds))


@pytest.mark.parametrize(
    ("players", "tables", "odd_size", "sizes"),
    [
        (18, None, 4, "4444"),
        (18, None, 5, "5544"),
        (18, None, 3, "44433"),
        (18, 4, 3, "4444"),
        (20, 4, 4, "4444"),
        (22, 4, 5, "5555"),
        (5, None, 3, "4"),
        (6, None, 3, "33"),
        (7, None, 5, "5"),
    ],
)
def test_a_layout_seats_as_many_as_it_can(players, tables, odd_size, sizes):
    assert table_sizes(players, tables=tables, odd_size=odd_size) == list(map(int, sizes))


@pytest.mark.parametrize("layout", [[5, 5, 4, 4], [4, 4, 4, 3, 3], [4, 4, 4]], ids=str)
def test_any_layout_is_filled_and_sit_outs_take_turns(layout):
    plan = mixed_rounds(range(18), 2, layout=layout)
    plan.append(standings_round(range(18), played=plan, layout=layout))
    assert all(sorted(map(len, tables), reverse=True) == layout for tables in plan)
    assert all(len(set(seated(tables))) == sum(layout) for tables in plan)
    assert Counter(seated([seated(tables) for tables in plan])) == dict.fromkeys(range(18), sum(layout) // 6)


@pytest.mark.parametrize(
    ("layout", "share"), [([5, 4, 4, 4], 2), ([4, 4, 4, 3, 3], 2), ([5, 5, 4, 4], 3)], ids=str
)
def test_nobody_gets_more_than_their_share_of_tables_of_three_or_five(layout, share):
    plan = mixed_rounds(range(sum(layout)), 4, layout=layout)
    turns = Counter(player for tables in plan for table in tables if len(table) != 4 for player in table)
    assert max(turns.values()) == share


def test_a_final_seats_the_best_together_or_spreads_them():
    assert final_rounds(range(1, 9), 1, snake=False) == [[[1, 2, 3, 4], [5, 6, 7, 8]]]
    assert final_rounds(range(1, 9), 2, snake=True) == [
        [[1, 4, 5, 8], [2, 3, 6, 7]],
        [[4, 5, 8, 1], [3, 6, 7, 2]],
    ]
