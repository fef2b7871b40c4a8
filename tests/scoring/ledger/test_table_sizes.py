"""The ledger by itself, with two to six players and deals that are only typed nets."""

from dataclasses import dataclass, replace
from datetime import UTC, datetime
from functools import reduce
from random import Random
from types import SimpleNamespace

import pytest

from scoring.ledger.entry import Entry, Kind
from scoring.ledger.errors import ForbiddenNowError
from scoring.ledger.fold import apply_entry
from scoring.ledger.state import Ending, MatchState

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
SIZES = [2, 3, 4, 5, 6]


@dataclass
class Match:
    opening: MatchState
    state: MatchState
    stored: list

    def write(self, kind, target=None, **entered):
        scores = {}

        def as_typed(deal):
            result, stays = {"net": deal.entered.get("net", {})}, deal.entered.get("dealer_stays", False)
            return scores.setdefault(
                deal.id, {"entered": deal.entered, "result": result, "dealer_stays": stays}
            )

        entry = Entry(str(len(self.stored)), kind, NOON, entered, target)
        self.state = apply_entry(self.state, entry, as_typed)
        self.stored.append(replace(entry, scores=scores))
        return self

    def pass_the_deal(self, times):
        for _ in range(times):
            self.write(Kind.DEAL)
        return self

    @property
    def line(self):
        """Who is seated from East on, and who waits."""
        seating, progress = self.state.seating, self.state.progress
        return "".join(seating.seats(progress).values), "".join(seating.waiting(progress))


def start(size, **changes):
    settings = {"starting_stack": 100, "rounds": 2, "max_repeats": None, "ends_below_zero": False} | changes
    rules = SimpleNamespace(settings=SimpleNamespace(**settings))
    opening = MatchState.opening(rules, "table", tuple("ABCDEF"[:size]), None)
    return Match(opening, opening, [])


@pytest.mark.parametrize(
    ("size", "passes", "line"),
    [
        (2, 1, ("BA", "")),
        (3, 2, ("CAB", "")),
        (4, 5, ("BCDA", "")),
        (5, 2, ("CDEA", "B")),
        (6, 0, ("ABCD", "EF")),
        (6, 1, ("BCDE", "FA")),
    ],
)
def test_the_dealer_goes_to_the_end_of_the_line(size, passes, line):
    assert start(size).pass_the_deal(passes).line == line


@pytest.mark.parametrize("size", SIZES)
def test_a_round_has_one_pass_for_each_player(size):
    match = start(size).pass_the_deal(size - 1)
    assert (match.state.progress.round_wind, match.state.progress.number_in_round) == ("E", size)
    assert match.pass_the_deal(1).state.progress.round_wind == "S"
    assert match.pass_the_deal(size - 1).state.ended_by is None
    assert match.pass_the_deal(1).state.ended_by is Ending.ROUNDS


@pytest.mark.parametrize("size", SIZES)
def test_a_deal_says_whether_the_dealer_stays(size):
    match = start(size, max_repeats=1)
    assert match.write(Kind.DEAL, dealer_stays=True).line[0][0] == "A"
    assert match.write(Kind.DEAL, dealer_stays=True).line[0][0] == "B"


@pytest.mark.parametrize("size", SIZES)
def test_the_last_player_can_be_named_as_dealer(size):
    last = "ABCDEF"[size - 1]
    match = start(size).write(Kind.DEALER, round_wind="S", dealer=last)
    assert (match.state.progress.passes, match.line[0][:2]) == (2 * size - 1, f"{last}A")


def test_a_waiting_player_neither_pays_nor_receives():
    match = start(5).pass_the_deal(2).write(Kind.DEAL, net={"E": 60, "S": -10, "W": -20, "N": -30})
    assert match.state.totals == (70, 100, 160, 90, 80)


def test_a_swap_with_a_waiting_player_hands_over_the_nets():
    match = start(5).write(Kind.DEAL, net={"E": 5, "S": -5}).write(Kind.SWAP, "0", players=["A", "E"])
    assert (match.state.totals, match.line) == ((100, 95, 100, 100, 105), ("BCDA", "E"))


def test_a_rotation_cannot_change_who_played_a_deal():
    with pytest.raises(ForbiddenNowError, match="rotated_player_waited"):
        start(5).pass_the_deal(2).write(Kind.STRIKE, "0", rotate_later=True)


@pytest.mark.parametrize("size", SIZES)
def test_any_match_keeps_its_sum_and_replays_without_a_scorer(size):
    random, match = Random(size), start(size, rounds=4)
    for _ in range(80):
        payer, payee = random.sample("ESWN"[:size], 2)
        amount, ids = random.randrange(50), [deal.id for deal in match.state.deals]
        kinds = [Kind.DEAL, Kind.INSERT, Kind.CORRECT, Kind.STRIKE, Kind.UNDO, Kind.SWAP]
        kind = Kind.UNDO if match.state.ended_by else random.choice(kinds if ids else kinds[:1])
        match.write(
            kind,
            None if kind in (Kind.DEAL, Kind.UNDO) else random.choice(ids),
            net={payer: -amount, payee: amount},
            dealer_stays=random.random() < 0.3,
            players=random.sample(match.state.seating.players, 2),
        )
        assert (len(match.state.totals), sum(match.state.totals)) == (size, 100 * size)

    assert reduce(apply_entry, match.stored, match.opening) == match.state
