"""Which player ids are one person."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Self
from uuid import UUID

from .models import Player


@dataclass(frozen=True, slots=True)
class Identities:
    """Rows keep the id that they were recorded under, so that a merge can be undone. Readers ask this."""

    merges: Mapping[UUID, UUID]

    @classmethod
    def now(cls) -> Self:
        merged = Player.objects.filter(merged_into__isnull=False).values_list("pk", "merged_into")
        return cls({duplicate: kept for duplicate, kept in merged if kept})

    def person(self, player_id: UUID) -> UUID:
        return self.merges.get(player_id, player_id)

    def aliases(self, *people: UUID) -> set[UUID]:
        """Every id under which these people have played."""
        return {*people, *(duplicate for duplicate, kept in self.merges.items() if kept in people)}
