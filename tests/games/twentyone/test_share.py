import unicodedata
from random import Random

import pytest

from games.twentyone.engine.cards import CARDS
from games.twentyone.engine.game import Action, Game
from tests.games.play import stand_on

MINE = {"deck": "open", "date": "2026-12-25", "stage": 4, "total": 212, "busts": 3}

MANGLINGS = [
    lambda text: f"Beat this!! 100\n{text}\n7 is my lucky number",
    lambda text: f"[김민수] [오후 9:41] {text} ㅋㅋㅋ 3번째",
    lambda text: text.replace("\n", "\r\n"),
    lambda text: text.replace("\n", " "),
    lambda text: text.replace("\n", ""),
    lambda text: text.replace("\n", "\u2028"),
    lambda text: "> " + text.replace("\n", "\n> "),
    lambda text: text.replace(" ", "\u00a0"),
    lambda text: text.replace(" ", " \u3000\t"),
    lambda text: text.replace("-", "\u2011"),
    lambda text: text.replace("·", "•"),
    lambda text: text.replace("2", "\u200e2\u200b"),
    lambda text: text.translate({digit: digit + 0xFEE0 for digit in range(48, 58)}),
    lambda text: unicodedata.normalize("NFD", text),
    lambda text: f"“*{text}*” 🎉",
    str.upper,
]


def any_result(chance):
    return {
        "deck": chance.choice(["open", "ranked"]),
        "date": f"{chance.randint(2026, 2040)}-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}",
        "stage": chance.randint(1, 5),
        "total": chance.randint(0, 336),
        "busts": chance.randint(0, 12),
    }


def test_the_text_tells_the_deck_date_stage_total_and_busts_and_nothing_else(javascript):
    assert javascript("shareText", [[MINE, "en"], [MINE | {"deck": "ranked"}, "ko"]]) == [
        "Twenty-one 2026-12-25 open deck\nStage 4 · 212 points · 3 busts",
        "스물하나 2026-12-25 랭킹 덱\n4단계 · 총점 212점 · 무너짐 3번",
    ]


def test_it_is_read_in_either_language_however_a_chat_app_mangles_it(javascript):
    chance = Random(1)
    results = [any_result(chance) for _ in range(3000)]
    texts = javascript("shareText", [[result, chance.choice(["en", "ko"])] for result in results])
    for number in range(len(texts)):
        for mangle in chance.sample(MANGLINGS, chance.randint(0, 4)):
            texts[number] = mangle(texts[number])
    for text, result, found in zip(texts, results, javascript("resultsIn", texts), strict=True):
        assert found == [result], text


def test_a_text_cut_short_is_never_misread(javascript):
    result = MINE | {"busts": 12}
    texts = javascript("shareText", [[result, "en"], [result, "ko"]])
    pieces = [piece for text in texts for cut in range(len(text)) for piece in (text[:cut], text[cut:])]
    assert all(found in ([], [result]) for found in javascript("resultsIn", pieces))


def test_noise_and_impossible_dates_are_not_read(javascript):
    impossible = javascript(
        "shareText", [[MINE | {"date": day}, "en"] for day in ("2026-02-30", "2026-13-01")]
    )
    chance = Random(2)
    noise = ["".join(chance.choices("twenty-one 스물하나 0123·\n\ud800<>", k=200)) for _ in range(500)]
    assert not any(javascript("resultsIn", [*impossible, *noise, "", "twenty one " * 100_000]))


def test_a_group_chat_gives_each_result_in_order(javascript):
    results = [MINE, MINE | {"total": 90}, MINE | {"busts": 1}]
    texts = javascript("shareText", list(zip(results, ["ko", "en", "ko"], strict=True)))
    assert javascript("resultsIn", ["\nJun: ".join(texts)]) == [results]


@pytest.mark.parametrize(
    ("theirs", "verdict"),
    [
        ({"total": 211, "busts": 0}, "won"),
        ({"total": 213, "busts": 9}, "lost"),
        ({"busts": 4}, "won_on_busts"),
        ({"busts": 2}, "lost_on_busts"),
        ({"stage": 5}, "tie"),
        ({"date": "2026-12-24"}, "other_day"),
        ({"deck": "ranked"}, "other_deck"),
        ({"stage": 0}, "impossible"),
        ({"stage": 6}, "impossible"),
        ({"stage": 1, "total": 30, "busts": 0}, "impossible"),
        ({"stage": 1, "total": 20, "busts": 4}, "impossible"),
        ({"stage": 5, "total": 167}, "impossible"),
        ({"stage": 5, "total": 436, "busts": 0}, "impossible"),
        ({"total": 120, "busts": 13}, "impossible"),
    ],
)
def test_comparing(javascript, theirs, verdict):
    assert javascript("compare", [[MINE, MINE | theirs]]) == [verdict]


def test_no_real_game_is_called_impossible(javascript):
    chance, results = Random(3), set()
    for _ in range(500):
        game, enough = Game(tuple(chance.sample(CARDS, len(CARDS)))), chance.randint(8, 21)
        while not game.ending:
            game = game.after(Action(stand_on(enough, game.hand)))
            results.add((game.progress.stage, game.total, game.busts))
    cases = [
        [MINE, MINE | {"stage": stage, "total": total, "busts": busts}] for stage, total, busts in results
    ]
    assert "impossible" not in javascript("compare", cases)
