"""Copies figures from a match's deals to its result, so that statistics never read the ledger."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from scoring.core.seats import Seat
from scoring.engine.deal import Outcome
from scoring.engine.items import Kind
from scoring.ledger.state import MatchState, PlayedDeal
from scoring.matches.scorer import rules_of

from ..models import Appearance, Result, Win, Yaku

_YAKU_KINDS = (Kind.YAKU, Kind.LIMIT_HAND)


def rewrite_deal_rows(result: Result, state: MatchState) -> None:
    result.appearances.all().delete()
    result.wins.all().delete()
    write_deal_rows(result, state)


def write_deal_rows(result: Result, state: MatchState) -> None:
    Appearance.objects.bulk_create(_appearances(result, state))
    wins = list(_wins(result, state))
    Win.objects.bulk_create(win for win, _keys in wins)
    Yaku.objects.bulk_create(Yaku(win=win, key=key) for win, keys in wins for key in keys)


def _appearances(result: Result, state: MatchState) -> Iterable[Appearance]:
    deals, is_plain = state.deals, not rules_of(state).settings.counts_hands
    players = {player for deal in deals for player in deal.seating.players}
    rows = {player: Appearance(result=result, player_id=player) for player in players}
    for deal in deals:
        for player in deal.seating.seats(deal.progress).values:
            rows[player].deals += 1
            rows[player].typed_deals += is_plain or deal.entered["outcome"] == Outcome.MANUAL
        if winner := _player_named(deal, "winner"):
            rows[winner].wins += 1
            rows[winner].self_draws += deal.entered["outcome"] == Outcome.TSUMO
        if discarder := _player_named(deal, "discarder"):
            rows[discarder].deal_ins += 1
    for dealer, run in groupby(deals, lambda deal: deal.player_at(Seat.EAST)):
        rows[dealer].dealer_run = max(rows[dealer].dealer_run, len(list(run)))
    return rows.values()


def _wins(result: Result, state: MatchState) -> Iterator[tuple[Win, list[str]]]:
    for number, deal in enumerate(state.deals, start=1):
        if winner := _player_named(deal, "winner"):
            hand = deal.result["hands"][deal.entered["winner"]]
            figures = {figure: hand[figure] for figure in ("score", "points", "fan")}
            keys = [line["key"] for line in hand["items"]]
            yield (
                Win(result=result, player_id=winner, deal_number=number, **figures),
                [key for key in keys if rules_of(state).items[key].kind in _YAKU_KINDS],
            )


def _player_named(deal: PlayedDeal, part: str) -> str | None:
    seat = deal.entered.get(part)
    return deal.player_at(Seat(seat)) if seat else None
