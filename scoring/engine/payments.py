"""Who pays whom, and why."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import combinations

from scoring.core.seats import SEATS, BySeat, Seat

from .deal import Deal
from .settings import RonPaidBy, Settings


class Reason(StrEnum):
    WIN = "win"
    SETTLEMENT = "settlement"
    FALSE_WIN = "false_win"


@dataclass(frozen=True, slots=True)
class Share:
    """What one seat owes: `base`, times East's `factor`. Another seat may have to pay it."""

    seat: Seat
    base: int
    factor: int = 1


@dataclass(frozen=True, slots=True)
class Payment:
    payer: Seat
    payee: Seat
    reason: Reason
    shares: tuple[Share, ...]

    @property
    def amount(self) -> int:
        return sum(share.base * share.factor for share in self.shares)


def payments_for(deal: Deal, scores: BySeat[int], settings: Settings) -> tuple[Payment, ...]:
    payments: list[Payment] = []
    if deal.offender:
        payments += pay_for_false_win(deal.offender, settings, scores.seats)
    if deal.winner:
        sole_payer = _sole_payer(deal, settings)
        payments += pay_winner(deal.winner, scores[deal.winner], sole_payer, settings, scores.seats)
        if settings.losers_settle and not deal.liable:
            payments += settle_losers(scores, deal.winner, settings)
    return tuple(payment for payment in payments if payment.amount)


def pay_winner(
    winner: Seat, score: int, sole_payer: Seat | None, settings: Settings, seats: tuple[Seat, ...] = SEATS
) -> list[Payment]:
    """Each loser owes the winner's score. One of them may have to pay for all."""
    shares = tuple(
        Share(loser, score, settings.factor(loser, winner)) for loser in winner.others_among(seats)
    )
    if sole_payer:
        return [Payment(sole_payer, winner, Reason.WIN, shares)]
    return [Payment(share.seat, winner, Reason.WIN, (share,)) for share in shares]


def settle_losers(scores: BySeat[int], winner: Seat, settings: Settings) -> Iterator[Payment]:
    """In each pair of losers the lower score pays the higher the difference."""
    for pair in combinations(winner.others_among(scores.seats), 2):
        low, high = sorted(pair, key=scores.__getitem__)
        share = Share(low, scores[high] - scores[low], settings.factor(low, high))
        yield Payment(low, high, Reason.SETTLEMENT, (share,))


def pay_for_false_win(offender: Seat, settings: Settings, seats: tuple[Seat, ...] = SEATS) -> list[Payment]:
    share = Share(offender, settings.false_win_penalty)
    return [Payment(offender, other, Reason.FALSE_WIN, (share,)) for other in offender.others_among(seats)]


def net_of(payments: tuple[Payment, ...], seats: tuple[Seat, ...] = SEATS) -> BySeat[int]:
    net = [0] * len(seats)
    for payment in payments:
        net[payment.payer.position] -= payment.amount
        net[payment.payee.position] += payment.amount
    return BySeat(tuple(net))


def _sole_payer(deal: Deal, settings: Settings) -> Seat | None:
    return deal.liable or (deal.discarder if settings.ron_paid_by is RonPaidBy.DISCARDER else None)
