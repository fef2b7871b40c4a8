from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.members.models import Player

from ..models import Season


@dataclass(frozen=True, slots=True)
class Identities:
    """Which player ids are one person. Rows keep their own ids, so that a merge can be undone."""

    merges: Mapping[UUID, UUID]

    @classmethod
    def now(cls) -> Self:
        merged = Player.objects.filter(merged_into__isnull=False).values_list("pk", "merged_into")
        return cls({duplicate: kept for duplicate, kept in merged if kept})

    @classmethod
    def in_season(cls, season: Season) -> Self:
        """A closed season takes no notice of later merges."""
        if not season.is_closed:
            return cls.now()
        return cls({UUID(duplicate): UUID(kept) for duplicate, kept in season.merges_at_close.items()})

    def person(self, player_id: UUID) -> UUID:
        return self.merges.get(player_id, player_id)

    def aliases(self, *people: UUID) -> set[UUID]:
        """Every id under which these people have played."""
        return {*people, *(duplicate for duplicate, kept in self.merges.items() if kept in people)}

    def to_document(self) -> dict[str, str]:
        return {str(duplicate): str(kept) for duplicate, kept in self.merges.items()}


def person_of(player: Player) -> Player:
    return player.merged_into or player


def find_people(player_ids: Iterable[UUID], *, field: str) -> list[Player]:
    """The players of these ids, in order. A merged one is answered with whoever was kept."""
    player_ids = list(player_ids)
    found = Player.objects.select_related("merged_into").in_bulk(player_ids)
    if len(found) < len(set(player_ids)):
        raise Refusal(_("There is no such player."), code="unknown_player", field=field)
    return [person_of(found[player_id]) for player_id in player_ids]
