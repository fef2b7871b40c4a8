from datetime import timedelta

from django.db.models import Case, DateField, Exists, OuterRef, Q, QuerySet, Subquery, When
from django.db.models.functions import TruncDate

from parlour.club.selectors import club_day

from ..models import Result, Season


def seasons_in_play() -> QuerySet[Season]:
    """Returns the open seasons whose dates include today, the most recently played first."""
    today = club_day()
    results = Result.objects.standing().filter(season=OuterRef("pk"))
    # A result may be dated a day ahead. Any later date is a mistake.
    played = results.filter(day__lte=today + timedelta(days=1))
    latest_night = Subquery(played.order_by("-day").values("day")[:1], output_field=DateField())
    running = Season.objects.filter(
        Q(starts=None) | Q(starts__lte=today), Q(ends=None) | Q(ends__gte=today), closed_at=None
    )
    # A season with no result yet is placed by the day on which it was made.
    last_active = Case(When(Exists(results), then=latest_night), default=TruncDate("created_at"))
    return running.select_related("league").order_by(last_active.desc(nulls_last=True), "-created_at", "id")
