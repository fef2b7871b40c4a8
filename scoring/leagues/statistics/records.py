"""The club's records. Only matches played on a tablet have deals to look at."""

from collections.abc import Collection
from dataclasses import dataclass
from datetime import date
from typing import Any, Self
from uuid import UUID

from django.db.models import Count, F, QuerySet
from django.utils.translation import get_language

from parlour.members.models import Player
from scoring.matches.frozen import load_frozen

from ..identity import person_of
from ..models import Appearance, Win, Yaku
from ..models.results import order_of_play
from .periods import ALL_TIME, Period

RECORDS_SHOWN = 5


@dataclass(frozen=True, slots=True)
class Feat:
    """An entry in the club's records: who set it, when, and in which match."""

    player: Player
    day: date | None
    match_id: UUID | None

    @classmethod
    def of(cls, row: Win | Appearance, **figures: Any) -> Self:
        return cls(person_of(row.player), row.result.day, row.result.match_id, **figures)


@dataclass(frozen=True, slots=True)
class Hand(Feat):
    score: int
    points: int
    fan: int
    yaku: list[str]


@dataclass(frozen=True, slots=True)
class DealerRun(Feat):
    deals: int


@dataclass(frozen=True, slots=True)
class RareYaku(Feat):
    """A seldom won yaku. Its player, day and match are those of the latest win that had it."""

    key: str
    name: str
    times: int


@dataclass(frozen=True, slots=True)
class Records:
    best_hands: list[Hand]
    dealer_runs: list[DealerRun]
    rarest_yaku: list[RareYaku]


def club_records(period: Period = ALL_TIME) -> Records:
    return Records(best_hands(period=period), _dealer_runs(period), _rarest_yaku(period))


def best_hands(player_ids: Collection[UUID] | None = None, period: Period = ALL_TIME) -> list[Hand]:
    return _best_of(_wins(period) if player_ids is None else _wins(period).filter(player__in=player_ids))


def best_hand_in(match_ids: Collection[UUID]) -> Hand | None:
    return next(iter(_best_of(_wins(ALL_TIME).filter(result__match__in=match_ids))), None)


def _best_of(wins: QuerySet[Win]) -> list[Hand]:
    """Limit hands score alike, so fan and points decide, and then who was first."""
    best = wins.order_by("-score", "-fan", "-points", *order_of_play("result__"), "deal_number")
    return [
        Hand.of(
            win,
            score=win.score,
            points=win.points,
            fan=win.fan,
            yaku=[_name_of(yaku.key, win) for yaku in win.yaku.all()],
        )
        for win in best.prefetch_related("yaku")[:RECORDS_SHOWN]
    ]


def _dealer_runs(period: Period) -> list[DealerRun]:
    runs = Appearance.objects.filter(period.covers("result__"), dealer_run__gt=1)
    longest = runs.select_related("result", "player__merged_into").order_by(
        "-dealer_run", *order_of_play("result__")
    )
    return [DealerRun.of(row, deals=row.dealer_run) for row in longest[:RECORDS_SHOWN]]


def _rarest_yaku(period: Period) -> list[RareYaku]:
    counts = (
        Yaku.objects.filter(period.covers("win__result__")).values_list("key").annotate(times=Count("pk"))
    )
    rarest = []
    for key, times in counts.order_by("times", "key")[:RECORDS_SHOWN]:
        if win := _wins(period).filter(yaku__key=key).order_by("-result__ordered_at", "-deal_number").first():
            rarest.append(RareYaku.of(win, key=key, name=_name_of(key, win), times=times))
    return rarest


def _wins(period: Period) -> QuerySet[Win]:
    wins = Win.objects.filter(period.covers("result__")).select_related("result", "player__merged_into")
    return wins.annotate(rules_digest=F("result__match__frozen_rules"))


def _name_of(key: str, win: Any) -> str:
    """Takes the name from the match's own rules, since the club may have renamed or removed the item."""
    return load_frozen(win.rules_digest).rules.items[key].name.in_language(get_language())
