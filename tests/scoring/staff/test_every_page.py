"""What holds for all the staff pages. A new page fails here until it has a row in `PAGES`."""

from functools import partial
from uuid import uuid4

import pytest

from parlour.members.models import Player
from scoring.rulesets.drafts import BLANK, apply_changes
from scoring.rulesets.selectors import find_version
from scoring.rulesets.services import add_ruleset, edit_ruleset
from scoring.staff.urls import staff_pages
from scoring.tables.services import add_table
from tests.conftest import WORKED_DEAL, Caller, pair, sign_up
from tests.scoring.staff.pages import address

FLOOR, RULES, LEAGUES = {"floor"}, {"rules"}, {"leagues"}
OWNER_ONLY = set()
PAGES = {
    "home": (FLOOR | RULES | LEAGUES, ()),
    "tables": (FLOOR | RULES, ()),
    "table-add": (FLOOR, ()),
    "table": (FLOOR | RULES, ("table",)),
    "rulesets": (RULES, ()),
    "rules-check": (RULES, ()),
    "ruleset-import": (RULES, ()),
    "ruleset": (RULES, ("key",)),
    "ruleset-copy": (RULES, ("key",)),
    "ruleset-export": (RULES, ("key",)),
    "ruleset-delete": (RULES, ("key",)),
    "ruleset-edit": (RULES, ("key",)),
    "ruleset-review": (RULES, ("key",)),
    "ruleset-teach": (RULES, ("key",)),
    "ruleset-reteach": (RULES, ("key", "item")),
    "ruleset-replacing": (RULES, ("key", "built_in")),
    "ruleset-restore": (RULES, ("key", "number")),
    "devices": (FLOOR, ()),
    "pair-wall": (FLOOR, ()),
    "pair-tablet": (FLOOR, ("table",)),
    "pairing": (FLOOR, ("batch",)),
    "device-revoke": (FLOOR, ("device",)),
    "players": (FLOOR | LEAGUES, ()),
    "player-add": (FLOOR | LEAGUES, ()),
    "player": (FLOOR | LEAGUES, ("player",)),
    "player-invite": (FLOOR | LEAGUES, ("player",)),
    "invitations": (FLOOR | LEAGUES, ()),
    "invitation-sheet": (FLOOR | LEAGUES, ()),
    "invitation-cancel": (FLOOR | LEAGUES, ("player",)),
    "invitation-batch": (FLOOR | LEAGUES, ("batch",)),
    "pending-invitations": (FLOOR | LEAGUES, ()),
    "matches": (FLOOR | LEAGUES, ()),
    "match": (FLOOR | LEAGUES, ("match",)),
    "staff": (OWNER_ONLY, ()),
    "account": (OWNER_ONLY, ("account",)),
    "club": (OWNER_ONLY, ()),
}


@pytest.fixture
def subjects(ours, table, match, players, member):
    own = {"own": {"name": {"en": "Own"}, "fan": 1}}
    draft = apply_changes(find_version(ours.key).draft, {"house_items": own})
    edit_ruleset(ruleset=ours, draft=draft, based_on=1, by=None)
    return {
        "item": "own",
        "built_in": "all_pungs",
        "table": table.pk,
        "key": ours.key,
        "number": 1,
        "batch": uuid4(),
        "device": pair(table).device.pk,
        "player": players[1].pk,
        "match": match["id"],
        "account": member.account.pk,
    }


def address_of(page, subjects):
    return address(page, *(subjects[name] for name in PAGES[page][1]))


def test_every_page_is_listed():
    assert {page.name for page in staff_pages} == PAGES.keys()


@pytest.mark.parametrize(
    "who", ["stranger", "member", "tablet", "wall", "floor", "rules", "leagues", "owner"]
)
def test_each_page_admits_its_groups_and_nobody_else(who, subjects, member, tablet, owner):
    cast = {"stranger": Caller(), "member": member, "tablet": tablet, "wall": pair(), "owner": owner}
    browser = (cast.get(who) or sign_up(f"only-{who}", roles=[who])).browser

    def answer(response):
        if response.status_code == 302 and response.url.startswith("/login/"):
            return "sign in"
        return {200: "admitted", 302: "admitted", 403: "refused"}[response.status_code]

    for page, (groups, _subjects) in PAGES.items():
        url = address_of(page, subjects)
        answers = {answer(r) for r in (browser.get(url), browser.post(url)) if r.status_code != 405}
        refusal = "sign in" if who == "stranger" else "refused"
        assert answers == {"admitted" if who in {*groups, "owner"} else refusal}, page


def test_the_menu_offers_only_what_may_be_opened(floor_staff, rules_staff):
    floor, rules = (who.browser.get(address("home")).content.decode() for who in (floor_staff, rules_staff))
    assert (address("players") in floor, f'"{address("rulesets")}"' in floor) == (True, False)
    assert (address("players") in rules, f'"{address("rulesets")}"' in rules) == (False, True)


def test_what_does_not_exist_is_a_404(owner):
    nothing = dict.fromkeys(("table", "device", "player", "match", "account"), uuid4())
    for page, (_groups, subjects) in PAGES.items():
        if subjects and page != "ruleset-review" and subjects != ("batch",):
            url = address_of(
                page, nothing | {"key": "nothing", "item": "own", "built_in": "win", "number": 10**30}
            )
            assert 404 in {owner.browser.get(url).status_code, owner.browser.post(url).status_code}, page


def test_no_page_takes_more_queries_as_the_club_grows(owner, subjects, ours, count_queries):
    def grow(numbers):
        for n in numbers:
            table = add_table(name=f"Table {n}", preset=ours.key)
            add_table(name=f"Side {n}")
            four = [Player.objects.create(name=f"Guest {n}{seat}") for seat in "ESWN"]
            author = sign_up(f"staff{n}", roles=["rules"], player=four[0]).account
            add_ruleset(draft=apply_changes(BLANK, {"name": {"en": f"Rules {n}"}}), by=author)
            present = find_version(ours.key)
            draft = apply_changes(present.draft, {"settings": {"limit": n}})
            edit_ruleset(ruleset=ours, draft=draft, based_on=present.number, by=author)
            tablet = pair(table)
            tablet.play(tablet.start(table, four), WORKED_DEAL)

    def queries():
        urls = [address_of(page, subjects) for page in PAGES] + [address("rule-card", subjects["table"])]
        return {url: count_queries(partial(owner.browser.get, url)) for url in urls}

    grow(range(10, 11))
    few = queries()
    grow(range(11, 15))
    assert queries() == few


def test_users_text_stays_text(owner, subjects, ours, table, players):
    markup = "<script>x</script>"
    Player.objects.update(name=markup)
    type(table).objects.update(name=markup)
    changes = {"name": {"en": markup}, "house_items": {"own": {"name": {"en": markup}, "fan": 1}}}
    edit_ruleset(ruleset=ours, draft=apply_changes(BLANK, changes), based_on=2, by=owner.account)
    urls = [address_of(page, subjects) for page in PAGES if page != "ruleset-export"]
    shown = [owner.browser.get(url).content.decode() for url in [*urls, address("rule-card", table.pk)]]
    assert not any(markup in page for page in shown)
    assert sum("&lt;script&gt;x" in page for page in shown) >= 12
