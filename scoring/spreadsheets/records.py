"""Removes an anonymised player's names from imports."""

import json
import re
from itertools import chain
from uuid import UUID

from django.db.models.functions import Length
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.jobs.services import enqueue
from parlour.members.models import Player
from parlour.members.records import PlayerRecords

from . import tasks
from .importing import storing
from .models import Import, Spelling, Status, Upload
from .parsing.cells import spelling_key
from .parsing.grids import read_grids
from .parsing.limits import MEGABYTE

# The search holds up other writes, so a larger file is discarded unread.
MAX_BYTES_SEARCHED = MEGABYTE


def _forget(player_ids: set[UUID]) -> None:
    names = set(Player.objects.filter(pk__in=player_ids).values_list("name", flat=True))
    spellings = Spelling.objects.filter(player__in=player_ids)
    keys = {*map(spelling_key, names), *spellings.values_list("key", flat=True)}
    spellings.delete()
    waiting = Import.objects.filter(pk__in=Upload.objects.values("of")).select_for_update(no_key=True)
    for record in waiting:
        if _may_name(record, player_ids, keys):
            problem = _(
                "This file was discarded, because it may name someone who has been made anonymous. "
                "Nothing of it was stored. Take their name out, and send it again."
            )
            storing.close(record, Status.DISCARDED, problem=problem)
            enqueue(tasks.tidy)
    _erase_from_file_names(names)


def _may_name(record: Import, player_ids: set[UUID], keys: set[str]) -> bool:
    """A file is kept only if it was understood, and neither holds the name nor one that is near it."""
    if not record.preview or any(str(pk) in json.dumps(record.preview) for pk in player_ids):
        return True
    small = Upload.objects.alias(size=Length("content")).filter(of=record, size__lte=MAX_BYTES_SEARCHED)
    if (upload := small.first()) is None:
        return True
    try:
        grids = read_grids(bytes(upload.content), record.options.get("encoding"))
    except Refusal:
        return True
    # Whole rows are searched, since a name may be split over two columns.
    rows = ("".join(row) for grid in grids.values() for row in grid)
    return any(key in text for text in map(spelling_key, chain(grids, rows)) for key in keys)


def _erase_from_file_names(names: set[str]) -> None:
    either = "|".join(map(re.escape, sorted(names, key=len, reverse=True)))
    whole_name = re.compile(rf"(?<![a-z])({either})(?![a-z])", re.IGNORECASE)
    for pk, file_name in Import.objects.values_list("pk", "file_name"):
        if whole_name.search(file_name):
            Import.objects.filter(pk=pk).update(file_name=whole_name.sub("…", file_name))


# Who a name is gets settled when an import is stored, so a merge before or after that needs nothing.
IMPORT_RECORDS = PlayerRecords(
    models=[Import, Upload, Spelling], blocked=None, merged=None, unmerged=None, anonymised=_forget
)
