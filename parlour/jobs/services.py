import hashlib
import json
from contextlib import suppress
from uuid import UUID

from django.conf import settings
from django.db import IntegrityError, transaction
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict

from .kinds import Arguments, JobKind
from .models import Job, Status
from .wakeup import wake_worker


def enqueue(kind: JobKind[Arguments], /, *positional: Arguments.args, **arguments: Arguments.kwargs) -> Job:
    """Add a job in the present transaction, unless one of the same kind and arguments is still waiting."""
    if positional:
        raise TypeError("A job's arguments are stored by name.")
    key = hashlib.sha256(json.dumps([kind.name, arguments], sort_keys=True).encode()).hexdigest()
    new = {
        "kind": kind.name,
        "arguments": arguments,
        "language": translation.get_language() or settings.LANGUAGE_CODE,
    }
    with write_transaction():
        transaction.on_commit(wake_worker)
        while True:
            # Another transaction may insert the same job, and a worker may start it before we read it.
            with suppress(IntegrityError):
                # The lock keeps a worker from starting the job before it can see this transaction's writes.
                return Job.objects.select_for_update().get_or_create(new, key=key, started_at=None)[0]


def retry(*, job_id: UUID) -> None:
    with write_transaction():
        failed = Job.objects.filter(pk=job_id, status=Status.FAILED)
        if not failed.update(status=Status.WAITING, attempts=0, due_at=timezone.now(), ended_at=None):
            raise Conflict(_("This job has already been tried again."), code="job_not_failed")
        transaction.on_commit(wake_worker)
