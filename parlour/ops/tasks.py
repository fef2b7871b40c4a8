from datetime import timedelta

from django.utils.translation import gettext_lazy as _

from parlour.jobs.kinds import Progress, job

from .backups import automatic
from .backups.restore import is_empty


@job("ops.backup", label=_("Automatic backup"), every=timedelta(hours=1))
def back_up(progress: Progress) -> None:
    if automatic.is_on() and not is_empty():
        automatic.keep_up()
