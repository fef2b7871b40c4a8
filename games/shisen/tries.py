"""Tries at the daily board. The server takes only the moves, and replays them to compute the result."""

import json
import secrets
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db.models import Max
from django.utils import timezone
from django.utils.translation import gettext as _
from django.utils.translation import ngettext
from django_stubs_ext import StrOrPromise

from games.daily.days import locked_day, require_open, today
from games.daily.models import Result
from games.daily.puzzles import Summary
from games.daily.refusals import ILLEGAL_MOVES
from games.daily.selectors import aliases_of
from games.daily.services import new_try_id, record_result
from games.errors import IllegalMoveError
from games.shuffle import SEED_BITS
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.members.models import Player

from .engine.bar import FULL, POINT
from .engine.board import TILES, Board
from .engine.game import Game, Move
from .models import PUZZLE, DailyBoard, Try

MAX_AHEAD_MS = 2000
LATE_AFTER_MS = 30_000
LONGER_THAN_ANY_GAME_MS = 1_000_000
MILLISECOND = timedelta(milliseconds=1)


def todays_board() -> DailyBoard:
    on = today()
    if board := DailyBoard.objects.filter(day=on).first():
        return board
    seed = secrets.randbits(SEED_BITS)
    dealt = Board.of(secrets.SystemRandom().sample(TILES, len(TILES))).playable(seed)
    with write_transaction():
        fields = {"tiles": list(dealt.tiles.values()), "shuffle_seed": seed}
        return DailyBoard.objects.get_or_create(day=locked_day(on), defaults=fields)[0]


def start_try(*, player: Player, try_id: UUID | None = None) -> Try:
    board = todays_board()
    with write_transaction():
        require_open(locked_day(board.day_id))
        earlier = board.tries.filter(player__in=aliases_of(player.pk))
        before = earlier.aggregate(last=Max("number", default=0))["last"]
        return board.tries.create(
            id=new_try_id(try_id), player=player, number=before + 1, started_at=timezone.now()
        )


def submit(*, attempt: Try, moves: Sequence[Move]) -> tuple[Result, bool]:
    """The try's result, and whether it is new. The same moves sent again get the same result."""
    now = timezone.now()
    elapsed_ms = (now - attempt.started_at) // MILLISECOND
    entered = json.loads(json.dumps([(move.at_ms, move.pair) for move in moves]))
    with write_transaction():
        day = locked_day(attempt.board_id)
        if result := Result.objects.filter(pk=attempt.pk).first():
            if Try.objects.get(pk=attempt.pk).moves != entered:
                raise Conflict(_("This try already has a result, from other moves."), code="try_finished")
            return result, False
        require_open(day)
        game = _replay(attempt.board.new_game, moves, latest_ms=elapsed_ms + MAX_AHEAD_MS)
        Try.objects.filter(pk=attempt.pk).update(moves=entered)
        [bar] = game.bars
        facts = {
            "cleared": not game.board.tiles,
            "pairs": bar.pairs,
            "energy": bar.energy / POINT,
            "elapsed_ms": game.at_ms,
            "try_number": attempt.number,
            "late": elapsed_ms - game.at_ms > LATE_AFTER_MS,
        }
        # More pairs (a cleared board has them all), then more energy, then less time.
        merit = (bar.pairs * (FULL + 1) + bar.energy) * LONGER_THAN_ANY_GAME_MS - game.at_ms
        return record_result(
            try_id=attempt.pk,
            puzzle=PUZZLE,
            day=day,
            player_id=attempt.player_id,
            merit=merit,
            facts=facts,
            at=now,
        ), True


def refused_move(index: int, code: str, reason: StrOrPromise) -> Refusal:
    detail = _("Move %(number)d: %(reason)s") % {"number": index + 1, "reason": reason}
    return Refusal(detail, code=code, field=f"moves.{index}", move=index)


def _replay(game: Game, moves: Sequence[Move], *, latest_ms: int) -> Game:
    for index, move in enumerate(moves):
        try:
            game = game.after(move)
        except IllegalMoveError as error:
            raise refused_move(index, error.code, ILLEGAL_MOVES[error.code]) from None
        if move.at_ms > latest_ms:
            raise refused_move(index, "time_ahead", _("Its time is later than the server's clock allows."))
    return game


def summarise(facts: Mapping[str, Any]) -> Summary:
    minutes, seconds = divmod(-(facts["elapsed_ms"] // -1000), 60)
    pairs = ngettext("%(count)d pair", "%(count)d pairs", facts["pairs"]) % {"count": facts["pairs"]}
    notes = [
        _("energy %(energy)s") % {"energy": f"{facts['energy']:,.1f}"},
        f"{minutes}:{seconds:02}",
        _("try %(number)d") % {"number": facts["try_number"]},
    ]
    if facts["late"]:
        notes.append(_("sent late"))
    return Summary(_("Cleared") if facts["cleared"] else pairs, " · ".join(notes))
