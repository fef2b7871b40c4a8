from datetime import timedelta

from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.core.db import write_transaction
from parlour.core.errors import Refusal
from parlour.jobs.kinds import Progress, job

from .importing import storing
from .importing.plan import plan_import
from .importing.preview import outline_of, preview_of
from .models import AWAITING_STAFF, UNDER_WAY, Import, Status
from .parsing.grids import read_grids
from .parsing.options import Options, Unclear
from .parsing.spreadsheet import parse_grids, parse_spreadsheet

ABANDONED_AFTER = timedelta(days=1)


@job("sheets.read", label=_("Read a spreadsheet of results"))
def read(progress: Progress, *, import_id: str) -> None:
    if record := Import.objects.filter(pk=import_id, status=Status.READING).first():
        _preview(record)


@job("sheets.store", label=_("Import results"))
def store(progress: Progress, *, import_id: str) -> None:
    if record := Import.objects.filter(pk=import_id, status=Status.STORING).first():
        try:
            parsed = parse_spreadsheet(bytes(record.upload.content), Options(**record.options))
            storing.store(record, parsed.matches, progress)
        except Refusal as refusal:
            record.refresh_from_db()
            if record.status == Status.STORING:
                storing.clear(record)
                _preview(record, refusal)


@job("sheets.tidy", label=_("Clear away imports that do not stand"), every=timedelta(hours=12))
def tidy(progress: Progress) -> None:
    stale = Import.objects.filter(changed_at__lt=timezone.now() - ABANDONED_AFTER)
    with write_transaction():
        unfinished = stale.filter(status__in=(*AWAITING_STAFF, *UNDER_WAY, Status.DISCARDED))
        unfinished.update(status=Status.DISCARDED, problem="")
    records = list(Import.objects.filter(status__in=(Status.DISCARDED, Status.TAKEN_BACK)))
    # All the results go first, since one import's results may name another's players.
    for record in records:
        storing.clear_results(record)
    for record in records:
        storing.clear_players(record)
        # One with a problem stays listed until it is stale, so that staff learn why it was discarded.
        if record.status == Status.DISCARDED and not record.problem:
            with write_transaction():
                record.delete()


def _preview(record: Import, problem: Refusal | None = None) -> None:
    """Stores the preview, or the problem that staff must settle first."""
    options = Options(**record.options)
    grids, tab, preview = {}, options.tab, None
    try:
        grids = read_grids(bytes(record.upload.content), options.encoding)
        parsed = parse_grids(grids, options)
        tab, preview = parsed.tab, preview_of(parsed, plan_import(parsed.matches, record.season, {}))
    except Refusal as refusal:
        problem = refusal
    outline = outline_of(grids, tab, problem.roles if isinstance(problem, Unclear) else {})
    with write_transaction():
        Import.objects.filter(pk=record.pk, status=record.status).update(
            status=Status.READY if preview else Status.STUCK,
            changed_at=timezone.now(),
            outline=outline,
            preview=preview,
            problem=problem.detail if problem else "",
            problem_field=problem.field if problem else "",
        )
