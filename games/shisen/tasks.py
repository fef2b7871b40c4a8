from django.utils.translation import gettext_lazy as _

from parlour.jobs.kinds import Progress, job

from . import versus


@job("shisen.clear_abandoned", label=_("Clear away abandoned games"), every=versus.ABANDONED_AFTER / 2)
def clear_abandoned(progress: Progress) -> None:
    versus.clear_abandoned()
