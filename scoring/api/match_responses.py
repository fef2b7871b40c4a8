"""A match as the API sends it. Every write answers with one, so it is built without DRF's fields.

`match_serializers.py` describes the same for the schema, and a test holds the two together.
"""

from collections.abc import Mapping, Sequence
from typing import Any

from django.db.models import prefetch_related_objects
from django.utils import timezone
from django.utils.translation import get_language

from parlour.members.models import Player
from scoring.engine.places import places
from scoring.engine.rules import Rules
from scoring.leagues.models.seasons import Ties
from scoring.leagues.seasons.ties import ties_in
from scoring.ledger.entry import Kind
from scoring.ledger.progress import Progress
from scoring.ledger.state import PlayedDeal, Seating, Status
from scoring.matches.deltas import deals_at, delta_between
from scoring.matches.frozen import described_rules, load_frozen
from scoring.matches.history import Change
from scoring.matches.models import Match
from scoring.matches.projection import progress_of, seating_of
from scoring.matches.scorer import rules_of
from scoring.matches.selectors import Snapshot, people_in, rematch_after, seat_labels, void_reason
from scoring.rulesets.documents import describe_ruleset, name_items

Document = dict[str, Any]


def match_document(
    snapshot: Snapshot, *, omit: str = "", since: int | None = None, last_kind: Kind | None = None
) -> Document:
    """Takes what `ShapeQuery` reads. A version that the match never had, as after a restore, is ignored."""
    match, state = snapshot
    document = _summary(match, people_in([match])) | {
        "server_time": timezone.now(),
        "void_reason": void_reason(match),
        "rematch": rematch_after(match),
    }
    deals: Sequence[PlayedDeal] = state.deals
    if since is not None and since <= match.version:
        delta = delta_between(deals_at(snapshot, since, last_kind), state.deals)
        document["delta"], deals = delta._asdict(), [state.deals[index] for index in delta.indexes]
    if omit != "rules" and "delta" not in document:
        document["rules"] = described_rules(match.frozen_rules_id, get_language())
    return document | {"deals": [deal_document(deal, rules_of(state)) for deal in deals]}


def summary_documents(matches: Sequence[Match]) -> list[Document]:
    people = people_in(matches)
    prefetch_related_objects(matches, "season")
    return [_summary(match, people) for match in matches]


def _summary(match: Match, people: Mapping[str, Player]) -> Document:
    frozen = load_frozen(match.frozen_rules_id)
    labels = seat_labels(match.players, match.credited, people)
    ties = ties_in(match.season)
    by_position = zip(
        match.players,
        match.totals,
        places(match.totals, by_seat=ties == Ties.SEAT and match.status == Status.FINISHED),
        match.occupants,
        match.credited,
        labels,
        strict=True,
    )
    former = [player for occupants in match.occupants for player in occupants if player not in match.players]
    return {
        "id": str(match.pk),
        "version": match.version,
        "status": match.status,
        "table": {"id": str(match.table_id), "name": match.table.name},
        "ruleset": describe_ruleset(frozen.key, frozen.name, frozen.version),
        "season": {"id": str(match.season_id), "name": match.season.name} if match.season else None,
        "ties": ties,
        "started_at": match.started_at,
        "minutes": match.minutes,
        "ends_at": match.ends_at,
        "ended_at": match.ended_at,
        "ended_by": match.ended_by or None,
        **_turn(progress_of(match), seating_of(match)),
        "totals_typed": match.totals_typed,
        "chairs": match.chairs,
        "players": [
            _person(people[player])
            | {
                "total": total,
                "place": place,
                "starter": occupants[0],
                "credited": credited,
                "seat_label": label,
            }
            for player, total, place, occupants, credited, label in by_position
        ],
        "former_players": [_person(people[player]) for player in former],
    }


def deal_document(deal: PlayedDeal, rules: Rules) -> Document:
    return {
        "id": deal.id,
        "played_at": deal.played_at,
        **_turn(deal.progress, deal.seating),
        "positions": dict(deal.seating.positions(deal.progress).items()),
        "entered": deal.entered,
        "corrected": deal.corrected,
        **name_items(deal.result, rules),
    }


def change_document(change: Change, people: Mapping[str, Player] | None = None) -> Document:
    entry, deal, state = change.entry, change.deal, change.state
    labels = seat_labels(state.seating.players, state.credited, people) if state and people else []
    return {
        "id": str(entry.pk),
        "version": entry.version,
        "kind": entry.kind,
        "at": entry.created_at,
        "by": change.author,
        "reason": entry.reason,
        "deal": change.deal_id,
        "entered": entry.entered,
        "before": change.before,
        "hands": _hands_as_scored(change.new_deal),
        "hands_before": _hands_as_scored(deal if change.before else None),
        "change": entry.change,
        "turn": deal and _turn(deal.progress, deal.seating),
        "seat_labels": labels,
    }


def _hands_as_scored(deal: PlayedDeal | None) -> Document | None:
    """A deal that the first release took back has kept only its net, with no payments or scores."""
    if deal is None or not deal.result["payments"]:
        return None
    figures = ("points", "fan", "score", "basis")
    return {seat: {name: hand[name] for name in figures} for seat, hand in deal.result["hands"].items()}


def _turn(progress: Progress, seating: Seating) -> Document:
    return {
        "round_wind": progress.round_wind,
        "passes": progress.passes,
        "repeats": progress.repeats,
        "seats": dict(seating.seats(progress).items()),
        "waiting": seating.waiting(progress),
    }


def _person(player: Player) -> Document:
    return {"id": str(player.pk), "name": player.name, "nickname": player.nickname, "label": player.label}
