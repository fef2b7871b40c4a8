"""Two people edit one thing, and the second never undoes the first's work unseen."""

import pytest

from tests.resending.cases import EDIT_FORMS, EDITS, Club, everything_stored
from tests.support.feed import followed_by
from tests.support.pages import open_page

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", EDIT_FORMS)
def test_a_stale_form_comes_back_with_both_edits(name):
    club = Club()
    path, theirs, mine = EDIT_FORMS[name](club)
    first, second = open_page(club.owner, path), open_page(club.owner, path)
    first.send_to(name, theirs)
    stored = everything_stored()

    merged = second.send_to(name, mine)
    assert "Someone else has changed this meanwhile" in merged.text
    assert everything_stored() == stored

    merged.send_to(name)
    saved, both = open_page(club.owner, path), theirs | mine
    assert {field: saved.value(field) for field in both} == {field: str(both[field]) for field in both}


@pytest.mark.parametrize("name", EDITS)
def test_an_edit_from_a_stale_version_is_refused(name):
    club = Club()
    shown_at, path, theirs, mine = EDITS[name](club)
    send = getattr(club.owner, name.split()[0].lower())
    seen = {"version": club.owner.read(shown_at)["version"]}
    with followed_by(club.owner):
        assert send(path, theirs | seen).status_code == 200
    stored = everything_stored()

    refused = send(path, mine | seen)
    assert (refused.status_code, refused.json()["code"]) == (409, "stale_version")
    assert everything_stored() == stored

    assert send(path, mine).status_code == 200, "A client that sends no version must keep working."
    assert club.owner.read(shown_at)["version"] == seen["version"] + 2
