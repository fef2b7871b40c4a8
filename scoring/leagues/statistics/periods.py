from dataclasses import dataclass
from datetime import date

from django.db.models import Q

from ..models import Season
from ..models.results import counts_in, stands


@dataclass(frozen=True, slots=True, kw_only=True)
class Period:
    """A season, a range of club nights with both ends included, or both. With neither, it is all time."""

    season: Season | None = None
    first: date | None = None
    last: date | None = None

    def covers(self, path: str = "") -> Q:
        """Selects its finished results. Pass `result__` to filter rows that belong to one."""
        ends = {f"{path}day__gte": self.first, f"{path}day__lte": self.last}
        within = Q(**{lookup: day for lookup, day in ends.items() if day})
        return within & (counts_in(self.season, path) if self.season else stands(path))


ALL_TIME = Period()
