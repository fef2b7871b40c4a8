import unicodedata
from random import Random

import pytest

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


def test_noise_and_impossible_results_are_not_read(javascript):
    changes = [
        {"date": "2026-02-30"},
        {"date": "2026-13-01"},
        {"stage": 0},
        {"stage": 6},
        {"total": 999},
        {"busts": 21},
    ]
    impossible = javascript("shareText", [[MINE | change, "en"] for change in changes])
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
    ],
)
def test_comparing(javascript, theirs, verdict):
    assert javascript("compare", [[MINE, MINE | theirs]]) == [verdict]
