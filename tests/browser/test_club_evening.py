"""A club secretary's first evening: the old sheet, the seating, the play and the standings."""

import struct

import pytest
from playwright.sync_api import expect

from parlour.ui.templatetags.ui import number
from tests.browser.tablet import Tablet
from tests.scoring.spreadsheets.examples import CSV
from tests.support.browsers import PHONE, assert_sound

OLD_SHEET = """\
날짜,Mina,Jun,Hana,Leo,비고
2025. 5. 2.,300,-500,150,50,개막전
2025. 5. 9.,300,-300,-50,50,
합계,600,-800,100,100,
"""
IMPORTED = {"Mina": 600, "Jun": -800, "Hana": 100, "Leo": 100}


@pytest.fixture
def season(server):
    league = server.api.create("leagues/", name="Friday League")
    return server.api.create("seasons/", league=league["id"], name="Spring")["id"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def follow(page, name):
    page.get_by_role("link", name=name, exact=True).click()


def upload(page, content):
    page.get_by_label("File").set_input_files(
        {"name": "성적표.csv", "mimeType": "text/csv", "buffer": content}
    )
    press(page, "Read the file")


def rating_on(page):
    return int(page.locator("#rating").inner_text().replace(",", ""))


def expect_standings(page, nets):
    names = sorted(nets, key=lambda name: (-nets[name], name))
    expect(page.locator("table.standings tbody th")).to_have_text(names)
    expect(page.locator("table.standings .lead")).to_have_text([number(nets[name]) for name in names])


def after_self_draws(dealers, *wins):
    """The draw decides who deals. Everyone pays the winner's score, and double to or from the dealer."""
    nets, deal = dict(IMPORTED), 0
    for winner, score in wins:
        for payer in nets.keys() - {winner}:
            amount = score * (2 if dealers[deal] in (payer, winner) else 1)
            nets[payer] -= amount
            nets[winner] += amount
        deal += dealers[deal] != winner
    return nets


def test_import_seat_play_and_correct_with_standings_and_ratings_following(
    server, season, open_page, pair_tablet
):
    table = server.api.create("tables/", name="Window", preset="shanghai")
    desk = open_page(server, "/admin/imports/")
    upload(desk, OLD_SHEET.encode("cp949"))
    expect(desk.get_by_text("Mina, Jun, Hana, Leo")).to_be_visible()
    assert_sound(desk)
    press(desk, "Import 2 matches")
    follow(desk, "See the standings")
    expect_standings(desk, IMPORTED)

    standings = open_page(server, desk.url)
    [jun] = server.api.read("players/", search="Jun")["results"]
    profile = open_page(server, f"/leagues/players/{jun['id']}/")
    expect(profile.locator("#rating")).not_to_have_text("–")
    after_import = rating_on(profile)

    tablet = pair_tablet(server, table["id"])
    desk.goto("/admin/nights/")
    follow(desk, "Seat a night")
    press(desk, "Tick all")
    desk.get_by_label("Rounds").fill("1")
    assert_sound(desk)
    press(desk, "Draw the rounds")
    expect(desk.get_by_text("Nobody meets twice")).to_be_visible()
    press(desk, "Start round 1")
    assert_sound(desk)

    tablet.expect_totals(["2,000"] * 4)
    for name, points in (("Jun", 100), ("Leo", 20)):
        tablet.tsumo(name, points)
        tablet.expect_saved()
    tablet.tap("Score sheet", "Edit…", "Finish the match now", "Save")
    [match] = server.api.read("matches/")["results"]
    dealers = [player["name"] for player in match["players"]]
    expect_standings(standings, after_self_draws(dealers, ("Jun", 100), ("Leo", 20)))
    expect(profile.locator("#rating")).not_to_have_text(f"{after_import:,}")
    after_winning = rating_on(profile)
    assert after_winning > after_import

    follow(desk, "Score sheet")
    staff = Tablet(desk)
    desk.locator("tr.deal").first.click()
    staff.tap("Correct")
    staff.type(10)
    staff.tap("See the effect")
    desk.get_by_label("Why").fill("One zero too many")
    staff.tap("Save")
    expect_standings(standings, after_self_draws(dealers, ("Jun", 10), ("Leo", 20)))
    expect(profile.locator("#rating")).not_to_have_text(f"{after_winning:,}")
    assert rating_on(profile) < after_winning


def test_a_doubtful_sheet_is_settled_imported_shared_and_taken_back(server, season, open_page):
    for nickname in ("큰", "작은"):
        server.api.create("players/", name="미소", nickname=nickname)
    page = open_page(server, "/admin/imports/")
    assert_sound(page)
    upload(page, CSV.replace("2025-05-02", "5/2/2025").replace("2025-05-16", "5/9/2025").encode())
    expect(page.get_by_role("alert")).to_contain_text("tells day from month in “5/2/2025”")
    page.get_by_label("Order of dates").select_option("mdy")
    assert_sound(page)
    press(page, "Read again")
    expect(page.locator(".read-matches")).to_contain_text("2025-05-09")

    page.get_by_text("Say what each column holds").click()
    page.get_by_label("A · date").select_option("skip")
    assert_sound(page)
    press(page, "Read with these columns")
    expect(page.get_by_text("No column is read as the date")).to_be_visible()
    page.get_by_label("미소 (작은)").check()
    press(page, "Import 3 matches")
    expect(page.get_by_text("3 matches were added.")).to_be_visible()

    share = open_page(server, f"/seasons/{season}/export/")
    expect(share.locator(".chat-text")).to_contain_text("4. 미소 (작은)  −540 (played 2)")
    assert_sound(share)
    with share.expect_download() as saved:
        follow(share, "Save the picture")
    assert struct.unpack(">4s12xII", saved.value.path().read_bytes()[:24]) == (b"\x89PNG", 1080, 676)

    page.once("dialog", lambda dialog: dialog.accept())
    press(page, "Take this import back")
    expect(page.get_by_text("This import was taken back.")).to_be_visible()
    assert server.api.read(f"seasons/{season}/standings/")["results"] == []


def test_the_screen_follows_a_late_arrival(server, open_page):
    players = [server.api.create("players/", name=f"Guest {nth}")["id"] for nth in range(8)]
    night = server.api.create("nights/", name="Friday", players=players[:7], round_count=2)
    screen = open_page(server, f"/nights/{night['id']}/")
    screen.get_by_role("link", name="Round 2").click()
    expect(screen.locator(".sitting")).to_have_count(1)
    assert_sound(screen)

    desk = open_page(server, f"/admin/nights/{night['id']}/")
    press(desk, "Start round 1")
    follow(desk, "Change players or tables")
    desk.get_by_label("Find or add a player").fill("t 7")
    expect(desk.locator(".attendance label:visible")).to_have_count(1)
    desk.get_by_label("Guest 7").check()
    expect(desk.locator("#attendance-count")).to_have_text("Here 8 · tables 2 · out 0")
    press(desk, "Draw the rounds")
    expect(screen.locator(".sitting")).to_have_count(2)
    expect(screen.get_by_role("region", name="Round 2")).to_contain_text("Guest 7")


def test_an_earlier_imports_long_name_does_not_cover_its_date(server, season, open_page):
    page = open_page(server, "/admin/imports/", viewport=PHONE)
    name = "results of the Friday club, spring and summer.csv"
    page.get_by_label("File").set_input_files({"name": name, "mimeType": "text/csv", "buffer": b"none"})
    press(page, "Read the file")
    expect(page.get_by_role("alert")).to_have_text("The file holds no results.")
    page.goto("/admin/imports/")
    link, date = (page.locator(f"td.file-name {part}").bounding_box() for part in ("a", ".muted"))
    assert link["y"] + link["height"] <= date["y"] + 2
