"""A half-entered deal: typing into it, and moving its win."""

from scoring.engine.rules import SHANGHAI
from scoring.rulesets.documents import describe_rules
from tests.conftest import WORKED_DEAL, tsumo

RULES = describe_rules(SHANGHAI, "en")
MOVED = """(rules, deal, winners) => {
    const draft = draftOf(deal, "E", rules);
    for (const seat of winners) setSubject(draft, seat);
    return toDeal(draft, rules).hands;
}"""


def test_a_digit_that_would_pass_the_range_is_refused(run_js):
    typed = """(field, digits) => {
        const draft = newDraft("S", "E");
        focusOn(draft, "S", field);
        for (const digit of digits) typeDigit(draft, Number(digit));
        return [draft.hands.S[field], draft.showing ?? null];
    }"""

    found = run_js(["entry/draft"], typed, [("points", "1280"), ("points", "999"), ("fan", "25")])

    assert found == [[128, "too_large"], [999, None], [2, "too_large"]]


def test_the_winning_hand_goes_with_the_win_and_a_losing_hand_comes_back(run_js):
    cases = [(RULES, tsumo("S", 20), "N"), (RULES, WORKED_DEAL, "WES")]

    moved, moved_back = run_js(["entry/draft"], MOVED, cases)

    assert moved == tsumo("N", 20)["hands"]
    assert moved_back == {seat: {"fan": 0} | hand for seat, hand in WORKED_DEAL["hands"].items()}


def test_a_counted_hand_keeps_its_tiles_and_earns_what_they_are_worth_at_the_new_seat(run_js):
    items = {"open_pung_major": 2, "seat_wind_set": 1, "round_wind_set": 1, "flower": 1, "own_flower": 1}
    deal = tsumo("S") | {"hands": {"S": {"items": items}}}

    west, east = run_js(["entry/draft"], MOVED, [(RULES, deal, "W"), (RULES, deal, "E")])

    assert west == {"W": {"items": {"open_pung_major": 2, "round_wind_set": 1, "flower": 1}}}
    assert east == {"E": {"items": west["W"]["items"] | {"seat_wind_set": 1}}}
