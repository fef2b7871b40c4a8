"""Making two players one, and taking that back. No result is rewritten either way."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple
from uuid import UUID, uuid4

from django.db.models import F
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, NotFound, Refusal
from parlour.members.models import Account, Player
from parlour.members.players import listed_players
from parlour.members.records import update_records
from scoring.ledger.state import Status
from scoring.matches.models import Match
from scoring.matches.selectors import matches_of

from ..changes import history_changed, open_season_ids
from ..identity import Identities
from ..models import Merge, Result
from ..results.selectors import played_by
from .names import NameIndex, name_key

MAX_SUGGESTIONS = 30
MAX_PAIRS_WEIGHED = 300


class Pair(NamedTuple):
    kept: Player
    duplicate: Player


def merge_players(
    *, duplicate_id: UUID, kept_id: UUID, by: Account | None, merge_id: UUID | None = None
) -> Merge:
    if duplicate_id == kept_id:
        raise Refusal(_("Pick two different players."), code="same_player", field="kept")
    with write_transaction():
        both = Player.objects.select_for_update(no_key=True).order_by("pk").in_bulk([duplicate_id, kept_id])
        duplicate, kept = _unmerged(both, duplicate_id, "duplicate"), _unmerged(both, kept_id, "kept")
        if Account.objects.filter(player=duplicate, is_active=True).exists():
            detail = _("%(name)s has an account. Keep that player instead, or switch the account off first.")
            raise Conflict(detail % {"name": duplicate.label}, code="has_account", field="duplicate")
        if shared_a_match(duplicate_id, kept_id, Identities.now()):
            detail = _("These two played in the same match, so they cannot be one person.")
            raise Conflict(detail, code="shared_a_match")
        merge = Merge.objects.create(pk=merge_id or uuid4(), duplicate=duplicate, kept=kept, created_by=by)
        _point_at(kept_id, duplicate_id)
        update_records("merged", kept_id)
        history_changed(*open_season_ids())
    return merge


def undo_merge(*, merge_id: UUID) -> None:
    """Each player gets back the results that were recorded under their own id."""
    with write_transaction():
        merge = Merge.objects.select_for_update().filter(pk=merge_id).first()
        if merge is None:
            raise NotFound(_("This merge has already been taken back."))
        merge.delete()
        _point_at(merge.duplicate_id, merge.duplicate_id)
        update_records("unmerged", merge.duplicate_id, merge.kept_id)
        history_changed(*open_season_ids())


def shared_a_match(one: UUID, other: UUID, identities: Identities) -> bool:
    results = Result.objects.exclude(status=Result.Status.VOID)
    matches = Match.objects.exclude(status=Status.VOID)
    for person in (one, other):
        results, matches = results.filter(played_by(identities.aliases(person))), matches_of(person, matches)
    return results.exists() or matches.exists()


def likely_duplicates() -> list[Pair]:
    """Returns pairs with similar names, unless they shared a match or have different nicknames."""
    identities = Identities.now()
    alike = sorted(_alike_pairs(), key=lambda pair: name_key(pair.kept.name) != name_key(pair.duplicate.name))
    open_questions = (
        pair
        for pair in alike[:MAX_PAIRS_WEIGHED]
        if not shared_a_match(pair.kept.pk, pair.duplicate.pk, identities)
    )
    return list(islice(open_questions, MAX_SUGGESTIONS))


def _alike_pairs() -> Iterator[Pair]:
    """Yields the newest players' pairs first. The older player of a pair is the one to keep."""
    players = list(listed_players().order_by("-created_at", "id"))
    index = NameIndex(players)
    for newer in players:
        for older in index.near(newer.name):
            is_told_apart = older.nickname and newer.nickname and older.nickname != newer.nickname
            if (older.created_at, older.pk) < (newer.created_at, newer.pk) and not is_told_apart:
                yield Pair(older, newer)


def _unmerged(players: dict[UUID, Player], player_id: UUID, field: str) -> Player:
    if player_id not in players:
        raise Refusal(_("There is no such player."), code="unknown_player", field=field)
    if players[player_id].merged_into_id:
        detail = _("%(name)s has already been merged with another player.")
        raise Conflict(detail % {"name": players[player_id].label}, code="merged_player", field=field)
    return players[player_id]


def _point_at(person: UUID, top: UUID) -> None:
    """Points `top`, and everyone merged into it directly or through others, straight at `person`."""
    level = [top]
    while level:
        Player.objects.filter(pk__in=level).update(merged_into=person, version=F("version") + 1)
        level = list(Merge.objects.filter(kept__in=level).values_list("duplicate", flat=True))
    Player.objects.filter(pk=person).update(merged_into=None)
