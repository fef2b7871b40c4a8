from concurrent.futures import ThreadPoolExecutor
from threading import Barrier
from uuid import uuid4

import pytest
from django.db import IntegrityError, connection, transaction

from scoring.matches.models import Entry, FrozenRules, Match
from tests.conftest import WORKED_DEAL, Caller


@pytest.fixture
def entry(tablet, match):
    tablet.play(match, WORKED_DEAL)
    return Entry.objects.get()


@pytest.mark.parametrize(
    "statement",
    [
        "UPDATE matches_entry SET reason = 'changed'",
        "DELETE FROM matches_entry",
        "UPDATE matches_frozenrules SET document = '{}'",
        "DELETE FROM matches_frozenrules",
    ],
)
def test_the_record_cannot_be_changed(entry, statement):
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        connection.cursor().execute(statement)

    assert Entry.objects.count() == FrozenRules.objects.count() == 1


@pytest.mark.parametrize(
    "change",
    [{"version": 1}, *({"version": 2, "changes": each} for each in ([1, 0, 0, 0], [1, -1, 0, 0, 0, 1], []))],
)
def test_an_entry_sums_to_zero_and_has_a_version_of_its_own(entry, change):
    vars(entry).update(change, id=uuid4())

    with pytest.raises(IntegrityError), transaction.atomic():
        entry.save(force_insert=True)


@pytest.mark.parametrize("changes", [[5, -5], [1, 2, 3, 4, 5, -15]])
def test_an_entry_may_change_any_number_of_totals(entry, changes):
    vars(entry).update(id=uuid4(), version=2, changes=changes)
    entry.save(force_insert=True)

    assert Entry.objects.get(version=2).changes == changes


def test_a_match_cannot_name_a_season_that_does_not_exist(match):
    with pytest.raises(IntegrityError), transaction.atomic():  # noqa: PT012
        Match.objects.update(season=uuid4())
        connection.check_constraints()


def at_once(token, request, times=6):
    """The statuses that the same request gets from several threads together."""
    barrier = Barrier(times)

    def send(_number):
        barrier.wait()
        try:
            return request(Caller(token)).status_code
        finally:
            connection.close()

    with ThreadPoolExecutor(times) as pool:
        return sorted(pool.map(send, range(times)))


@pytest.mark.django_db(transaction=True)
class TestRaces:
    def test_of_writes_at_one_version_exactly_one_wins(self, tablet, match):
        assert at_once(tablet.token, lambda c: c.send(match, "deals", **WORKED_DEAL)) == [201] + [409] * 5
        assert Entry.objects.count() == 1

    def test_a_write_and_its_retries_are_stored_once(self, tablet, match):
        deal = {"id": str(uuid4()), **WORKED_DEAL}

        assert at_once(tablet.token, lambda c: c.send(match, "deals", **deal)) == [200] * 5 + [201]
        assert Entry.objects.count() == 1

    @pytest.mark.parametrize(("retry", "others"), [({}, 409), ({"id": str(uuid4())}, 200)])
    def test_one_match_begins_at_a_table(self, tablet, table, players, retry, others):
        request = {"table": str(table.pk), "players": [str(player.pk) for player in players], **retry}

        assert at_once(tablet.token, lambda c: c.post("matches/", request)) == sorted([201] + [others] * 5)
        assert Match.objects.count() == 1

    def test_a_code_buys_one_token(self, owner, table):
        code = owner.create(f"tables/{table.pk}/pairing/")["code"]

        assert at_once(None, lambda c: c.post("auth/pair/", {"code": code})) == [200] + [400] * 5
