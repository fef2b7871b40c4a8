from datetime import UTC, date, datetime, timedelta

import pytest

from parlour.club import addresses
from parlour.club.models import Club
from parlour.club.services import update_club
from parlour.core.errors import Refusal


@pytest.mark.parametrize(("hour", "minute", "day"), [(0, 1, 24), (5, 59, 24), (6, 0, 25), (23, 59, 25)])
def test_a_club_night_runs_to_the_cut_off(hour, minute, day):
    club = Club(time_zone="Asia/Seoul")
    moment = datetime(2026, 12, 25, hour, minute, tzinfo=club.zone).astimezone(UTC)

    assert club.day_of(moment) == date(2026, 12, day)


@pytest.mark.parametrize(("day", "hours"), [(date(2026, 3, 28), 23), (date(2026, 10, 24), 25)])
def test_a_night_when_the_clocks_change_is_still_one_night(day, hours):
    club = Club(time_zone="Europe/London")
    start, end = (moment.astimezone(UTC) for moment in club.span_of(day))

    assert end - start == timedelta(hours=hours)
    assert club.day_of(start) == club.day_of(end - timedelta(seconds=1)) == day != club.day_of(end)


def test_the_time_zone_must_exist(db):
    with pytest.raises(Refusal, match="no such time zone"):
        update_club(time_zone="../etc")


@pytest.mark.django_db
class TestAddress:
    @pytest.fixture
    def lan(self, monkeypatch):
        found = ["192.168.0.7"]
        monkeypatch.setattr(addresses, "lan_addresses", lambda: found)
        return found

    @pytest.fixture
    def local_request(self, rf):
        return rf.get("/", headers={"Host": "localhost:8000"})

    def test_links_use_the_lan_address_not_localhost(self, lan, local_request):
        assert addresses.public_url(local_request, "/a/") == "http://192.168.0.7:8000/a/"

    def test_a_server_kept_to_this_computer_links_to_itself(self, lan, local_request, settings):
        settings.LISTEN_HOST = "127.0.0.1"

        assert addresses.parlour_address(local_request) == "http://localhost:8000"

    def test_staff_can_set_it(self, lan, local_request):
        update_club(address="https://scores.example.org/")

        assert addresses.public_url(local_request, "/a/") == "https://scores.example.org/a/"

    def test_a_change_by_the_router_is_noticed(self, lan, local_request):
        addresses.remember_address(local_request)
        assert not addresses.address_has_changed()

        lan[0] = "192.168.0.8"
        assert addresses.address_has_changed()
