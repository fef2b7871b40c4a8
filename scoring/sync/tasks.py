from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from parlour.changes import reading
from parlour.jobs.kinds import Progress, job


@job("sync.prune", label=_("Forget old changes"), every=timedelta(days=1))
def prune(progress: Progress) -> None:
    reading.prune()
