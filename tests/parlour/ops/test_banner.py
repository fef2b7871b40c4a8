import pytest
from django.utils import translation

from parlour.ops import banner

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def on_a_network(monkeypatch):
    monkeypatch.setattr(banner, "lan_addresses", lambda: ["192.168.0.7"])


def test_it_gives_the_network_address_and_its_qr_code():
    text = banner.banner(8000, encoding="utf-8")
    assert "On tablets and phones: http://192.168.0.7:8000/" in text
    assert banner.qr_code("http://192.168.0.7:8000/", "utf-8") in text


def test_a_korean_windows_console_can_show_all_of_it():
    with translation.override("ko"):
        text = banner.banner(8000, encoding="cp949", setup_path="/setup/code/")
    assert "태블릿" in text
    assert text.encode("cp949", "replace").decode("cp949") == text


def test_on_loopback_it_offers_no_other_address(settings):
    settings.LISTEN_HOST = "127.0.0.1"
    assert "192.168" not in banner.banner(8000, encoding="utf-8")
