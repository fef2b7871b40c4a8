from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound
from parlour.members.models import Player
from scoring.ledger.entry import Kind
from scoring.ledger.state import MatchState, Status
from scoring.tables.models import Table

from .models import Match
from .projection import state_of


class Snapshot(NamedTuple):
    """A match's row and its state, both read at the same version."""

    match: Match
    state: MatchState


def find_match(match_id: UUID) -> Match:
    return _find(Match.objects.select_related("table"), match_id)


def lock_match(match_id: UUID) -> Match:
    """Call it inside a write. No other write can change the match until this one ends."""
    return _find(Match.objects.select_for_update(no_key=True), match_id)


def _find(matches: QuerySet[Match], match_id: UUID) -> Match:
    try:
        return matches.get(pk=match_id)
    except Match.DoesNotExist:
        raise NotFound(_("There is no such match.")) from None


def read_match(match_id: UUID) -> Snapshot:
    """Takes no lock: if a write lands between the two reads, it reads again."""
    while True:
        match = find_match(match_id)
        state = state_of(match)
        if Match.objects.filter(pk=match_id, version=match.version).exists():
            return Snapshot(match, state)


def recent_matches() -> QuerySet[Match]:
    return Match.objects.select_related("table").order_by("-started_at", "id")


def open_matches() -> QuerySet[Match]:
    return recent_matches().filter(status=Status.PLAYING)


def matches_of(player_id: UUID, matches: QuerySet[Match]) -> QuerySet[Match]:
    """Keeps the matches that the player sat in, under this id or one that was merged into it."""
    same_person = Q(player=player_id) | Q(player__merged_into=player_id)
    return matches.filter(pk__in=Match.participants.through.objects.filter(same_person).values("match"))


def with_matches(tables: QuerySet[Table]) -> QuerySet[Table]:
    """Adds `current_match_id` and `last_match_id`."""
    here = Match.objects.filter(table=OuterRef("pk")).values("pk")
    return tables.annotate(
        current_match_id=Subquery(here.filter(status=Status.PLAYING)[:1]),
        last_match_id=Subquery(here.exclude(status=Status.VOID).order_by("-started_at")[:1]),
    )


def people_in(matches: Iterable[Match]) -> dict[str, Player]:
    """Everyone who sat in these matches, by id, in one query."""
    ids = {player for match in matches for occupants in match.occupants for player in occupants}
    return {str(player.pk): player for player in Player.objects.filter(pk__in=ids)}


def seat_labels(players: Sequence[str], credited: Sequence[str], people: Mapping[str, Player]) -> list[str]:
    """What every screen calls each seat: who sits there, and whose result it is if that is someone else."""
    return [
        people[player].label
        if player == owner
        else _("%(player)s (for %(owner)s)") % {"player": people[player].label, "owner": people[owner].label}
        for player, owner in zip(players, credited, strict=True)
    ]


def rematch_after(match: Match) -> UUID | None:
    if match.status == Status.PLAYING:
        return None
    later = recent_matches().filter(table=match.table_id, started_at__gte=match.started_at)
    return later.filter(opening__rematch_of=str(match.pk)).values_list("pk", flat=True).first()


def void_reason(match: Match) -> str:
    if match.status != Status.VOID:
        return ""
    # After a dry run there is no such entry, since it was rolled back.
    return match.entries.filter(kind=Kind.VOID).values_list("reason", flat=True).first() or ""
