"""The steps of an import. Reading and storing an upload are jobs, so that long files show progress."""

from collections.abc import Collection, Mapping
from typing import Any
from uuid import UUID, uuid4

from django.core.files.uploadedfile import UploadedFile
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.changes.log import record_changes
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, NotFound
from parlour.core.versions import lock_for_edit
from parlour.jobs.kinds import JobKind, Progress
from parlour.jobs.services import enqueue
from parlour.members.models import Account
from scoring.leagues.results.batches import withdraw_batch
from scoring.leagues.seasons.locks import lock_open_season

from . import tasks
from .importing import storing
from .importing.plan import Plan
from .models import AWAITING_STAFF, MAX_FILE_NAME_LENGTH, UNDER_WAY, Import, Status, Upload
from .parsing.cells import clean
from .parsing.limits import check_file_size
from .parsing.matches import ParsedMatch


def listed_imports() -> QuerySet[Import]:
    """Leaves out those that staff discarded, and those that the command is still storing."""
    imports = Import.objects.exclude(status=Status.DISCARDED, problem="")
    return imports.exclude(status=Status.STORING, upload=None).select_related("season__league", "job")


def upload(*, season_id: UUID, file: UploadedFile, by: Account, import_id: UUID | None = None) -> Import:
    check_file_size(file.size or 0)
    content = file.read()
    with write_transaction():
        record = _begin(season_id, file.name or "", Status.READING, by, import_id)
        Upload.objects.create(of=record, content=content)
        return _start_job(tasks.read, record, Status.READING)


def read_again(*, import_id: UUID, options: Mapping[str, Any], version: int | None = None) -> Import:
    """Parses the file again, with `options` added to the earlier ones. A value of None clears an option."""
    with write_transaction():
        record = lock_for_edit(_lock(import_id, AWAITING_STAFF), version)
        if options.get("tab", record.options.get("tab")) != record.options.get("tab"):
            record.options.pop("columns", None)
        record.options = {
            name: value for name, value in (record.options | options).items() if value is not None
        }
        return _start_job(tasks.read, record, Status.READING)


def confirm(*, import_id: UUID, answers: Mapping[str, str], version: int | None = None) -> Import:
    """`version` is that of the preview which was checked."""
    with write_transaction():
        record = lock_for_edit(_lock(import_id, [Status.READY]), version)
        lock_open_season(record.season_id)
        record.answers = dict(answers)
        return _start_job(tasks.store, record, Status.STORING)


def import_now(
    *,
    season_id: UUID,
    file_name: str,
    matches: list[ParsedMatch],
    answers: Mapping[str, str],
    progress: Progress,
) -> Plan:
    """Stores at once, for the command. If that is killed, no result shows, and `tasks.tidy` cleans up."""
    with write_transaction():
        record = _begin(season_id, file_name, Status.STORING, by=None)
    record.answers = dict(answers)
    try:
        return storing.store(record, matches, progress)
    finally:
        with write_transaction():
            # An import that failed or added nothing leaves no record.
            if Import.objects.filter(pk=record.pk, added=0).update(status=Status.DISCARDED):
                enqueue(tasks.tidy)


def discard(*, import_id: UUID) -> None:
    with write_transaction():
        record = _lock(import_id, (*AWAITING_STAFF, *UNDER_WAY))
        if record.is_under_way and record.status == Status.STORING:
            raise _not_now(record)
        storing.close(record, Status.DISCARDED)
        enqueue(tasks.tidy)


def take_back(*, import_id: UUID) -> Import:
    """Its matches go at once, and so do the players it added, unless the club has since used them."""
    record = _find(Import.objects.all(), import_id, [Status.STORED])
    leaving = list(storing.unused(record.new_players.all(), but_for=record.batch))
    with write_transaction():
        record = _lock(import_id, [Status.STORED])
        storing.hand_over(record.new_players.all(), leaving=record)
        record.spellings.all().delete()
        record.new_players.set(leaving)
        record.new_players.update(is_listed=False)
        record_changes(record.new_players.all())
        storing.close(record, Status.TAKEN_BACK)
        if record.batch:
            withdraw_batch(batch=record.batch)
        enqueue(tasks.tidy)
    return record


def _begin(
    season_id: UUID, file_name: str, status: Status, by: Account | None, import_id: UUID | None = None
) -> Import:
    name = clean(file_name.encode(errors="replace").decode())[-MAX_FILE_NAME_LENGTH:]
    return Import.objects.create(
        pk=import_id or uuid4(),
        season=lock_open_season(season_id),
        file_name=name,
        status=status,
        created_by=by,
    )


def _start_job(task: JobKind[...], record: Import, status: Status) -> Import:
    record.status, record.changed_at, record.problem, record.problem_field = status, timezone.now(), "", ""
    record.job = enqueue(task, import_id=str(record.pk))
    record.save()
    return record


def _lock(import_id: UUID, statuses: Collection[Status]) -> Import:
    return _find(Import.objects.select_for_update(no_key=True), import_id, statuses)


def _find(imports: QuerySet[Import], import_id: UUID, statuses: Collection[Status]) -> Import:
    record = imports.filter(pk=import_id).exclude(status=Status.DISCARDED).first()
    if record is None:
        raise NotFound(_("There is no such import."))
    if record.status not in statuses:
        raise _not_now(record)
    return record


def _not_now(record: Import) -> Conflict:
    detail = _("That cannot be done while the import's state is “%(status)s”.")
    return Conflict(detail % {"status": record.get_status_display()}, code="import_changed")
