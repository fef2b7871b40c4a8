from datetime import timedelta
from itertools import count

import pytest
from django.utils import timezone

from parlour.members.models import Device, OneUseCode
from tests.support.pages import open_page


@pytest.fixture
def short_code(floor_staff, table):
    return floor_staff.create(f"tables/{table.pk}/pairing/")["short_code"]


def test_a_device_pairs_by_typing_the_digits(short_code, stranger, table):
    asked = open_page(stranger, "/pair/").send(code=short_code.replace(" ", "-"))
    assert "becomes the tablet of “Table 1”" in asked.text
    assert asked.send().path == f"/tables/{table.pk}/"


def test_the_digits_work_once_in_the_api(short_code, stranger):
    assert [stranger.post("auth/pair/", {"code": short_code}).status_code for _ in range(2)] == [200, 400]


def test_the_digits_expire(short_code, stranger):
    OneUseCode.objects.update(expires_at=timezone.now() - timedelta(seconds=1))
    assert "wrong, used or expired" in open_page(stranger, "/pair/").send(code=short_code).errors["code"]


@pytest.mark.parametrize(("is_one_address", "allowed"), [(True, 10), (False, 60)])
def test_guessing_is_limited(short_code, stranger, monkeypatch, is_one_address, allowed):
    monkeypatch.setattr("parlour.core.rates.WINDOW_S", 10**9)
    wrong = f"{(int(short_code.replace(' ', '')) + 1) % 10**8:08}"
    addresses = (f"127.0.0.{1 if is_one_address else number}" for number in count(1))

    def guess(code):
        return stranger.post("auth/pair/", {"code": code}, REMOTE_ADDR=next(addresses)).status_code

    assert {guess(wrong) for _ in range(allowed)} == {400}
    assert guess(short_code) == 429
    assert not Device.objects.exists()
