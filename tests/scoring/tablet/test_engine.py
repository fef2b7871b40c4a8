"""The tablet's JavaScript engine agrees with the server's."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from random import Random

from scoring.core.seats import BySeat, Seat, seats_for
from scoring.engine.deal import Deal
from scoring.engine.payments import net_of, payments_for
from scoring.engine.places import places
from scoring.engine.score import Basis
from scoring.engine.scored_deal import score_deal
from scoring.engine.settings import Rounding
from scoring.ledger.entry import Entry, Kind
from scoring.ledger.state import MatchState
from scoring.matches.scorer import score_and_apply
from scoring.rulesets.documents import describe_rules, name_items
from tests.scoring.tablet.random_play import random_deal, random_rules

NOON = datetime(2026, 1, 1, 12, tzinfo=UTC)
PLAYERS = ("a", "b", "c", "d", "e", "f")


def test_it_scores_three_thousand_deals_alike_line_for_line(run_js):
    random = Random(1)
    rulesets = [random_rules(random) for _ in range(60)]
    tables = [(rules, seats_for(random.choice([2, 3, 4, 4]))) for rules in rulesets]
    deals = [[random_deal(random, rules, "E", seats) for _ in range(50)] for rules, seats in tables]
    expected = [
        name_items(score_deal(Deal.from_document(deal), rules, Seat.EAST, seats).to_document(), rules)
        for (rules, seats), some in zip(tables, deals, strict=True)
        for deal in some
    ]

    found = run_js(
        ["engine/score"],
        "(rules, seats, deals) => deals.map((deal) => scoreDeal(deal, rules, {}, seats))",
        [
            (describe_rules(rules, "en"), seats, some)
            for (rules, seats), some in zip(tables, deals, strict=True)
        ],
    )

    for twins, engines in zip((result for some in found for result in some), expected, strict=True):
        assert twins == engines
    hands = [hand for result in expected for hand in result["hands"].values()]
    assert {hand["basis"] for hand in hands} == set(Basis)
    assert {line["key"] for hand in hands for line in hand["items"]} == set(rulesets[0].items)


def seen(state):
    return {
        "passes": state.progress.passes,
        "repeats": state.progress.repeats,
        "round_wind": state.progress.round_wind,
        "seats": dict(state.seating.seats(state.progress).items()),
        "waiting": list(state.seating.waiting(state.progress)),
        "status": state.status,
        "ended_by": state.ended_by,
        "totals": list(state.totals),
        "places": list(places(state.totals)),
    }


def random_match(random, players):
    """A match as the tablet first sees it, what is then played, and the ledger's state after each step."""
    rules, ends_at = random_rules(random), random.choice([None, NOON + timedelta(minutes=9)])
    state = MatchState.opening(rules, "table", players, ends_at)
    state = score_and_apply(state, Entry("swap", Kind.SWAP, NOON, {"players": random.sample(players, 2)}))
    opening = seen(state) | {
        "rules": describe_rules(rules, "en"),
        "chairs": state.seating.chairs,
        "players": [{"id": player} for player in players],
        "ends_at": ends_at and ends_at.isoformat(),
        "deals": [],
    }
    steps, states = [], []
    for minute in range(30):
        at = NOON + timedelta(minutes=minute)
        if state.ended_by or (state.deals and random.random() < 0.1):
            state, step = score_and_apply(state, Entry(str(minute), Kind.UNDO, at)), None
        else:
            deal = random_deal(random, rules, state.progress.round_wind, state.progress.seats)
            state = score_and_apply(state, Entry(str(minute), Kind.DEAL, at, deal))
            step = {"id": str(minute), "deal": deal, "playedAt": at.isoformat()}
        steps.append(step)
        states.append(seen(state))
    return (opening, steps), states


def test_it_follows_a_match_of_any_size_through_deals_undos_and_every_ending(run_js):
    random = Random(2)
    cases, expected = zip(*(random_match(random, PLAYERS[: 2 + n % 5]) for n in range(40)), strict=True)

    found = run_js(
        ["engine/match"],
        """(match, steps) => steps.map((step) => {
            match = step ? afterDeal(match, step) : afterUndo(match);
            const { passes, repeats, round_wind, seats, waiting, status, ended_by, players } = match;
            const [totals, places] = ["total", "place"].map((key) => players.map((player) => player[key]));
            return { passes, repeats, round_wind, seats, waiting, status, ended_by, totals, places };
        })""",
        cases,
    )

    assert found == list(expected)
    assert {state["ended_by"] for states in expected for state in states} == {
        None,
        "rounds",
        "below_zero",
        "time",
    }


def test_a_finished_match_is_placed_by_seat_if_its_season_says_so(run_js):
    found = run_js(
        ["engine/match"],
        "(ties) => finishedOn({ ties, players: [{}, {}, {}, {}] }, [1, 9, 9, 1]).players.map((p) => p.place)",
        [("seat",), ("shared",)],
    )
    assert found == [[3, 1, 2, 4], [3, 1, 1, 3]]


def takes_the_lead(totals, winner, discarder, waiting, score, settings):
    deal = Deal.from_document(
        {"outcome": "ron" if discarder else "tsumo", "winner": winner, "discarder": discarder}
    )
    seats = seats_for(len(totals))
    net = net_of(payments_for(deal, BySeat.of(lambda seat: score * (seat == winner), seats), settings), seats)
    after = {seat: totals[seat] + change for seat, change in net.items()}
    return after.pop(winner) > max([*after.values(), *waiting])


def test_the_score_to_lead_is_the_least_that_does(run_js):
    random = Random(3)
    situations = []
    for rules in (random_rules(random) for _ in range(30)):
        for _ in range(20):
            line = [random.randint(-3000, 6000) for _ in range(random.randint(2, 6))]
            totals = dict(zip("ESWN", line, strict=False))
            winner, discarder = random.sample(list(totals), 2)
            situations.append((totals, winner, random.choice([discarder, None]), line[4:], rules))

    found = run_js(
        ["engine/lead"],
        "(totals, won, off, waiting, rules) => scoreToLead(totals, won, off ?? undefined, rules, waiting)",
        [(*win, asdict(rules.settings)) for *win, rules in situations],
    )

    for score, (*win, rules) in zip(found, situations, strict=True):
        settings = rules.settings
        step = 1 if settings.rounding is Rounding.NONE else 10
        if score is None:
            assert not takes_the_lead(*win, settings.limit, settings)
        else:
            assert takes_the_lead(*win, score, settings)
            assert score <= step or not takes_the_lead(*win, (score - 1) // step * step, settings)
    assert None in found
