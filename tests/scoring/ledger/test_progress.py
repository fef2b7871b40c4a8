"""The order of play, and places."""

import pytest

from scoring.core.seats import Seat
from scoring.engine.deal import Deal
from scoring.engine.places import places
from scoring.engine.settings import Settings
from scoring.ledger.progress import Progress
from scoring.matches.scorer import progress_after
from tests.scoring.engine.notation import tsumo


def after(story, settings):
    """A seat wins, `-` is a draw, and `!S` is South's false win."""
    progress = Progress()
    for word in story.split():
        if word[0] == "!":
            deal = {"outcome": "false_win", "offender": word[1]}
        else:
            deal = {"outcome": "draw"} if word == "-" else tsumo(word)
        progress = progress_after(progress, Deal.from_document(deal), settings)
    return progress


@pytest.mark.parametrize(
    ("story", "settings", "expected"),
    [
        ("E", {}, "E1, repeat 1"),
        ("-", {}, "E1, repeat 1"),
        ("!W", {}, "E1, repeat 1"),
        ("!E", {}, "E2, repeat 0"),
        ("N", {}, "E2, repeat 0"),
        ("E - E", {}, "E1, repeat 3"),
        ("E E S", {}, "E2, repeat 0"),
        ("S W N S", {}, "S1, repeat 0"),
        ("E", {"dealer_stays_on_win": False}, "E2, repeat 0"),
        ("-", {"dealer_stays_on_win": False}, "E1, repeat 1"),
        ("-", {"dealer_stays_on_draw": False}, "E2, repeat 0"),
        ("E", {"max_repeats": 1}, "E1, repeat 1"),
        ("E -", {"max_repeats": 1}, "E2, repeat 0"),
        ("- !S E", {"max_repeats": 1}, "E2, repeat 1"),
        ("E", {"max_repeats": 0}, "E2, repeat 0"),
    ],
    ids=str,
)
def test_who_deals_next(story, settings, expected):
    progress = after(story, Settings(**settings))

    assert f"{progress.round_wind}{progress.number_in_round}, repeat {progress.repeats}" == expected


def test_the_deal_passes_to_south():
    progress = after("W", Settings())

    assert [progress.seat_at(position) for position in range(4)] == ["N", "E", "S", "W"]
    assert [progress.position_of(seat) for seat in Seat] == [1, 2, 3, 0]


@pytest.mark.parametrize("rounds", [1, 2, 3, 4])
def test_a_match_lasts_four_passes_a_round(rounds):
    settings = Settings(rounds=rounds)
    all_but_one = "S " * (4 * rounds - 1)

    assert not after(all_but_one + "E", settings).is_past_last_round(settings)
    assert after(all_but_one + "S", settings).is_past_last_round(settings)


@pytest.mark.parametrize(
    ("totals", "expected"),
    [
        ((2000, 2640, 2016, 1344), (3, 1, 2, 4)),
        ((5, 5, -3, 0), (1, 1, 4, 3)),
        ((7, 7, 7, 7), (1, 1, 1, 1)),
    ],
)
def test_equal_totals_share_a_place(totals, expected):
    assert places(totals) == expected
