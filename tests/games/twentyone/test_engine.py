from datetime import date, timedelta
from random import Random
from statistics import mean

import pytest

from games.errors import IllegalMoveError
from games.shuffle import Generator
from games.twentyone.engine.cards import CARDS, points_of, sum_of
from games.twentyone.engine.game import Action, Ending, Game, StageProgress
from games.twentyone.engine.review import best_total, risks
from tests.games.play import stand_on


def actions(letters):
    return [Action.DRAW if letter == "d" else Action.STAND for letter in letters.replace(" ", "")]


def play(deck, letters):
    return Game.replayed(deck.split(), actions(letters))


@pytest.mark.parametrize(
    ("hand", "reached", "points"),
    [
        ("J Q", 20, 20),
        ("A 5", 16, 16),
        ("A 5 10", 16, 16),
        ("A A", 12, 12),
        ("A A 9", 21, 42),
        ("A K", 21, 42),
        ("K Q A", 21, 42),
        ("K Q 2", 22, 0),
    ],
)
def test_what_a_hand_is_worth(hand, reached, points):
    assert (sum_of(hand.split()), points_of(hand.split())) == (reached, points)


def test_21_ends_the_hand_at_once_and_its_excess_stays_in_the_total_alone():
    game = play("A K 2", "dd")
    assert (game.hand, game.progress, game.total) == ((), StageProgress(2, 0, 4), 42)


def test_a_bust_spends_a_hand_and_its_cards():
    game = play("K Q 2 5", "ddd")
    assert (game.progress, game.total, game.busts, game.undrawn) == (StageProgress(1, 0, 3), 0, 1, ("5",))


def test_cards_in_hand_count_as_gone():
    assert Game.replayed(CARDS, actions("d")).remaining["A"] == 3


def test_the_fourth_hand_may_reach_the_target_or_end_the_game():
    assert play("7 7 7 9", "ds ds ds ds").progress == StageProgress(2, 0, 4)
    assert play("7 7 7 8", "ds ds ds ds").ending is Ending.OUT_OF_HANDS


def test_clearing_stage_five_ends_the_game():
    game = play("A K " * 9, "dd" * 8)
    assert (game.ending, game.progress.stage, game.total) == (Ending.CLEARED, 5, 336)
    with pytest.raises(IllegalMoveError, match="game_finished"):
        game.after(Action.DRAW)


def test_drawing_from_an_empty_deck_stands_and_then_ends_the_game():
    assert (play("9", "dd").total, play("9", "dd").ending) == (9, None)
    assert play("9", "ddd").ending is Ending.OUT_OF_CARDS


def test_an_empty_hand_cannot_stand():
    with pytest.raises(IllegalMoveError, match="empty_hand"):
        play("9", "s")


def test_the_odds_of_each_decision():
    deck = list(CARDS)
    for card in ("5", "A", "6", "10"):
        deck.insert(0, deck.pop(deck.index(card)))
    found = [
        (risk.hand, risk.card, risk.busting_cards, risk.cards_left)
        for risk in risks(deck, actions("dds dds"))
    ]
    # 6 to K bust 16, and two of those 32 are in hand. Nothing busts a hand whose ace counts 11.
    assert found == [
        (("10",), "6", 0, 51),
        (("10", "6"), None, 30, 50),
        (("A",), "5", 0, 49),
        (("A", "5"), None, 0, 48),
    ]


@pytest.mark.parametrize("seed", range(10))
def test_the_best_total_is_that_of_trying_every_game(seed):
    def best(game):
        choices = list(Action) if game.hand else [Action.DRAW]
        return game.total if game.ending else max(best(game.after(action)) for action in choices)

    deck = Generator(seed).shuffled(CARDS)[:13]
    assert best_total(deck) == best(Game(tuple(deck)))


def test_hindsight_is_worth_half_as_much_again_as_standing_on_14():
    def cautious_total(deck):
        game = Game(tuple(deck))
        while not game.ending:
            game = game.after(Action(stand_on(14, game.hand)))
        return game.total

    decks = [Generator(seed).shuffled(CARDS) for seed in range(300)]
    assert mean(map(cautious_total, decks)) == pytest.approx(249, abs=12)
    assert mean(map(best_total, decks[:60])) == pytest.approx(375, abs=12)


def state_of(game):
    last = game.played and game.played[-1]
    figures = [*game.progress, game.total, game.busts, len(game.played), *game.remaining.values(), *game.hand]
    return " ".join(
        map(str, [game.ending or "playing", *figures, *(last and (last.stage, last.points, *last.cards))])
    )


def test_the_engines_agree_after_every_move(javascript):
    cases, expected = [], []
    for seed in range(2000):
        chance, day = Random(seed), str(date(2026, 1, 1) + timedelta(days=seed))
        deck = Generator.from_text(f"twenty-one:{day}").shuffled(CARDS)
        game, enough, moves, states = Game(tuple(deck)), chance.randint(11, 20), [], []
        while states[-1:] != ["game_finished"]:
            moves.append(
                chance.choice(list(Action)) if chance.random() < 0.05 else Action(stand_on(enough, game.hand))
            )
            try:
                game = game.after(moves[-1])
                states.append(state_of(game))
            except IllegalMoveError as error:
                states.append(error.code)
        cases.append({"date": day, "actions": moves})
        expected.append({"deck": deck, "states": states})
    for case, ours, theirs in zip(cases, expected, javascript("twentyOne", cases), strict=True):
        assert theirs == ours, case["date"]
    assert {game["states"][-2].split()[0] for game in expected} == set(Ending) - {Ending.DAY_CLOSED}
