"""The ranked deck, dealt card by card."""

import secrets
from datetime import datetime
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from games.daily.days import closes_at, locked_day, require_open, today
from games.daily.models import Day, Result
from games.daily.refusals import ILLEGAL_MOVES
from games.daily.selectors import aliases_of
from games.daily.services import new_try_id, record_result
from games.errors import IllegalMoveError
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, IdReused
from parlour.members.models import Player

from .engine.cards import CARDS
from .engine.game import HANDS_PER_STAGE, TARGETS, Action, Ending, Game
from .models import PUZZLE, Decision, Deck, Try
from .selectors import position_of

MORE_THAN_ANY_BUSTS = len(TARGETS) * HANDS_PER_STAGE + 1


class StaleVersion(Conflict):
    code = "stale_version"


def begin(*, player: Player, try_id: UUID | None = None) -> tuple[Try, bool]:
    """Today's one game, and whether it is new."""
    with write_transaction():
        cards = secrets.SystemRandom().sample(CARDS, len(CARDS))
        deck = Deck.objects.get_or_create(day=locked_day(today()), defaults={"cards": cards})[0]
        if begun := deck.tries.filter(player__in=aliases_of(player.pk)).first():
            return begun, False
        return deck.tries.create(id=new_try_id(try_id), player=player), True


def decide(*, attempt: Try, decision_id: UUID, version: int, action: Action) -> bool:
    """Whether the decision is new. One sent again changes nothing."""
    with write_transaction():
        day = locked_day(attempt.deck_id)
        if known := Decision.objects.filter(pk=decision_id).first():
            if (known.attempt_id, known.action) != (attempt.pk, action):
                raise IdReused
            return False
        position = position_of(attempt)
        if version != position.version:
            raise StaleVersion(_("This game has moved on, perhaps on another device."))
        require_open(day)
        try:
            game = position.game.after(action)
        except IllegalMoveError as error:
            raise Conflict(ILLEGAL_MOVES[error.code], code=error.code) from None
        attempt.decisions.create(id=decision_id, version=version, action=action)
        if game.ending:
            _record(attempt, game, day, at=timezone.now())
        return True


def end_open_games(day: Day) -> None:
    """A game in which no card was drawn was never played, and gets no result."""
    begun = Try.objects.filter(deck=day.date, decisions__version=0).select_related("deck__day")
    unfinished = begun.exclude(pk__in=Result.objects.filter(day=day, puzzle=PUZZLE).values("pk"))
    for try_id in unfinished.values_list("pk", flat=True):
        with write_transaction():
            locked_day(day.date)
            if attempt := unfinished.filter(pk=try_id).first():
                _record(attempt, position_of(attempt).game, day, at=closes_at(day))


def _record(attempt: Try, game: Game, day: Day, *, at: datetime) -> None:
    cleared = game.ending is Ending.CLEARED
    record_result(
        try_id=attempt.pk,
        puzzle=PUZZLE,
        day=day,
        player_id=attempt.player_id,
        merit=game.total * MORE_THAN_ANY_BUSTS - game.busts,
        facts={"total": game.total, "busts": game.busts, "stage": game.progress.stage, "cleared": cleared},
        at=at,
    )
