"""Stores many results at once. Each call is one short transaction, so that tables can go on saving."""

from collections.abc import Iterable
from datetime import date
from typing import NamedTuple
from uuid import UUID

from parlour.changes.log import record_changes
from parlour.core.db import write_transaction

from ..changes import history_changed
from ..models import Batch, Result, Score, Season
from ..seasons.locks import lock_open_season, lock_open_seasons
from ..seasons.teams import present_teams
from .scores import Nets, scores_for


class PastMatch(NamedTuple):
    day: date | None
    sequence: int
    fingerprint: str
    nets: Nets


def open_batch(*, season_id: UUID) -> Batch:
    with write_transaction():
        return Batch.objects.create(season=lock_open_season(season_id))


def add_to_batch(*, batch: Batch, matches: Iterable[PastMatch]) -> None:
    """Pass a few hundred matches at a time. Nobody sees them until the batch is published."""
    teams = present_teams(batch.season_id)
    ties = Season.objects.get(pk=batch.season_id).ties
    results, scores = [], []
    for day, sequence, fingerprint, nets in matches:
        result = Result(
            # Ids that follow each other share index pages, where random ones would rewrite a page each.
            id=UUID(int=batch.pk.int >> 32 << 32 | sequence),
            batch_id=batch.pk,
            season_id=batch.season_id,
            ordered_at=batch.created_at,
            day=day,
            sequence=sequence,
            fingerprint=fingerprint,
        )
        results.append(result)
        scores += scores_for(result, nets, teams, ties)
    with write_transaction():
        Result.objects.bulk_create(results)
        Score.objects.bulk_create(scores)


def publish_batch(*, batch: Batch) -> None:
    _set_published(batch, True, [batch.season_id])


def withdraw_batch(*, batch: Batch) -> None:
    """Hides the batch's results so that they can be deleted later. Some may be in other seasons by now."""
    _set_published(batch, False, list(batch.results.values_list("season", flat=True).distinct()))


def _set_published(batch: Batch, is_published: bool, season_ids: list[UUID | None]) -> None:
    with write_transaction():
        lock_open_seasons(*season_ids)
        batch.is_published = is_published
        batch.save(update_fields=["is_published"])
        record_changes(batch.results.all())
        history_changed(*season_ids)
