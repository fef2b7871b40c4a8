from django.utils.translation import gettext_lazy as _

from parlour.jobs.kinds import Progress, job

from .ratings.rebuild import rebuild_ratings


@job("leagues.rate", label=_("Recompute ratings"))
def rate(progress: Progress) -> None:
    rebuild_ratings(progress)
