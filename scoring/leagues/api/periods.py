"""The schema of what `DatesForm` and `PeriodForm` read."""

from datetime import date
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter

NIGHTS_PARAMETERS = [
    OpenApiParameter("from", date, description="The first club night to include."),
    OpenApiParameter("to", date, description="The last club night to include."),
]
PERIOD_PARAMETERS = [
    OpenApiParameter("season", UUID, description="Only the matches that count in its standings."),
    *NIGHTS_PARAMETERS,
]
