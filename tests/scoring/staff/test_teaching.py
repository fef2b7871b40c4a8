"""Teaching a hand, from the page's taps and choices to the score at a table."""

from random import Random

import pytest
from django.http import QueryDict
from django.utils import translation

from scoring.engine.patterns.examples import check_pattern, groups_meeting
from scoring.engine.patterns.notation import Pattern
from scoring.engine.tiles.notation import KINDS, NAMES, parse
from scoring.rulesets.drafts import apply_changes, house_items
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import edit_ruleset
from scoring.staff.teaching.page_state import PageState
from scoring.staff.teaching.reopening import choices_for
from scoring.staff.teaching.samples import samples
from scoring.staff.teaching.verdicts import judge
from scoring.wording.patterns import pattern_sentences
from tests.conftest import WORKED_DEAL
from tests.scoring.staff.pages import address, visit

ANY_SUIT, STEPS, ANY_NUMBER = "every:suit:linked", "every:numbers:x", "every:numbers:*"
FLUSH = {"tiles": {"concealed": "123456789p1122p", "winning": "2p"}}

# What staff do, the pattern that it spells, and how the page says it.
# fmt: off
LESSONS = {
    "2, 5 and 8": (f"pung/258p {ANY_SUIT}", {"groups": ["set 2A", "set 5A", "set 8A"]},
        "Has three pungs or kongs of 2, 5 and 8 in one suit.",
        "한 종류의 2, 5, 8 각·깡 3개가 있어야 합니다."),
    "6 to 9": ("tile/678m789p66699977s tiles_only", {"only": "6789*"},
        "Uses only 6 to 9 in any suit.", "아무 종류의 6~9 외의 패는 없어야 합니다."),
    "straight": (f"tile/123456789s222m11z {ANY_SUIT} row0-numbers=any row4-numbers=honour",
        {"groups": ["set", "chow 123A", "chow 456A", "chow 789A", "pair honour"]},
        "Has one pung or kong, three chows of 123, 456 and 789 in one suit, and one pair of honours.", ""),
    "gates": (f"tile/1112345678999p1z {ANY_SUIT} row1-numbers=honour",
        {"shape": ["tiles 1112345678999A", "single honour"]},
        "The whole hand is 1112345678999 in one suit and any honour.",
        "손패 전체가 한 종류의 1112345678999, 아무 자패 모양이어야 합니다."),
    "one chow twice": (f"chow/3m3s {ANY_SUIT} {STEPS}", {"groups": ["chow xA", "chow xB"]},
        "Has two chows in different suits, with the same numbers.",
        "숫자가 같은 서로 다른 종류의 순자 2개가 있어야 합니다."),
    "shifted chows": (f"chow/234m {ANY_SUIT} {STEPS}", {"groups": ["chow xA", "chow x+1A", "chow x+2A"]},
        "Has three chows in one suit, stepping up by 1.",
        "숫자가 1씩 올라가는 한 종류의 순자 3개가 있어야 합니다."),
    "two twin chows": (f"chow/11m55p {ANY_SUIT} {STEPS} row2-numbers=y row3-numbers=y",
        {"groups": ["2 chow xA", "2 chow yB"]},
        "Has two chows in one suit, with the same numbers, "
        "and two chows in a second suit, with the same numbers.",
        ""),
    "three named chows": (f"chow/4m4p2s {ANY_SUIT}", {"groups": ["chow 456A", "chow 456B", "chow 234C"]},
        "Has three chows of 456, 456 and 234 in different suits.", ""),
    "all even": ("only-numbers=2,4,6,8", {"only": "2468*"}, "Uses only 2, 4, 6 and 8 in any suit.", ""),
    "all fives": ("every_group-numbers=5", {"every_group": "5*"},
        "Every group contains a 5 in any suit.", "모든 묶음에 아무 종류의 5 한 장은 들어가야 합니다."),
    "four closed pungs": ("pung/1m3p5s1z every:numbers:any every:exposure:closed",
        {"groups": ["4 closed set"]},
        "Has four closed pungs or kongs.", "공개하지 않은 각·깡 4개가 있어야 합니다."),
    "two dragons": ("pung/56z every:numbers:dragon", {"groups": ["2 set dragon"]},
        "Has two pungs or kongs of dragons.", "삼원패 각·깡 2개가 있어야 합니다."),
    "three dragon pungs": ("pung/567z", {"groups": ["set 5z", "set 6z", "set 7z"]},
        "Has one pung or kong each of white dragons, green dragons and red dragons.",
        "백, 발, 중마다 각·깡 1개가 있어야 합니다."),
    "won on a tile": ("won_on-numbers=8 won_on-suits=s when=tsumo", {"won_on": "8s", "when": ["tsumo"]},
        "Won on an 8 in bamboo. Won by self-draw.", ""),
    "pairs in a suit": (f"tile/11224466778899p {ANY_SUIT} {ANY_NUMBER}", {"shape": ["7 different pair *A"]},
        "The whole hand is seven different pairs in one suit.", ""),
    "bamboo and red": ("only-suits=s only-honours=7z some0-honours=7z", {"only": "*s 7z", "some": ["7z"]},
        "Uses only bamboo and red dragons. Contains a red dragon.",
        "삭수, 중 외의 패는 없어야 합니다. 중 한 장은 있어야 합니다."),
    "knitted straight": (f"tile/147m258p369s chow/1m pair/1z {ANY_SUIT} row3-form=free row4-form=free",
        {"shape": ["tiles 147A 258B 369C", "meld", "pair"]},
        "The whole hand is 147 in one suit, 258 in a second suit, 369 in a third suit, "
        "one meld, and one pair.",
        ""),
    "one tile apart": ("tile/123456789m11234z apart:1:1z row2-numbers=wind when=concealed",
        {"shape": ["tiles 123456789m 1234z", "single wind"], "when": ["concealed"]},
        "The whole hand is 123456789 in characters, one of each wind and any wind. Must be concealed.", ""),
    "no honours": ("only-numbers=1,2,3,4,5,6,7,8,9 without=chow won_in=pair",
        {"only": "**", "without": ["chow"], "won_in": "pair"},
        "Uses only numbered tiles. Has no chows. The winning tile completes the pair.", ""),
    "part by tiles": (f"tile/333444555m group {ANY_SUIT} {STEPS}",
        {"groups": ["set xA", "set x+1A", "set x+2A"]},
        "Has three pungs or kongs in one suit, stepping up by 1.", ""),
    "flowers": ("flowers=1f,own_season", {"flowers": ["1f own_season"]},
        "Has flower 1 and the seat's season.", ""),
    "own wind": ("kong/1z row0-numbers=seat_wind", {"groups": ["kong seat_wind"]},
        "Has one kong of the seat's wind.", "자풍 깡 1개가 있어야 합니다."),
}
# fmt: on


def after(steps, pad="example", state=None):
    """`pung/258p` taps three pungs, `name=a,b` sets a control, and anything else is a button's action."""
    state = state or PageState()
    for step in steps.split():
        if "=" in step:
            name, values = step.split("=")
            query = state.to_query()
            query.setlist(name, values.split(","))
            state = PageState.from_query(query)
        elif "/" in step:
            tap, tiles = step.split("/")
            state = state.after(f"adds:{pad}:{tap}")
            for tile in parse(tiles):
                state = state.after(f"tap:{pad}:{NAMES[tile]}")
        else:
            state = state.after(step)
    return state


def pattern_of(name):
    return Pattern.from_document(LESSONS[name][1])


def teach(page, steps, **fields):
    """Sends the page's form to the address that these steps lead to."""
    page.forms[-1]["action"] = f"{page.path}?{after(steps).to_query().urlencode()}"
    return page.send(**fields)


def add(ruleset, **items):
    present = find_version(ruleset.key)
    draft = apply_changes(present.draft, {"house_items": items})
    edit_ruleset(ruleset=ruleset, draft=draft, based_on=present.number, by=None)


def part(who, name, steps):
    query = after(steps).to_query().urlencode()
    response = who.browser.get(f"{address('ruleset-teach', 'ours')}?{query}&part={name}")
    return response.content.decode()


@pytest.mark.parametrize("name", LESSONS)
def test_choices_spell_the_pattern_which_is_said_shown_and_reopened(name):
    steps, _document, english, korean = LESSONS[name]
    pattern = Pattern.from_document(after(steps).choices.to_document())
    assert pattern == pattern_of(name)
    check_pattern(pattern)
    for language, said in (("en", english), ("ko", korean)):
        with translation.override(language):
            assert not said or " ".join(pattern_sentences(pattern)) == said

    counting, misses = samples(pattern, 0)
    shown = [bool(groups_meeting(pattern, win.hand, win.situation)) for win, _caption in (*counting, *misses)]
    assert shown == [True] * 3 + [False] * 4
    assert Pattern.from_document(choices_for(pattern).to_document()) == pattern


@pytest.mark.parametrize(
    ("name", "hand", "reasons"),
    [
        ("2, 5 and 8", "open_pung/2s kong/5s tile/888s123m11z", []),
        ("2, 5 and 8", "pung/25s8p tile/123m11z", [LESSONS["2, 5 and 8"][2]]),
        ("6 to 9", "tile/66778899m6699p67s", ["A win is four melds and a pair, or seven pairs."]),
        ("won on a tile", "pung/123m chow/6s pair/1z winning=8s", []),
        ("won on a tile", "pung/123m chow/6s pair/1z winning=8s won_by=ron", ["Won by self-draw."]),
        ("gates", "tile/1112345678999m5z", []),
        ("gates", "tile/1112345678999m5p", [LESSONS["gates"][2]]),
        ("flowers", "pung/1234m pair/1s", []),
        ("own wind", "kong/3z pung/123m pair/1s seat=W", []),
    ],
)
def test_a_hand_of_staffs_own_is_told_what_it_lacks(name, hand, reasons):
    assert judge(pattern_of(name), after(hand, "trial").trial) == (not reasons, reasons)


def test_teaching_keeps_other_edits_and_the_editor_keeps_what_was_taught(rules_staff, ours):
    page = visit(rules_staff, "ruleset-edit", "ours").send(limit=800, teach="")
    worth = {"score": 500, "fishing": 200, "replaces": "half_flush"}
    review = teach(page, LESSONS["gates"][0], name_en="Gates", another="", **worth).send()
    assert "Limit 1,000 800" in review.text
    assert "at least 500, fishing 200" in review.text
    assert "Raised to the fixed score 500" in review.text

    editor = review.send(edit="")
    visit(rules_staff, "ruleset-edit", "ours").send(limit=700)  # Another tab takes over the session.
    editor.send({"house-0-score": 600}).send(save="")

    rules = find_version("ours").rules
    [item] = house_items(rules)
    assert (rules.settings.limit, item.pattern) == (800, pattern_of("gates"))
    assert (item.score, item.fishing, item.replaces) == (600, 200, ("half_flush",))
    card = visit(rules_staff, "ruleset-card", "ours").text
    assert f"{LESSONS['gates'][2]} (Replaces: Half flush)" in card


@pytest.mark.parametrize(
    ("steps", "fields", "message"),
    [
        ("tile/123m", {}, "Finish the example"),
        ("pung/1m only-numbers=5", {}, "rule out this group: one pung or kong of 1 in characters"),
        ("only-numbers=2,4,6,8", {"who": "anyone"}, "only the winner can earn it"),
        ("pung/12m", {"max_count": 2}, "can count only once"),
        ("pung/1m", {"name_en": "All pungs"}, "already called"),
        ("pung/1m", {"fan": ""}, "Give it points, fan or a fixed score."),
    ],
)
def test_a_refused_item_says_why_and_keeps_the_example(rules_staff, ours, steps, fields, message):
    page = teach(visit(rules_staff, "ruleset-teach", "ours"), steps, **{"name_en": "Own", "fan": 1} | fields)
    assert message in page.text
    assert page.response.context["choices"] == after(steps).choices


def test_a_pattern_that_choices_cannot_show_is_kept_or_becomes_a_box_to_tick(rules_staff, ours):
    pattern = {"flowers": ["12f"]}
    add(ours, own={"name": {"en": "Own"}, "fan": 1, "pattern": pattern})
    page = visit(rules_staff, "ruleset-edit", "ours").send(teach="own")
    assert "This item came from a file" in page.text

    page.send(fan=2).send(save="")
    assert find_version("ours").rules.items["own"].pattern.to_document() == pattern
    visit(rules_staff, "ruleset-reteach", "ours", "own").send(ticked="").send(save="")
    assert find_version("ours").rules.items["own"].extra


def test_past_wins_are_read_again_even_where_players_ticked_the_item(
    rules_staff, ours, table, players, tablet
):
    add(ours, own={"name": {"en": "Own"}, "fan": 1})
    wins = [FLUSH["tiles"], {"concealed": "123456m123p1122z", "winning": "2z", "extras": ["own"]}]
    deals = [{"outcome": "tsumo", "winner": "W", "hands": {"W": {"tiles": tiles}}} for tiles in wins]
    tablet.play(tablet.start(table, players), *deals, WORKED_DEAL)

    hands = part(rules_staff, "hands", "only-suits=p")
    assert "last 2 wins entered by tiles, 1 would have earned it." in hands
    assert "Hana ·" in hands
    review = teach(visit(rules_staff, "ruleset-reteach", "ours", "own"), "only-suits=p", fan=1)
    assert "Of the club's last 3 deals, 2 would pay differently" in review.text


def test_a_tick_switches_on_a_ready_made_item_at_its_usual_worth(rules_staff, ours):
    editor = visit(rules_staff, "ruleset-edit", "ours")
    assert not {"original_call-fishing", "dragon_set-score"} & editor.forms[0]["names"]
    review = editor.send({"wriggling_snake-is_on": "on", "twin_chows-is_on": "on"})
    assert "Twin chows Switched off 1 fan" in review.text
    assert "Wriggling snake Switched off at least 1,000, fishing 400" in review.text
    assert "Raised to the fixed score 1,000" in review.text
    review.send(save="")
    assert "Fishing: a loser who needed one more tile" in visit(rules_staff, "ruleset-card", "ours").text


def test_the_hands_that_count_are_not_all_in_one_suit():
    counting, _misses = samples(Pattern.from_document(LESSONS["2, 5 and 8"][1]), 0)
    assert len({NAMES[sample.win.earning[0]] for sample in counting}) > 1


def test_a_built_in_item_can_replace_others_but_not_in_a_circle(rules_staff, ours):
    edits = {"three_kongs-is_on": "on"}
    page = visit(rules_staff, "ruleset-edit", "ours").send(edits, replacing="three_kongs")
    review = page.send(replaces=["all_pungs"])
    assert "What “Three kongs” replaces Nothing All pungs" in review.text
    review.send(save="")
    item = find_version("ours").rules.items["three_kongs"]
    assert (item.is_on, item.replaces) == (True, ("all_pungs",))

    circle = visit(rules_staff, "ruleset-replacing", "ours", "all_pungs").send(replaces=["three_kongs"])
    assert "itself" in circle.response.context["form"].errors["replaces"][0]


def test_any_run_of_taps_and_choices_draws_the_page_and_can_be_reopened(rules_staff, ours):
    rng, reopened = Random(1), 0
    url = address("ruleset-teach", "ours")
    for _ in range(8):
        tap = rng.choice(["tile", "pair", "chow", "pung", "kong"])
        actions = [f"adds:example:{tap}", *(f"tap:example:{NAMES[rng.choice(KINDS)]}" for _ in range(20))]
        actions += ["adds:example:tile", *actions[1:4], "apart:0:1m", "remove:trial:9", "every:tiles:1", "?"]
        junk = {"example": ["chow-9z", "pung-", "tile-1x"], "seat": "?", "seed": "²"}
        context = rules_staff.browser.get(url, {"do": actions, "part": "controls"} | junk).context
        query = QueryDict(context["query"], mutable=True)
        for control in (control for row in context["rows"] for control in row["controls"]):
            query[control.name] = rng.choice(list(control.options))
        if pattern := rules_staff.browser.get(f"{url}?{query.urlencode()}&part=hands&seed=²").context[
            "pattern"
        ]:
            assert pattern_sentences(pattern)
            assert choices_for(pattern), pattern.to_document()
            reopened += 1
    assert reopened > 4
