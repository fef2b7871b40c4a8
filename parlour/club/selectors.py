from datetime import date, datetime

from .models import Club


def current_club() -> Club:
    """Returns an unsaved club with the default values until the owner has set the parlour up."""
    return Club.objects.first() or Club()


def club_day(moment: datetime | None = None) -> date:
    return current_club().day_of(moment)
