"""A player's milestones. They are worked out from results on each read, so a void takes one back."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from uuid import UUID

from django.utils.translation import get_language
from django.utils.translation import gettext as _

from scoring.engine.items import Kind
from scoring.matches.frozen import load_frozen

from ..identity import Identities
from ..models import Score, Win, Yaku
from ..models.results import order_of_play, stands

MATCH_COUNTS = (10, 100)


class MilestoneKind(StrEnum):
    FIRST_PLACE = "first_place"
    FIRST_WIN = "first_win"
    FIRST_LIMIT_HAND = "first_limit_hand"
    YAKU = "yaku"
    MATCHES = "matches"


@dataclass(frozen=True, slots=True)
class Milestone:
    kind: MilestoneKind
    name: str
    day: date | None
    match_id: UUID | None
    key: str = ""
    """Which yaku, or how many matches."""


def milestones_of(person: UUID) -> list[Milestone]:
    """The latest first."""
    aliases = Identities.now().aliases(person)
    firsts: dict[tuple[MilestoneKind, str], Milestone] = {}
    for each in (*_from_wins(aliases), *_from_scores(aliases)):
        firsts.setdefault((each.kind, each.key), each)
    return sorted(firsts.values(), key=lambda each: each.day or date.min)[::-1]


def _from_scores(aliases: Collection[UUID]) -> Iterator[Milestone]:
    scores = Score.objects.filter(stands("result__"), player__in=aliases).order_by(*order_of_play("result__"))
    rows = scores.values_list("result__day", "result__match", "place", "sharing", "size")
    for count, (day, match_id, place, sharing, size) in enumerate(rows, start=1):
        # A match in which everyone ties has no winner.
        if place == 1 and sharing < size:
            yield Milestone(MilestoneKind.FIRST_PLACE, _("First match won"), day, match_id)
        if count in MATCH_COUNTS:
            name = _("%(count)d matches played") % {"count": count}
            yield Milestone(MilestoneKind.MATCHES, name, day, match_id, str(count))


def _from_wins(aliases: Collection[UUID]) -> Iterator[Milestone]:
    wins = Win.objects.filter(stands("result__"), player__in=aliases)
    yaku_of = defaultdict(list)
    for win, key in Yaku.objects.filter(win__in=wins).order_by("pk").values_list("win", "key"):
        yaku_of[win].append(key)
    in_order = wins.order_by(*order_of_play("result__"), "deal_number")
    rows = in_order.values_list("pk", "score", "result__day", "result__match", "result__match__frozen_rules")
    for win, score, day, match_id, digest in rows:
        rules = load_frozen(digest).rules
        items = [rules.items[key] for key in yaku_of[win]]
        yield Milestone(MilestoneKind.FIRST_WIN, _("First winning hand"), day, match_id)
        for item in items:
            yield Milestone(
                MilestoneKind.YAKU, item.name.in_language(get_language()), day, match_id, item.key
            )
        if score == rules.settings.limit or any(item.kind is Kind.LIMIT_HAND for item in items):
            yield Milestone(MilestoneKind.FIRST_LIMIT_HAND, _("First limit hand"), day, match_id)
