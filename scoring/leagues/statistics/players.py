from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple
from uuid import UUID

from django.db.models import Max, Sum

from parlour.members.models import Player

from ..identity import Identities
from ..models import Appearance, Rating, Score
from ..ratings.selectors import rating_of
from ..seasons.services import TABLE_SIZE
from .periods import ALL_TIME, Period
from .records import Hand, best_hands

MAX_RIVALS = 10


@dataclass(frozen=True, slots=True)
class Rivalry:
    """How often a player finished ahead of this opponent, level with them, and behind them."""

    opponent: Player
    ahead: int
    level: int
    behind: int
    net: Fraction
    """What the player won or lost in those matches."""
    opponent_net: Fraction


@dataclass(frozen=True, slots=True)
class Places:
    times: list[int]
    """How often first, second and so on, at tables of one size."""

    @property
    def size(self) -> int:
        return len(self.times)

    @property
    def matches(self) -> int:
        return sum(self.times)

    @property
    def average(self) -> Fraction | None:
        return _ratio(sum(place * times for place, times in enumerate(self.times, 1)), self.matches)


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    rating: Rating | None
    matches: int
    net: Fraction
    places_by_size: list[Places]
    """One for each size of table at which they played, the smallest first."""
    deals: int
    typed_deals: int
    """Those of their deals that name no winner, and so stay out of the rates."""
    wins: int
    self_draws: int
    deal_ins: int
    dealer_run: int
    best_hands: list[Hand]
    head_to_head: list[Rivalry]

    @property
    def places(self) -> list[int]:
        """At tables of four."""
        return next((each.times for each in self.places_by_size if each.size == TABLE_SIZE), [0] * TABLE_SIZE)

    @property
    def average_place(self) -> Fraction | None:
        return Places(self.places).average

    @property
    def win_rate(self) -> Fraction | None:
        return _ratio(self.wins, self.deals - self.typed_deals)

    @property
    def self_draw_rate(self) -> Fraction | None:
        """This is a share of the player's wins, not of their deals."""
        return _ratio(self.self_draws, self.wins)

    @property
    def deal_in_rate(self) -> Fraction | None:
        return _ratio(self.deal_ins, self.deals - self.typed_deals)


def statistics_of(person: UUID, period: Period = ALL_TIME) -> Statistics:
    identities = Identities.now()
    aliases = identities.aliases(person)
    theirs = {"player__in": aliases}
    scores = Score.objects.filter(period.covers("result__"), **theirs).values_list(
        "hundredths", "size", "place"
    )
    places = Counter((size, place) for _hundredths, size, place in scores)
    sizes = sorted({size for size, _place in places})
    counts = ("deals", "typed_deals", "wins", "self_draws", "deal_ins")
    sums = {figure: Sum(figure, default=0) for figure in counts}
    appearances = Appearance.objects.filter(period.covers("result__"), **theirs)
    return Statistics(
        rating=rating_of(person),
        matches=len(scores),
        net=Fraction(sum(hundredths for hundredths, _size, _place in scores), 100),
        places_by_size=[Places([places[size, index + 1] for index in range(size)]) for size in sizes],
        best_hands=best_hands(aliases, period),
        head_to_head=_head_to_head(person, identities, period),
        **appearances.aggregate(dealer_run=Max("dealer_run", default=0), **sums),
    )


class _Meeting(NamedTuple):
    own_place: int
    their_place: int
    own_hundredths: int
    their_hundredths: int


def _head_to_head(person: UUID, identities: Identities, period: Period) -> list[Rivalry]:
    """Returns the player's record against the opponents whom they met most often."""
    aliases = identities.aliases(person)
    met = Score.objects.filter(period.covers("result__"), result__scores__player__in=aliases)
    rows = met.exclude(player__in=aliases).values_list(
        "player", "result__scores__place", "place", "result__scores__hundredths", "hundredths"
    )
    meetings: dict[UUID, list[_Meeting]] = defaultdict(list)
    for opponent, *figures in rows:
        meetings[identities.person(opponent)].append(_Meeting(*figures))
    rivals = sorted(meetings, key=lambda rival: (-len(meetings[rival]), rival))[:MAX_RIVALS]
    named = Player.objects.in_bulk(rivals)
    return [_rivalry(named[rival], meetings[rival]) for rival in rivals]


def _rivalry(opponent: Player, meetings: list[_Meeting]) -> Rivalry:
    return Rivalry(
        opponent,
        ahead=sum(each.own_place < each.their_place for each in meetings),
        level=sum(each.own_place == each.their_place for each in meetings),
        behind=sum(each.own_place > each.their_place for each in meetings),
        net=Fraction(sum(each.own_hundredths for each in meetings), 100),
        opponent_net=Fraction(sum(each.their_hundredths for each in meetings), 100),
    )


def _ratio(part: int, whole: int) -> Fraction | None:
    return Fraction(part, whole) if whole else None
