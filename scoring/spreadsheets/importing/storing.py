"""Stores an import whole or not at all, without holding up play.

Its rows are staged unseen in many short transactions, and then published in one.
"""

from datetime import datetime

from django.db.models import Exists, ManyToOneRel, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.changes.log import record_changes
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.jobs.kinds import Progress
from parlour.members.models import Player
from scoring.leagues.models import Batch, Rating, Result, Score
from scoring.leagues.results.batches import PastMatch, add_to_batch, open_batch, publish_batch
from scoring.leagues.seasons.locks import lock_open_season

from ..models import Import, Spelling, Status, Upload
from ..parsing.cells import spelling_key
from ..parsing.matches import ParsedMatch
from .plan import Plan, plan_import

MATCHES_A_TRANSACTION = 150
ATTEMPTS = 3


def store(record: Import, matches: list[ParsedMatch], progress: Progress) -> Plan:
    """It is safe to run again after a crash, since it first clears whatever it had staged."""
    for _attempt in range(ATTEMPTS):
        clear(record)
        planned_at = timezone.now()
        plan = plan_import(matches, record.season, record.answers)
        plan.check_is_settled()
        batch = _stage(record, plan, progress)
        if _publish(record, batch, plan, planned_at):
            return plan
    raise Conflict(
        _("Other imports kept changing the results meanwhile. Try again."), code="import_overtaken"
    )


def _stage(record: Import, plan: Plan, progress: Progress) -> Batch | None:
    if not plan.matches_to_add:
        return None
    newcomers = [Player(name=name, is_listed=False) for name in plan.new_names]
    plan.people |= {player.name: player.pk for player in newcomers}
    with write_transaction():
        batch = record.batch = open_batch(season_id=record.season_id)
        record.save(update_fields=["batch"])
    for first in range(0, len(newcomers), MATCHES_A_TRANSACTION):
        with write_transaction():
            record.new_players.add(
                *Player.objects.bulk_create(newcomers[first : first + MATCHES_A_TRANSACTION])
            )
    for first in range(0, len(plan.matches_to_add), MATCHES_A_TRANSACTION):
        progress(first, len(plan.matches_to_add))
        past = [
            PastMatch(
                match.day,
                sequence,
                fingerprint,
                list(zip(map(plan.people.__getitem__, match.names), match.scores, strict=True)),
            )
            for sequence, fingerprint, match in plan.matches_to_add[first : first + MATCHES_A_TRANSACTION]
        ]
        add_to_batch(batch=batch, matches=past)
    return batch


def _publish(record: Import, batch: Batch | None, plan: Plan, planned_at: datetime) -> bool:
    """Returns False if another import was stored or taken back meanwhile, which outdates the plan."""
    with write_transaction():
        lock_open_season(record.season_id)
        others = Import.objects.filter(status__in=(Status.STORED, Status.TAKEN_BACK), added__gt=0)
        if others.filter(changed_at__gte=planned_at).exists():
            return False
        if not Import.objects.filter(pk=record.pk, status=Status.STORING, batch=batch).exists():
            raise Conflict(_("This import has changed meanwhile. Look at it again."), code="import_changed")
        record.new_players.update(is_listed=True)
        record_changes(record.new_players.all())
        record.added = len(plan.matches_to_add)
        Spelling.objects.bulk_create(
            Spelling(of=record, key=spelling_key(name), player_id=person)
            for name, person in plan.people.items()
        )
        close(record, Status.STORED)
        if batch:
            publish_batch(batch=batch)
    return True


def close(record: Import, status: Status, *, problem: str = "") -> None:
    """Deletes the file and its preview. `problem` tells staff why, if they did not ask for it."""
    Upload.objects.filter(of=record).delete()
    record.status, record.changed_at = status, timezone.now()
    record.answers, record.outline, record.preview = {}, None, None
    record.problem, record.problem_field = problem, ""
    record.save()


def clear(record: Import) -> None:
    """Deletes what an unpublished import has written, in short transactions."""
    clear_results(record)
    clear_players(record)


def clear_results(record: Import) -> None:
    results = Result.objects.filter(batch__is_published=False, batch=record.batch_id)
    while chunk := list(results.values_list("pk", flat=True)[:MATCHES_A_TRANSACTION]):
        with write_transaction():
            Result.objects.filter(pk__in=chunk).delete()
    if record.batch_id:
        with write_transaction():
            Batch.objects.filter(pk=record.batch_id, is_published=False).delete()
        record.batch = None


def clear_players(record: Import) -> None:
    staged = record.new_players.filter(is_listed=False)
    while players := list(staged[:MATCHES_A_TRANSACTION]):
        with write_transaction():
            record.new_players.remove(*players)
            leaving = unused(Player.objects.filter(pk__in=[player.pk for player in players]))
            record_changes(leaving)
            leaving.delete()


def hand_over(players: QuerySet[Player], *, leaving: Import) -> None:
    """Passes players to the other imports that use them, so that taking back the last one removes them."""
    for other in Import.objects.filter(status=Status.STORED, batch__isnull=False).exclude(pk=leaving.pk):
        scores = Score.objects.filter(result__batch=other.batch_id, player=OuterRef("pk"))
        other.new_players.add(*players.filter(Exists(scores)))


def unused(players: QuerySet[Player], *, but_for: Batch | None = None) -> QuerySet[Player]:
    """Returns the players whom nothing refers to. Ratings and spellings are derived, and do not count.

    With `but_for`, the results of that batch and of imports that were taken back do not count either.
    """
    taken_back = Import.objects.filter(status=Status.TAKEN_BACK, batch__isnull=False).values("batch")
    for relation in Player._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.related_model not in (
            Rating,
            Spelling,
            Import.new_players.through,
        ):
            rows = relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("pk")})
            if but_for and relation.related_model is Score:
                rows = rows.exclude(result__batch=but_for).exclude(result__batch__in=taken_back)
            players = players.exclude(Exists(rows))
    return players.filter(merged_into=None)
