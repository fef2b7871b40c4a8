from datetime import UTC, date, datetime

import pytest
from django.test import RequestFactory
from django.urls import reverse

from games.daily import panels
from games.daily.days import closes_at
from games.daily.models import Day, Result
from games.daily.services import close_days, strike
from parlour.club.services import update_club
from parlour.jobs.runner import run_due
from parlour.jobs.schedule import sweep
from parlour.live.wall import WALL_PANELS, BoardRow
from parlour.members.models import Player
from tests.conftest import sign_up
from tests.games.results import RANKING, TODAY, crowd, december, give_result, month

pytestmark = pytest.mark.usefixtures("clock", "db")


def test_ranks_hold_across_pages_in_a_fixed_number_of_queries(member, count_queries):
    crowd(TODAY, [90, 80, 80])
    member.read(RANKING)
    few = count_queries(lambda: member.read(RANKING))
    crowd(TODAY, [80, *range(30)])
    assert count_queries(lambda: member.read(RANKING)) == few
    assert [row["rank"] for row in member.read(f"{RANKING}?page=2&page_size=3")["results"]] == [2, 5, 6]


def test_the_first_ten_places_get_10_down_to_1_and_everyone_else_1(member):
    results = crowd(december(24), [99, 99, 97, 96, 95, 94, 93, 92, 91, 91, 91, 50, 40])
    close_days()
    points = [Result.objects.get(pk=result.pk).points for result in results]
    assert points == [10, 10, 8, 7, 6, 5, 4, 3, 2, 2, 2, 1, 1]


def test_the_month_adds_up_its_closed_days(member, players):
    mina, jun = players[:2]
    for on, totals in {
        date(2026, 11, 30): (1, 2),
        december(1): (2, 1),
        december(24): (2, 1),
        TODAY: (1, 2),
    }.items():
        give_result(mina, on, totals[0])
        give_result(jun, on, totals[1])
    close_days()
    assert month(member) == [(1, "Mina", 20, 2), (2, "Jun", 18, 2)]
    assert month(member, "?date=2026-11-01") == [(1, "Jun", 10, 1), (2, "Mina", 9, 1)]


@pytest.mark.parametrize("runs", [["26 01:00", "27 01:00", "28 01:00", "28 01:30"], ["30 18:00"]])
def test_the_job_closes_days_alike_nightly_twice_or_days_late(member, players, clock, runs):
    for day in (25, 26, 27):
        give_result(players[0], december(day), day)
        give_result(players[1], december(day), 26)
    for moment in runs:
        clock.set(f"2026-12-{moment}")
        sweep()
        run_due()
    assert sorted(month(member)) == [(1, "Jun", 29, 3), (1, "Mina", 29, 3)]


@pytest.mark.parametrize(
    ("zone", "on", "closing"),
    [
        ("Asia/Seoul", TODAY, "2026-12-25 16:00"),
        pytest.param("Europe/London", date(2026, 3, 28), "2026-03-29 01:00", id="01:00 is skipped"),
        pytest.param("America/New_York", date(2026, 10, 31), "2026-11-01 05:00", id="01:00 comes twice"),
    ],
)
def test_a_day_closes_at_one_by_the_parlours_clock(zone, on, closing):
    update_club(time_zone=zone)
    assert closes_at(Day(on)).astimezone(UTC) == datetime.fromisoformat(closing).replace(tzinfo=UTC)


@pytest.mark.parametrize(
    ("days", "streak", "longest"),
    [([], 0, 0), ([25], 1, 1), ([23, 24], 2, 2), ([22, 23], 0, 2), ([1, 2, 3, 24, 25], 2, 3)],
)
def test_streaks(member, players, days, streak, longest):
    for day in days:
        give_result(players[0], december(day), 100)
    standing = member.read(f"{RANKING}me/")
    assert (standing["streak"], standing["longest_streak"]) == (streak, longest)


def test_a_merged_players_days_join_the_streak(member, players):
    twin = Player.objects.create(name="Mina K", merged_into=players[0])
    for player, day in [(twin, 23), (twin, 24), (players[0], 24), (players[0], 25)]:
        give_result(player, december(day), 100)
    crowd(TODAY, [101, 100, 99])
    assert member.read(f"{RANKING}me/") == {
        "rank": 2,
        "players": 4,
        "streak": 3,
        "longest_streak": 3,
        "struck_days": [],
    }


def test_staff_strike_a_result_even_after_the_close_and_can_take_it_back(member, players, floor_staff):
    give_result(players[0], december(24), 100)
    best = give_result(players[0], december(24), 400)
    give_result(players[1], december(24), 200)
    close_days()
    path = f"/admin/puzzles/results/{best.pk}/"
    assert floor_staff.browser.post(f"{path}strike/", {"reason": " "}).context["form"].errors
    page = floor_staff.browser.post(f"{path}strike/", {"reason": "<b>A program</b>"}, follow=True)
    assert "&lt;b&gt;A program" in page.text
    assert month(member) == [(1, "Jun", 10, 1), (2, "Mina", 9, 1)]
    floor_staff.browser.post(f"{path}restore/")
    assert month(member) == [(1, "Mina", 10, 1), (2, "Jun", 9, 1)]
    floor_staff.browser.post(f"{path}strike/", {"reason": "A program", "all_tries": "on"})
    assert month(member) == [(1, "Jun", 10, 1)]
    assert member.read(f"{RANKING}me/")["streak"] == 0


def test_a_struck_member_is_told_for_a_week_but_not_the_reason(member, players, floor_staff, clock):
    strike(result=give_result(players[0], december(24), 100), by=floor_staff.account, reason="A program")

    assert member.read(f"{RANKING}me/")["struck_days"] == ["2026-12-24"]
    for path in ("/games/", "/games/twenty-one/ranking/"):
        page = member.browser.get(path).text
        assert "Staff struck a result of yours from December 24" in page
        assert "A program" not in page
    clock.set("2027-01-01 12:00")
    assert member.read(f"{RANKING}me/")["struck_days"] == []


def test_a_second_strike_is_shown_the_first_and_keeps_its_own_reason_in_the_form(players, floor_staff, owner):
    path = f"/admin/puzzles/results/{give_result(players[0], TODAY, 100).pk}/strike/"
    assert [floor_staff.browser.post(path, {"reason": "A program"}).status_code for _ in range(2)] == [
        302,
        302,
    ]

    page = owner.browser.post(path, {"reason": "Told the cards"}).text

    assert "floor has already struck this result: “A program”" in page
    assert 'value="Told the cards"' in page


def test_tries_struck_together_are_restored_together(players, floor_staff):
    worst, middle, best = (give_result(players[0], TODAY, total) for total in (100, 200, 300))
    strike(result=best, by=floor_staff.account, reason="Too fast")
    strike(result=middle, by=floor_staff.account, reason="A program", all_tries=True)
    assert "Let all 2 stand" in floor_staff.browser.get("/admin/puzzles/twenty-one/").text

    floor_staff.browser.post(f"/admin/puzzles/results/{worst.pk}/restore/")

    assert list(Result.objects.exclude(struck_by=None)) == [best]
    assert Result.objects.get(counts=True) == middle


def test_a_ranking_is_final_only_once_its_day_has_been_counted(member, players, clock):
    give_result(players[0], TODAY, 100)

    def badges():
        page = member.browser.get(f"/games/twenty-one/ranking/?date={TODAY}").text
        return [word for word in ("Live", "Closed, being counted", "Final") if f">{word}<" in page]

    clock.set("2026-12-26 00:59:59")
    assert badges() == ["Live"]
    clock.set("2026-12-26 01:00:01")
    assert badges() == ["Closed, being counted"]
    close_days()
    assert badges() == ["Final"]


@pytest.mark.parametrize("page", ["", "shisen/", "shisen/ranking/", "twenty-one/open/", "twenty-one/ranked/"])
def test_a_page_about_today_knows_how_long_the_day_lasts(member, clock, page):
    clock.set("2026-12-25 23:59")
    assert 'id="new-day" data-in-ms="60000" hidden' in member.browser.get(f"/games/{page}").text


def test_only_floor_and_league_staff_strike(member, players, tablet):
    result = give_result(players[1], TODAY, 100)
    for caller in (member, tablet, sign_up("rules", roles=["rules"])):
        for route in ("strike", "restore"):
            path = f"/admin/puzzles/results/{result.pk}/{route}/"
            assert caller.browser.post(path, {"reason": "No"}).status_code == 403
    assert len(member.read(RANKING)["results"]) == 1


@pytest.mark.parametrize("route", ["", "month/", "me/", "events/"])
def test_rankings_are_for_members(member, tablet, stranger, route):
    assert [caller.get(RANKING + route).status_code for caller in (member, tablet, stranger)] == [
        200,
        403,
        401,
    ]


@pytest.mark.parametrize(("day", "status"), [("0001-01-01", 200), ("9999-12-31", 200), ("2026-02-30", 400)])
def test_any_date_gets_an_answer(member, day, status):
    for route in ("", "month/", "me/"):
        assert member.get(f"{RANKING}{route}?date={day}").status_code == status
    assert member.browser.get(f"/games/shisen/ranking/?date={day}").status_code == status


def test_the_wall_shows_todays_leaders(players):
    give_result(players[0], TODAY, 212, busts=1)
    give_result(players[1], december(24), 300)
    boards = {board.title: board.rows for board in WALL_PANELS["puzzles"]()}
    assert boards == {"Shisen-Sho": [], "Twenty-one": [BoardRow(1, "Mina", "212 points", "stage 3 · 1 bust")]}


def test_a_rankings_note_breaks_only_between_its_parts(member, players):
    give_result(players[0], TODAY, 212, busts=1)

    page = member.browser.get(reverse("daily:ranking", args=["twenty-one"]))

    assert "stage\xa03\xa0· 1\xa0bust" in page.text


def test_a_players_page_shows_their_results_to_members_alone(member, players):
    give_result(players[1], december(24), 212)
    pages = [member.browser.get(reverse("leagues:player", args=[player.pk])).text for player in players[:2]]
    assert ["212 points" in page for page in pages] == [False, True]
    assert panels.player_panel(RequestFactory().get("/"), players[1]) == ""
