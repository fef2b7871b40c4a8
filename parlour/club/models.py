from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from django.db import models
from django.utils import timezone

from parlour.core.models import Versioned


class Club(Versioned):
    """The one row that describes this parlour."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    name = models.CharField(max_length=60, default="Parlour")
    time_zone = models.CharField(max_length=64, default="Asia/Seoul")
    day_cutoff = models.TimeField(default=time(6), help_text="A club night runs until this hour.")
    address = models.URLField(blank=True, help_text="For links and QR codes. Blank: the LAN address.")
    last_link_address = models.URLField(blank=True, help_text="What tablets were last paired with.")
    rules_checked = models.BooleanField(default=False, help_text="The assumed values have been reviewed.")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_club")]

    def __str__(self) -> str:
        return self.name

    @property
    def zone(self) -> ZoneInfo:
        return ZoneInfo(self.time_zone)

    def day_of(self, moment: datetime | None = None) -> date:
        """The club night that a moment belongs to: the hours before the cut-off count as the day before."""
        local = (moment or timezone.now()).astimezone(self.zone)
        return local.date() - timedelta(days=local.time() < self.day_cutoff)

    def span_of(self, day: date) -> tuple[datetime, datetime]:
        """When a club night begins, and when the next one does."""
        start = datetime.combine(day, self.day_cutoff, self.zone)
        return start, start + timedelta(days=1)
