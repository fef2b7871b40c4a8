from collections.abc import Mapping
from datetime import datetime
from uuid import UUID

from parlour.core.db import write_transaction
from parlour.core.text import clean_line
from parlour.live.publish import publish
from parlour.members.models import Account

from .days import is_closed, locked_day
from .models import MAX_REASON_LENGTH, Day, Result
from .puzzles import PUZZLES
from .selectors import counted, ranking

SCORING_PLACES = 10


def topic_of(puzzle: str) -> str:
    return f"ranking:{puzzle}"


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
    best = counted(puzzle).filter(day=day, player_id=player_id)
    best.filter(merit__lt=merit).update(counts=False)
    publish(topic_of(puzzle))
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
    """The player's next best try counts in its place, unless all of that day's go."""
    reason = clean_line(reason, field="reason", max_length=MAX_REASON_LENGTH)
    with write_transaction():
        day = locked_day(result.day_id)
        tries = Result.objects.filter(puzzle=result.puzzle, day=day, player=result.player, struck_by=None)
        struck = tries if all_tries else tries.filter(pk=result.pk)
        struck.update(struck_by=by, strike_reason=reason, counts=False, points=0)
        _recount(result, day)


def restore(*, result: Result) -> None:
    with write_transaction():
        day = locked_day(result.day_id)
        Result.objects.filter(pk=result.pk).update(struck_by=None, strike_reason="")
        _recount(result, day)


def _recount(changed: Result, day: Day) -> None:
    tries = Result.objects.filter(puzzle=changed.puzzle, day=day, player=changed.player, struck_by=None)
    tries.update(counts=False, points=0)
    tries.filter(pk__in=tries.order_by("-merit", "achieved_at").values("pk")[:1]).update(counts=True)
    if day.is_frozen:
        _freeze(day)
    publish(topic_of(changed.puzzle))


def _freeze(day: Day) -> None:
    """The first ten places get 10, 9, … 1 points, and everyone else with a result gets 1."""
    for puzzle in PUZZLES:
        results = counted(puzzle.key).filter(day=day)
        results.update(points=1)
        for rank, merit in set(ranking(puzzle.key, day.date).values_list("rank", "merit")[:SCORING_PLACES]):
            results.filter(merit=merit).update(points=SCORING_PLACES + 1 - rank)
        publish(topic_of(puzzle.key))
    day.is_frozen = True
    day.save()
