import random
import re
import unicodedata
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command
from django.utils import translation

from parlour.core.errors import Refusal, TooLarge
from scoring.engine.rules import BUILT_IN
from scoring.rulesets.differences import changes_between, differences
from scoring.rulesets.drafts import BLANK, MAX_HOUSE_ITEMS, apply_changes
from scoring.rulesets.files import MAX_FILE_BYTES, MAX_LINES, read_ruleset, write_ruleset
from scoring.rulesets.presets import presets

FILE = """\
# Friday nights
name = { en = "Friday", ko = "금요일" }

[settings]
limit = 800
limit_fan = "none"
east_doubles = false
rounding = "scores"

[items]
win = { points = 20 }
all_chows = { fan = 2, name = { ko = "핑후" } }

[house_items.red_five]
name = { en = "Red five", ko = "적오" }
fan = 1
max_count = 3
"""
LETTERS = "aZ 가힣齋é😀\"'\\#=[]{}.,<>%"


def random_draft(rng):
    def name(prefix):
        return {language: prefix + "".join(rng.choices(LETTERS, k=8)) for language in ("en", "ko")}

    def worth():
        return {"points": rng.choice([0, 2, 999]), "fan": rng.choice([0, 1, 20])}

    settings = {
        "limit": rng.choice([None, 1, 10**6]),
        "half_limit_fan": rng.choice([None, 1, 4]),
        "max_repeats": rng.choice([None, 0, 99]),
        "rounding": rng.choice(["none", "scores"]),
        "losers_settle": rng.random() < 0.5,
    }
    items = {key: worth() | {"name": name(key)} for key in rng.sample(list(BUILT_IN), 5)}
    own = {
        key: worth() | {"name": name(key), "winner_only": rng.random() < 0.5, "max_count": rng.randint(1, 8)}
        for key in rng.sample(["a", "b_2", "name", "items"], rng.randint(0, 3))
    }
    return apply_changes(BLANK, {"name": name("R"), "settings": settings, "items": items, "house_items": own})


def test_a_file_says_what_differs_from_shanghai():
    name, rules = read_ruleset(FILE)
    settings, own = rules.settings, rules.items["red_five"]
    assert (name.en, name.ko) == ("Friday", "금요일")
    assert (settings.limit, settings.limit_fan, settings.east_doubles, settings.rounds) == (
        800,
        None,
        False,
        4,
    )
    assert (rules.items["all_chows"].name.en, rules.items["all_chows"].name.ko) == ("All chows", "핑후")
    assert (own.points, own.fan, own.max_count, own.winner_only, own.extra) == (0, 1, 3, True, True)


@pytest.mark.parametrize(
    "content",
    [
        FILE.encode("utf-8-sig"),
        FILE.encode("utf-16"),
        ("\ufeff" + FILE).encode("utf-16-be"),
        FILE.replace("\n", "\r\n").encode(),
        FILE.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", FILE).encode(),
        FILE.rstrip(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "crlf", "cr", "decomposed", "no last newline"],
)
def test_however_an_editor_saved_it(content):
    assert read_ruleset(content) == read_ruleset(FILE)


@pytest.mark.parametrize(
    ("right", "wrong", "line", "cause"),
    [
        ("limit = 800", "limit = 1,000", 5, "numbers without commas"),
        ("limit = 800", "limit = 1.000", 5, "whole number"),
        ("limit = 800", 'limit = "800"', 5, "whole number"),
        ("limit = 800", "limit = true", 5, "whole number"),
        ("limit = 800", "limit = [\n800]", 5, "whole number"),
        ("limit = 800", "limit = -5", 5, "from 1 to 1,000,000"),
        ("limit = 800", "limit = " + "9" * 900, 5, "from 1 to 1,000,000"),
        ("limit = 800", "limit = " + "9" * 5000, 5, "at most 1000 characters"),
        ("limit = 800", "limit = " + "[" * 900, 5, "key = value"),
        ("limit = 800", "limit\xa0= 800", 5, "invisible character"),
        ("limit = 800", "Limit = 800", 5, "Is “limit” meant?"),
        ("limit = 800", "limit = 800\nlimit = 900", 6, "given twice"),
        ("limit = 800", 'rounds = "none"', 5, "whole number"),
        ('limit_fan = "none"', "half_limit_fan = 5", 6, "fewer fan than the limit's 5"),
        ("false", '"no"', 7, "true or false"),
        ('"scores"', "“scores”", 8, "straight quotes"),
        ('"scores"', '"up"', 8, 'one of "winner_points", "scores", "none"'),
        ('"scores"', '"""scores', 8, "key = value"),
        ("[settings]", "[setings]", 4, "Is “settings” meant?"),
        ("[settings]", "[[settings]]", 4, "in braces"),
        ("[settings]", "", 5, "no “limit” here"),
        ("win = { points = 20 }", "win = 20", 11, "in braces"),
        ("points = 20", "max_count = 2", 11, "no “max_count” here"),
        ("all_chows =", "all_chow =", 12, "Is “all_chows” meant?"),
        ('"핑후"', '"대대화"', 12, "already called “대대화”"),
        ('"핑후"', '"\\u0007"', 12, "cannot be shown"),
        ("red_five]", "win]", 14, "built-in item"),
        ("red_five]", '"Red five"]', 14, "small letters"),
        ('name = { en = "Red five", ko = "적오" }', "", 14, "A name is missing"),
        ("fan = 1", "fan = 21", 16, "from 0 to 20"),
        ("max_count = 3", "max_count = 0", 17, "from 1 to 8"),
        ('"Friday"', "5", 2, "Must be text"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_a_broken_file_names_its_line_and_the_cause(right, wrong, line, cause):
    with pytest.raises(Refusal, match=f"^Line {line}: .*{re.escape(cause)}") as refused:
        read_ruleset(FILE.replace(right, wrong, 1))
    assert refused.value.extra == {"line": line}


@pytest.mark.parametrize(("encoding", "line"), [("cp949", 2), ("utf-16-le", 2), ("utf-32", 1)])
def test_another_encoding_is_refused_rather_than_guessed(encoding, line):
    with pytest.raises(Refusal, match=f"Line {line}: This is not UTF-8"):
        read_ruleset(FILE.encode(encoding))


def test_the_cause_is_given_in_korean():
    with translation.override("ko"), pytest.raises(Refusal, match=r"^5번째 줄: .*정수"):
        read_ruleset(FILE.replace("800", "8.5"))


@pytest.mark.parametrize("content", [b"#" * (MAX_FILE_BYTES + 1), b"\n" * MAX_LINES], ids=["bytes", "lines"])
def test_sizes_are_limited(content):
    with pytest.raises(TooLarge):
        read_ruleset(content)


@pytest.mark.parametrize("content", [b"", b"# Only a comment\n"])
def test_an_empty_file_is_no_ruleset(content):
    with pytest.raises(Refusal, match="holds no rules"):
        read_ruleset(content)


def test_the_largest_ruleset_fits_in_a_file_and_one_more_item_is_refused():
    def named(key):
        return {"name": dict.fromkeys(("en", "ko"), key.ljust(60, "😀")), "fan": 1}

    own = {f"own_{n}": named(f"own_{n}") for n in range(MAX_HOUSE_ITEMS)}
    changes = {"name": {"en": "A"}, "items": {key: named(key) for key in BUILT_IN}, "house_items": own}
    draft = apply_changes(BLANK, changes)
    assert read_ruleset(write_ruleset(draft).encode()) == draft
    with pytest.raises(Refusal, match="at most 30 items"):
        apply_changes(draft, {"house_items": {"extra": named("extra")}})


@pytest.mark.parametrize("language", ["en", "ko"])
def test_what_is_written_reads_back_the_same(language):
    rng = random.Random(language)
    with translation.override(language):
        for draft in [*presets().values(), *(random_draft(rng) for _ in range(25))]:
            assert read_ruleset(write_ruleset(draft).encode()) == draft


def test_the_changes_between_two_drafts_make_the_one_into_the_other():
    rng = random.Random(1)
    for _ in range(50):
        old, new = random_draft(rng), random_draft(rng)
        assert apply_changes(old, changes_between(old, new)) == new
        assert (differences(old, old), changes_between(old, old)) == ([], {})


def test_a_damaged_file_is_read_or_refused_with_a_line_that_it_has():
    rng = random.Random(2)
    pieces = [
        *(bytes([b]) for b in b"\n\r\0\xff\"'[]{}=.,#\\-09 "),
        b'"""',
        b"nan",
        b"1979-05-27",
        b"[[a]]",
        b"true",
    ]
    outcomes = []
    for _ in range(1500):
        content = bytearray(FILE.encode())
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(content))
            content[at : at + rng.choice([0, 0, 1, 5, 30])] = rng.choice([b"", *pieces])
        try:
            read_ruleset(bytes(content))
            outcomes.append("read")
        except Refusal as refusal:
            outcomes.append("refused")
            line = refusal.extra["line"]
            assert 1 <= line <= len(content.splitlines()) + 1, content
    assert min(outcomes.count("read"), outcomes.count("refused")) > 50


def test_the_command_prints_what_it_understood(tmp_path, capsys):
    path = tmp_path / "friday.toml"
    path.write_text(FILE, encoding="utf-16")
    call_command("check_ruleset", path)
    assert read_ruleset(capsys.readouterr().out) == read_ruleset(FILE)
    with pytest.raises(CommandError, match="No such file"):
        call_command("check_ruleset", tmp_path / "none.toml")


@pytest.mark.parametrize("page", ["staff.md", "staff.ko.md"])
def test_the_staff_guides_example_is_a_ruleset(page):
    text = (Path(__file__).parents[3] / "docs" / page).read_text(encoding="utf-8")
    rules = read_ruleset(re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1]).rules
    assert (rules.settings.limit_fan, rules.items["half_flush"].is_on, rules.items["red_five"].fan) == (
        4,
        False,
        1,
    )
