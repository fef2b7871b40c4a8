import pytest
from django.core.exceptions import ImproperlyConfigured

from parlour.ops.environment import origins_from

VARIABLE = "PARLOUR_CORS_ORIGINS"


def test_no_origin_is_let_in_by_default(stranger):
    answer = stranger.get("rulesets/", headers={"Origin": "https://app.example.org"})

    assert (answer.status_code, answer.get("Access-Control-Allow-Origin")) == (200, None)


def test_origins_are_read_as_a_browser_writes_them(monkeypatch):
    monkeypatch.setenv(VARIABLE, "https://App.example.org:443/, http://[::1]:8080,capacitor://localhost,")

    assert origins_from(VARIABLE) == ["https://app.example.org", "http://[::1]:8080", "capacitor://localhost"]


@pytest.mark.parametrize(
    "text",
    [
        "*",
        "null",
        "example.org",
        "https://*.example.org",
        "https://example.org/app",
        "https://a:b@example.org",
    ],
)
def test_what_is_no_origin_is_refused_with_an_example(monkeypatch, text):
    monkeypatch.setenv(VARIABLE, f"https://app.example.org,{text}")

    with pytest.raises(ImproperlyConfigured, match=f"{VARIABLE} must list origins such as https://"):
        origins_from(VARIABLE)
