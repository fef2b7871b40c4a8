from collections.abc import Mapping
from dataclasses import dataclass
from datetime import timedelta
from functools import lru_cache
from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from games.daily.days import is_closed, today
from games.daily.puzzles import Summary
from games.daily.selectors import aliases_of
from parlour.core.errors import Conflict
from parlour.members.models import Account

from .engine.game import Action, Game
from .engine.review import Risk, best_total, risks
from .models import Try


@dataclass(frozen=True, slots=True)
class Position:
    """A try as it stands."""

    attempt: Try
    version: int
    game: Game

    @property
    def status(self) -> str:
        return "finished" if self.game.ending else "playing"


@dataclass(frozen=True, slots=True)
class Review:
    game: Game
    best_total: int
    decisions: list[Risk]


def tries_of(account: Account) -> QuerySet[Try]:
    tries = Try.objects.filter(player__in=aliases_of(account.player_id))
    return tries.select_related("deck__day").order_by("-deck", "pk")


def current_try(account: Account) -> Try | None:
    """Last night's game while it is begun and may still be finished, until 01:00. Otherwise today's."""
    recent = tries_of(account).filter(deck__gte=today() - timedelta(days=1))
    for attempt in recent.order_by("deck", "pk"):
        position = position_of(attempt)
        if attempt.deck_id == today() or (position.version and not position.game.ending):
            return attempt
    return None


def position_of(attempt: Try) -> Position:
    actions = _actions(attempt)
    game = Game.replayed(attempt.deck.cards, actions)
    return Position(attempt, len(actions), game.ended_with_day() if is_closed(attempt.deck.day) else game)


def review_of(attempt: Try) -> Review:
    """Only once the day has closed: until then it would help those who have still to play."""
    if not is_closed(attempt.deck.day):
        raise Conflict(_("The review opens when the day has closed, at 01:00."), code="day_open")
    cards = tuple(attempt.deck.cards)
    return Review(position_of(attempt).game, _best_total(cards), list(risks(cards, _actions(attempt))))


def summarise(facts: Mapping[str, Any]) -> Summary:
    stage = _("all stages cleared") if facts["cleared"] else _("stage %(stage)d") % facts
    busts = ngettext("%(busts)d bust", "%(busts)d busts", facts["busts"]) % facts
    return Summary(_("%(total)d points") % facts, f"{stage} · {busts}")


def _actions(attempt: Try) -> list[Action]:
    return [Action(decision.action) for decision in attempt.decisions.all()]


_best_total = lru_cache(maxsize=32)(best_total)
