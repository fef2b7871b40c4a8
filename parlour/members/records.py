"""How blocking, renaming, merging, unmerging and anonymising reach every table that names a player.

Each app registers its tables in `AppConfig.ready`. A test fails for a table that nobody has registered.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal
from uuid import UUID

from django.db.models import Model

from parlour.core.registry import Registry

from .identity import Identities

Change = Literal["blocked", "renamed", "merged", "unmerged", "anonymised"]
Handler = Callable[[set[UUID]], None]


@dataclass(frozen=True, kw_only=True)
class PlayerRecords:
    """Tables that name players, and what each change to a person does to them.

    A handler is given every id of the people concerned. It runs in the change's transaction, after
    `Player.merged_into` has been updated, and may refuse the change with a `Refusal`. `anonymised` runs
    while the old names can still be read. None says that the tables need nothing done.
    """

    models: Sequence[type[Model]]
    blocked: Handler | None
    merged: Handler | None
    unmerged: Handler | None
    anonymised: Handler | None
    renamed: Handler | None = None


PLAYER_RECORDS: Registry[PlayerRecords] = Registry()


def update_records(change: Change, *player_ids: UUID) -> None:
    """Applies a change to every registered table. Call it inside the write that makes the change."""
    identities = Identities.now()
    aliases = identities.aliases(*map(identities.person, player_ids))
    for records in PLAYER_RECORDS:
        if handler := getattr(records, change):
            handler(aliases)
