import json
from datetime import UTC, date, datetime
from decimal import Decimal
from uuid import uuid4
from zoneinfo import ZoneInfo

import pytest
from django.utils.translation import gettext_lazy
from rest_framework.exceptions import ErrorDetail
from rest_framework.renderers import JSONRenderer

from parlour.api.renderers import QuickJSONRenderer
from scoring.core.seats import Seat
from scoring.matches.writing import Written


@pytest.mark.parametrize(
    "value",
    [
        [
            datetime(2026, 1, 2, 3, 4, 5, 6, UTC),
            datetime(2026, 1, 2, tzinfo=ZoneInfo("Asia/Seoul")),
            date(2026, 1, 2),
        ],
        [Decimal("-12.50"), 0.1, uuid4(), Written(1, True)],
        {Seat.EAST: Seat.SOUTH, 1: "김민수", "lazy": gettext_lazy("Done"), "error": ErrorDetail("No.")},
        2**70,
    ],
    ids=["times", "numbers", "text", "huge"],
)
def test_it_says_what_drfs_own_renderer_would(value):
    assert json.loads(QuickJSONRenderer().render(value)) == json.loads(JSONRenderer().render(value))
