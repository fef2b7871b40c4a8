import socket

import pytest

pytestmark = pytest.mark.django_db
NAME = socket.gethostname()


@pytest.mark.parametrize(
    "host",
    ["localhost:8000", "192.168.0.7:8000", "[fe80::1]:8000", NAME.upper(), f"{NAME.split('.')[0]}.local"],
)
def test_addresses_and_this_computers_names_are_accepted(client, host):
    assert client.get("/login/", headers={"Host": host}).status_code == 200


@pytest.mark.parametrize(
    "host", ["example.org", "127.0.0.1.example.org", "127.0.0.1:80@example.org", "1.2.3", ""]
)
def test_other_names_are_refused_with_the_remedy(client, host):
    assert "PARLOUR_HOSTS" in client.get("/login/", headers={"Host": host}).text
    response = client.get("/api/v1/me/", headers={"Host": host})
    assert (response.status_code, response.json()["code"]) == (400, "unknown_host")
