import pytest

from scoring.matches.models import Entry


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("turn", [1, 2])
def test_what_one_test_commits_to_the_ledger_the_next_does_not_see(tablet, match, turn):
    tablet.play(match, {"outcome": "draw"})
    assert Entry.objects.count() == 1
