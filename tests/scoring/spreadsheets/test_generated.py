"""Seeded clubs, each keeping its file its own way, and seeded damage to their files."""

import csv
from datetime import date, timedelta
from decimal import Decimal
from io import StringIO
from random import Random

import pytest

from parlour.core.errors import Refusal
from tests.scoring.spreadsheets.examples import read

NAMES = ["한별", "도윤", "서동일", "남국", "Renée", "Tom West", "May", "佐藤", "王伟", "Min"]
DATE_FORMATS = ["%Y-%m-%d", "%Y. %m. %d.", "%y/%m/%d", "%d %b %Y", "%Y/%m/%d 19:30"]
HEADINGS = [
    ("Date", "Game", "Player", "Score", "Place"),
    ("일자", "회차", "선수", "득점", "등수"),
    ("日付", "回戦", "名前", "点数", "着順"),
    ("Abend", "Partie", "Wer", "Stand", "Platz"),
]


def history(random):
    sizes = random.choice([[4], [4], [4, 4, 4, 4, 3, 5, 7]])
    unit = Decimal(random.choice(["1", "0.01", "0.1"]))
    day, game, matches = date(2025, 1, 3), 0, []
    for nth in range(random.randint(8, 30)):
        if nth == 4 or random.random() < 0.3:
            day, game = day + timedelta(days=7), 0
        game += 1
        names = random.sample(NAMES, random.choice(sizes))
        scores = [random.randint(-2900, 2900) * unit for _ in names]
        scores[0] -= sum(scores) + (37 if nth % 9 == 7 else 0)
        matches.append((day, game, dict(zip(names, scores, strict=True))))
    return matches[:: random.choice([1, -1])]


def spreadsheet_of(matches, random):
    date_title, game_title, name_title, score_title, place_title = random.choice(HEADINGS)
    stack, spelling = random.choice([0, 0, 25000]), random.choice(DATE_FORMATS)
    layout = random.choice(["row per player", "column per player", "pairs", "blocks"])
    counts, places = random.sample(["Teapots", "minutes", "귤"], random.randint(0, 2)), random.random() < 0.5
    rows = []
    for day, game, scores in matches:
        shared = {
            date_title: day.strftime(spelling),
            game_title: game,
            "Chat": random.choice(["", "", "wow"]),
        }
        shared |= {title: random.randint(1, 90) for title in counts}
        seats = [
            {name_title: name, score_title: score + stack}
            | ({place_title: 1 + sum(other > score for other in scores.values())} if places else {})
            for name, score in scores.items()
        ]
        if layout == "row per player":
            rows += [shared | seat for seat in seats]
        elif layout == "column per player":
            rows.append(shared | {seat[name_title]: seat[score_title] for seat in seats})
        else:
            rows.append(
                shared | {f"{k} {nth}": v for nth, seat in enumerate(seats, 1) for k, v in seat.items()}
            )
    titles = list(dict.fromkeys(title for row in rows for title in row))
    if layout == "blocks":
        titles.sort()
    elif layout != "pairs":
        random.shuffle(titles)
    text = StringIO()
    text.write(random.choice(["", "Winter league 2025\n\n"]))
    writer = csv.DictWriter(text, titles, delimiter=random.choice(",;\t"))
    writer.writeheader()
    writer.writerows(rows)
    return text.getvalue().encode(random.choice(["utf-8", "utf-16"]))


@pytest.mark.parametrize("seeds", [range(start, start + 50) for start in range(0, 200, 50)], ids=str)
def test_any_clubs_file_is_read_exactly(seeds):
    for seed in seeds:
        random = Random(seed)
        matches = history(random)
        found = read(spreadsheet_of(matches, random)).matches
        expected = [(day, scores) for day, _, scores in matches]
        assert [(m.day, dict(zip(m.names, m.scores, strict=True))) for m in found] == expected, seed


def test_a_damaged_file_is_read_or_refused_and_never_crashes():
    outcomes = set()
    for seed in range(300):
        random = Random(seed)
        content = bytearray(spreadsheet_of(history(random)[: random.randint(1, 5)], random))
        for _ in range(random.randint(1, 6)):
            at = random.randrange(len(content) + 1)
            junk = random.choice(
                [b"", b'"', b"\n", b",", b"\0", b"\xff", b"9e99", b"-", b".", "합계".encode()]
            )
            content[at : at + random.choice([0, 1, 2, 30])] = junk
        try:
            assert read(bytes(content)).matches
            outcomes.add("read")
        except Refusal as refusal:
            outcomes.add(refusal.code)
    assert outcomes == {"read", "unreadable_sheet", "unclear_sheet"}
