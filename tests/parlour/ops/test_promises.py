"""What each release owes to the ones before it. `make snapshots` adds this release's."""

import json
import re

import pytest

from parlour.members.models import Player
from parlour.ops.backups.files import read_records
from parlour.ops.backups.restore import restore
from scoring.matches.audit import faults_in
from scoring.matches.models import Match
from tools.api_changes import breaking_changes
from tools.snapshots import FOLDER

BACKUPS = sorted(FOLDER.glob("*.parlour"))


def stored(file, model, field):
    """One field of a model's rows, by id, read straight from the file."""
    found, heading = {}, {}
    for record in read_records(file):
        if isinstance(record, dict):
            heading = record
        elif heading["model"] == model:
            row = dict(zip(heading["fields"], record, strict=True))
            found[row["id"]] = row[field]
    return found


def test_there_is_a_stored_backup():
    assert BACKUPS


@pytest.mark.django_db
@pytest.mark.parametrize("path", BACKUPS, ids=lambda path: path.stem)
def test_each_releases_backup_still_opens(path):
    with path.open("rb") as file:
        restore(file)
        names, totals = stored(file, "members.player", "name"), stored(file, "matches.match", "totals")
    assert totals
    assert {str(player.pk): player.name for player in Player.objects.all()} == names
    assert {str(match.pk): match.totals for match in Match.objects.all()} == totals
    assert [fault for match in Match.objects.all() for fault in faults_in(match.pk)] == []


@pytest.mark.parametrize("path", sorted(FOLDER.glob("openapi-*.json")), ids=lambda path: path.stem)
def test_the_api_breaks_no_client_of_any_release(stranger, path):
    promised = json.loads(path.read_text(encoding="utf-8"))
    changes = breaking_changes(promised, json.loads(stranger.get("schema/").content))
    # A table of two or three has no West or North. A table of four, the only size at first, still has both.
    fewer_seats = re.compile(r".*\.(seats|positions|hands|net)\.[WN]: may now be absent")
    assert [change for change in changes if not fewer_seats.fullmatch(change)] == []
