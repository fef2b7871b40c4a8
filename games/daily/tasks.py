from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from parlour.jobs.kinds import Progress, job

from . import services


@job("daily.close_days", label=_("Close the puzzles' day"), every=timedelta(minutes=10))
def close_days(progress: Progress) -> None:
    services.close_days()
