import pytest
from django.db import IntegrityError, connection, transaction
from django.test.utils import CaptureQueriesContext

from parlour.core.trips import one_trip, send
from parlour.members.models import Player

pytestmark = pytest.mark.django_db

RENAME = "UPDATE members_player SET name = %s WHERE name = %s"


@pytest.fixture(autouse=True)
def ara(db):
    Player.objects.create(name="Ara")


def test_statements_run_in_order_at_the_end_and_their_values_stay_text():
    with CaptureQueriesContext(connection) as queries, one_trip():
        send(RENAME, ["Bom", "Ara"])
        send(RENAME, ["%s'; --", "Bom"])
        assert len(queries) == 0

    assert len(queries) == {"postgresql": 1, "sqlite": 2}[connection.vendor]
    assert Player.objects.get().name == "%s'; --"


def test_an_error_in_the_block_sends_nothing_and_holds_nothing_back_afterwards():
    def abandon():
        with one_trip():
            send(RENAME, ["Bom", "Ara"])
            raise LookupError

    with pytest.raises(LookupError):
        abandon()
    send(RENAME, ["Chan", "Ara"])

    assert Player.objects.get().name == "Chan"


def test_a_refusal_of_a_later_statement_is_raised():
    def break_a_constraint():
        with transaction.atomic(), one_trip():
            send(RENAME, ["Bom", "Ara"])
            send(RENAME, [None, "Bom"])

    with pytest.raises(IntegrityError):
        break_a_constraint()

    assert Player.objects.get().name == "Ara"
