from collections import Counter, defaultdict
from dataclasses import dataclass
from fractions import Fraction
from uuid import UUID

from django.db.models import Count, Max, Sum

from parlour.members.models import Player

from ..identity import Identities
from ..models import Appearance, Rating, Score
from ..models.results import stands
from ..ratings.selectors import rating_of
from ..seasons.services import TABLE_SIZE
from .records import Hand, best_hands

MAX_RIVALS = 10


@dataclass(frozen=True, slots=True)
class Rivalry:
    """How often a player finished ahead of this opponent, level with them, and behind them."""

    opponent: Player
    ahead: int
    level: int
    behind: int


@dataclass(frozen=True, slots=True, kw_only=True)
class Statistics:
    rating: Rating | None
    matches: int
    net: Fraction
    places: list[int]
    """How often first, second, third and fourth, at tables of four."""
    deals: int
    wins: int
    self_draws: int
    deal_ins: int
    dealer_run: int
    best_hands: list[Hand]
    head_to_head: list[Rivalry]

    @property
    def average_place(self) -> Fraction | None:
        return _ratio(sum(place * times for place, times in enumerate(self.places, 1)), sum(self.places))

    @property
    def win_rate(self) -> Fraction | None:
        return _ratio(self.wins, self.deals)

    @property
    def self_draw_rate(self) -> Fraction | None:
        """This is a share of the player's wins, not of their deals."""
        return _ratio(self.self_draws, self.wins)

    @property
    def deal_in_rate(self) -> Fraction | None:
        return _ratio(self.deal_ins, self.deals)


def statistics_of(person: UUID) -> Statistics:
    identities = Identities.now()
    aliases = identities.aliases(person)
    theirs = {"player__in": aliases}
    scores = Score.objects.filter(stands("result__"), **theirs).values_list("hundredths", "size", "place")
    places = Counter(place for _hundredths, size, place in scores if size == TABLE_SIZE)
    sums = {figure: Sum(figure, default=0) for figure in ("deals", "wins", "self_draws", "deal_ins")}
    appearances = Appearance.objects.filter(stands("result__"), **theirs)
    return Statistics(
        rating=rating_of(person),
        matches=len(scores),
        net=Fraction(sum(hundredths for hundredths, _size, _place in scores), 100),
        places=[places[place] for place in range(1, TABLE_SIZE + 1)],
        best_hands=best_hands(aliases),
        head_to_head=_head_to_head(person, identities),
        **appearances.aggregate(dealer_run=Max("dealer_run", default=0), **sums),
    )


def _head_to_head(person: UUID, identities: Identities) -> list[Rivalry]:
    """Returns the player's record against the opponents whom they met most often."""
    aliases = identities.aliases(person)
    met = Score.objects.filter(stands("result__"), result__scores__player__in=aliases)
    pairings = met.exclude(player__in=aliases).values_list("player", "place", "result__scores__place")
    outcomes: dict[UUID, Counter[int]] = defaultdict(Counter)
    for opponent, their_place, own_place, times in pairings.annotate(times=Count("pk")):
        outcomes[identities.person(opponent)][(own_place < their_place) - (own_place > their_place)] += times
    rivals = sorted(outcomes, key=lambda rival: (-outcomes[rival].total(), rival))[:MAX_RIVALS]
    named = Player.objects.in_bulk(rivals)
    return [Rivalry(named[r], outcomes[r][1], outcomes[r][0], outcomes[r][-1]) for r in rivals]


def _ratio(part: int, whole: int) -> Fraction | None:
    return Fraction(part, whole) if whole else None
