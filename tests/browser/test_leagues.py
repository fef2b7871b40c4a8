from uuid import uuid4

import pytest
from playwright.sync_api import expect

from tests.conftest import WORKED_DEAL, tsumo
from tests.support.browsers import PHONE, assert_no_sideways_scroll, assert_sound

LONG_NAME = "Wolfeschlegelsteinhausenberger"


@pytest.fixture(scope="module")
def site(start_module_server):
    return start_module_server()


def new_season(api, **terms):
    league = api.create("leagues/", name="Friday League", is_public=True)
    return api.create("seasons/", league=league["id"], name="Spring", **terms)["id"]


def test_a_secretary_starts_a_league_and_enters_a_match_from_paper(site, open_page):
    for name in ("Mina", "Jun", "Hana", "Leo"):
        site.api.create("players/", name=name)
    page = open_page(site, "/admin/leagues/")
    page.get_by_role("link", name="New league").click()
    page.get_by_label("Name").fill("Sunday League")
    page.get_by_role("button", name="Save").click()

    expect(page.get_by_label("Multiply net score by")).to_be_hidden()
    expect(page.get_by_label("With 4 players")).to_be_hidden()
    page.get_by_label("Tie-break 1").select_option(label="More rank points")
    expect(page.get_by_label("With 4 players")).to_be_visible()
    page.get_by_label("Tie-break 1").select_option("")
    page.get_by_label("Name", exact=True).fill("Autumn")
    page.get_by_label("Rank by").select_option(label="Both, with weights")
    page.get_by_label("Multiply net score by").fill("0.01")
    page.get_by_label("With 4 players").fill("4, 2, 1, 0")
    assert_sound(page)
    page.get_by_role("button", name="Save").click()

    page.get_by_role("link", name="Enter a match from paper").click()
    for row, (name, score) in enumerate({"Mina": 1500, "Jun": 2650, "Hana": 2000, "Leo": 1850}.items(), 1):
        page.get_by_label(f"Player {row}").fill(name[:3].lower())
        if row == 1:
            page.get_by_role("button", name=name).click()
        else:
            page.keyboard.press("Enter")
        expect(page.get_by_label(f"Score {row}")).to_be_focused()
        page.keyboard.type(str(score))
    page.reload()
    expect(page.get_by_label("Player 4")).to_have_value("Leo")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("add up to +8,000")).to_be_visible()
    expect(page.get_by_text("If everyone began with 2,000, enter it here.")).to_be_in_viewport()
    assert_sound(page)
    page.get_by_label("Everyone began with").fill("2000")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.get_by_text("The match was saved.")).to_be_visible()
    assert_sound(page)

    page.get_by_role("link", name="Standings").click()
    expect(page.locator(".standings .lead")).to_have_text(["10.5", "2", "−0.5", "−5"])


def test_standings_and_ratings_follow_a_correction_without_a_reload(site, open_page):
    api, season = site.api, new_season(site.api)
    match = api.write(api.start_match(season=season), "deals", **WORKED_DEAL)
    standings = open_page(site, f"/leagues/seasons/{season}/", account=None)
    player = open_page(site, f"/leagues/players/{match['players'][1]['id']}/")
    expect(standings.get_by_text("No standings yet")).to_be_visible()
    for page in (standings, player):
        page.evaluate("window.sameDocument = true")

    match = api.write(match, "finish")
    expect(standings.locator(".standings tbody th")).to_have_text(["Bom", "Chan", "Ara", "Dal"])
    expect(standings.locator(".chart polyline")).to_have_count(4)
    expect(player.locator("#rating")).to_have_text("1,208")
    assert_sound(player)

    standings.get_by_role("link", name="Dal").focus()
    api.write(match, f"deals/{match['deals'][0]['id']}/correct", reason="Dal won it", **tsumo("N", 100))
    expect(standings.locator(".standings tbody th").first).to_have_text("Dal")
    expect(standings.get_by_role("link", name="Dal")).to_be_focused()
    expect(player.locator("#rating")).not_to_have_text("1,208")
    assert [page.evaluate("window.sameDocument") for page in (standings, player)] == [True, True]


@pytest.mark.parametrize("language", ["en", "ko"])
def test_a_big_loss_and_a_long_name_stay_whole_on_a_phone(site, open_page, language):
    api, season = site.api, new_season(site.api, min_matches=3)
    long, other = (api.create("players/", name=name)["id"] for name in (LONG_NAME, uuid4().hex[:4]))
    api.create("teams/", season=season, name=LONG_NAME, members=[long])
    for date, net in (("2020-03-06", 1000), ("2020-03-13", -129_000)):
        scores = [{"player": long, "score": net}, {"player": other, "score": -net}]
        api.create("results/", season=season, date=date, scores=scores)
    api.create("adjustments/", season=season, player=other, points=-1, reason=LONG_NAME * 3)
    page = open_page(site, f"/leagues/seasons/{season}/", viewport=PHONE, language=language)

    loss = page.locator(".standings .lead").last
    expect(loss).to_have_text("−128,000")
    assert loss.evaluate("(cell) => cell.scrollWidth <= cell.clientWidth")
    assert_sound(page)
    page.evaluate("document.documentElement.style.fontSize = '200%'")
    assert_no_sideways_scroll(page)
    assert page.locator(".ranked-frame").first.evaluate("(frame) => frame.scrollWidth <= frame.clientWidth")
    page.locator(".standings").get_by_role("link", name=LONG_NAME).click()
    expect(page.locator(".result")).to_have_count(2)
    assert_sound(page)
    for path in ("/leagues/", "/leagues/ratings/", "/leagues/records/", "/admin/who-is-who/"):
        page.goto(path)
        assert_sound(page)


def test_a_seasons_dates_do_not_squeeze_its_name_on_a_phone(site, open_page):
    season = new_season(site.api, starts="2020-10-21", ends="2020-12-28")
    site.api.patch(f"seasons/{season}/", json={"name": "2020 가을 정규 시즌"}).raise_for_status()
    page = open_page(site, "/leagues/", viewport=PHONE, language="ko")
    name = page.get_by_role("link", name="2020 가을 정규 시즌")
    assert name.evaluate("(link) => link.scrollHeight") == 44
    assert name.bounding_box()["width"] > 120


def test_a_seasons_dates_are_not_clipped_on_a_phone(site, open_page):
    page = open_page(site, f"/admin/leagues/seasons/{new_season(site.api)}/edit/", viewport=PHONE)
    for label in ("First night", "Last night"):
        assert page.get_by_label(label).bounding_box()["width"] > 170


def test_the_roll_finds_by_initials_and_seats_a_newcomer_added_in_place(site, open_page):
    for name in ("김민수", "강미소", "구명숙", "박하늘"):
        site.api.create("players/", name=name)
    page = open_page(site, "/admin/nights/new/", viewport=PHONE, allow=["400"])
    search, add = (
        page.get_by_label("Find or add a player"),
        page.get_by_role("button", name="as a new player"),
    )
    search.fill("ㄱㅁㅅ")
    expect(add).to_be_hidden()
    page.get_by_role("button", name="Tick all", exact=True).click()
    search.fill("박 하늘")
    expect(add).to_be_hidden()
    search.fill(LONG_NAME * 3)
    add.click()
    expect(page.locator("#attendance-problem")).to_contain_text("60")
    assert_sound(page)
    search.fill("오새봄")
    add.click()
    expect(page.locator("#attendance-count")).to_have_text("Here 4 · tables 1 · out 0")

    page.get_by_role("button", name="Draw the rounds").click()
    seated = page.locator(".sitting").first
    for name in ("김민수", "강미소", "구명숙", "오새봄"):
        expect(seated).to_contain_text(name)


def test_the_roll_takes_a_pasted_list_and_warns_of_those_who_cannot_play(site, open_page):
    api = site.api
    ids = [api.create("players/", name=name)["id"] for name in ("Amy", "Dov", "Eli", "Fay")]
    api.create("matches/", table=api.create("tables/", name="Window")["id"], players=ids, season=None)
    season = new_season(api, roster=ids)
    page = open_page(site, "/admin/nights/new/", viewport=PHONE)
    page.get_by_label("Counts for").select_option(season)
    page.get_by_label("Find or add a player").evaluate(
        """(box, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text/plain", text);
          box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, cancelable: true }));
        }""",
        "amy\t010-1234-5678\nBob\t010-2345-6789",
    )
    page.get_by_role("button", name="add those who are new: amy · Bob").click()
    warnings = page.locator("#attendance-warnings p")
    expect(warnings).to_have_text(["Bob is not on this season's roster.", "Amy is playing at Window."])
    page.get_by_label("Counts for").select_option("")
    expect(warnings).to_have_text(["Amy is playing at Window."])


def test_two_staff_who_change_different_fields_of_a_season_keep_both(site, open_page):
    season = new_season(site.api, rank_points=[4, 2, 1, 0], other_rank_points=[[1, 0], [2, 1, 0]])
    roster = [site.api.create("players/", name=name)["id"] for name in ("Quinn", "Xavier")]
    page = open_page(site, f"/admin/leagues/seasons/{season}/edit/", viewport=PHONE)
    page.get_by_label("Name", exact=True).fill("Summer")
    page.get_by_label("Roster").press_sequentially("qui")
    page.get_by_role("button", name="Quinn").click()
    page.keyboard.type("xav\n")
    expect(page.get_by_label("Roster")).to_have_value("Quinn\nXavier\n")
    page.reload()
    site.api.patch(f"seasons/{season}/", json={"min_matches": 3}).raise_for_status()
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("alert")).to_contain_text("meanwhile: “Matches needed to qualify”. Nothing")
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Friday League · Summer")
    saved = site.api.read(f"seasons/{season}/")
    assert (saved["min_matches"], sorted(saved["roster"])) == (3, sorted(roster))
