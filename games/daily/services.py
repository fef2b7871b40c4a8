from collections.abc import Collection, Mapping
from datetime import datetime
from uuid import UUID, uuid4

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, IdReused
from parlour.core.text import clean_line
from parlour.live.publish import publish
from parlour.members.models import Account

from .days import is_closed, locked_day
from .models import MAX_REASON_LENGTH, Day, Result
from .puzzles import PUZZLES
from .selectors import aliases_of, counted, ranking, struck_together

SCORING_PLACES = 10


def topic_of(puzzle: str) -> str:
    return f"ranking:{puzzle}"


def new_try_id(client_id: UUID | None) -> UUID:
    """A result takes its try's id, so that id must be unused in every puzzle. Call with the day locked."""
    models = [puzzle.try_model for puzzle in PUZZLES if puzzle.try_model]
    if client_id and any(model._default_manager.filter(pk=client_id).exists() for model in models):
        raise IdReused
    return client_id or uuid4()


def record_result(
    *,
    try_id: UUID,
    puzzle: str,
    day: Day,
    player_id: UUID,
    merit: int,
    facts: Mapping[str, object],
    at: datetime,
) -> Result:
    """Call with the day locked."""
    best = counted(puzzle).filter(day=day, player__in=aliases_of(player_id))
    best.filter(merit__lt=merit).update(counts=False)
    _ranking_changed(puzzle, day)
    return Result.objects.create(
        id=try_id,
        puzzle=puzzle,
        day=day,
        player_id=player_id,
        merit=merit,
        facts=facts,
        achieved_at=at,
        counts=not best.exists(),
    )


def close_days() -> None:
    """Freezes every day whose time has come, however long ago that was."""
    for day in filter(is_closed, Day.objects.filter(is_frozen=False).order_by("date")):
        for puzzle in PUZZLES:
            puzzle.end_open_games(day)
        with write_transaction():
            _freeze(locked_day(day.date))


def strike(*, result: Result, by: Account, reason: str, all_tries: bool = False) -> None:
    """The player's next best try counts in its place, unless all of that day's are struck too."""
    reason = clean_line(reason, field="reason", max_length=MAX_REASON_LENGTH)
    with write_transaction():
        day, aliases = locked_day(result.day_id), aliases_of(result.player_id)
        result.refresh_from_db()
        if result.struck_by and (result.struck_by, result.strike_reason) != (by, reason):
            detail = _(
                "%(name)s has already struck this result: “%(reason)s”. "
                "To give your reason instead, let the result stand and strike it again."
            )
            first = {"name": result.struck_by.label, "reason": result.strike_reason}
            raise Conflict(detail % first, code="already_struck")
        tries = Result.objects.filter(puzzle=result.puzzle, day=day, player__in=aliases, struck_by=None)
        struck = tries if all_tries else tries.filter(pk=result.pk)
        struck.update(struck_by=by, strike_reason=reason, counts=False, points=0)
        _recount(result.puzzle, day, aliases)


def restore(*, result: Result) -> None:
    """Takes back a strike, for all the tries that were struck together."""
    with write_transaction():
        day = locked_day(result.day_id)
        result.refresh_from_db()
        struck_together(result).update(struck_by=None, strike_reason="")
        _recount(result.puzzle, day, aliases_of(result.player_id))


def count_as_one(player_ids: set[UUID]) -> None:
    """After a merge the person has one place on each open day. A frozen day's ranking stays as it was."""
    results = Result.objects.filter(player__in=player_ids, day__is_frozen=False)
    for on, puzzle in sorted(set(results.values_list("day", "puzzle"))):
        _recount(puzzle, locked_day(on), player_ids)


def count_apart(player_ids: set[UUID]) -> None:
    """After a merge is undone, each gets a place back on the days when only the other's result counted."""
    for aliases in {frozenset(aliases_of(player_id)) for player_id in player_ids}:
        results = Result.objects.filter(player__in=aliases, struck_by=None).values_list("day", "puzzle")
        for on, puzzle in sorted(set(results) - set(results.filter(counts=True))):
            _recount(puzzle, locked_day(on), aliases)


def refresh_rankings(player_ids: set[UUID]) -> None:
    """Has open ranking pages read the names again."""
    for puzzle in PUZZLES:
        publish(topic_of(puzzle.key))


def _ranking_changed(puzzle: str, day: Day) -> None:
    day.ranking_token = uuid4()
    day.save(update_fields=["ranking_token"])
    publish(topic_of(puzzle))


def _recount(puzzle: str, day: Day, aliases: Collection[UUID]) -> None:
    """Chooses again which of one person's tries counts."""
    tries = Result.objects.filter(puzzle=puzzle, day=day, player__in=aliases, struck_by=None)
    tries.update(counts=False, points=0)
    tries.filter(pk__in=tries.order_by("-merit", "achieved_at").values("pk")[:1]).update(counts=True)
    if day.is_frozen:
        _freeze(day)
    _ranking_changed(puzzle, day)


def _freeze(day: Day) -> None:
    """The first ten places get 10, 9, … 1 points, and everyone else with a result gets 1."""
    for puzzle in PUZZLES:
        results = counted(puzzle.key).filter(day=day)
        results.update(points=1)
        for rank, merit in set(ranking(puzzle.key, day.date).values_list("rank", "merit")[:SCORING_PLACES]):
            results.filter(merit=merit).update(points=SCORING_PLACES + 1 - rank)
        _ranking_changed(puzzle.key, day)
    day.is_frozen = True
    day.save()
