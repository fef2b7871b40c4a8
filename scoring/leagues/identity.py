from collections.abc import Iterable
from typing import Self
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.members import identity
from parlour.members.models import Player

from .models import Season


class Identities(identity.Identities):
    """Says which player ids are one person, either now or in one season."""

    @classmethod
    def in_season(cls, season: Season) -> Self:
        """A closed season ignores merges that were made after it closed."""
        if not season.is_closed:
            return cls.now()
        return cls({UUID(duplicate): UUID(kept) for duplicate, kept in season.merges_at_close.items()})

    def to_document(self) -> dict[str, str]:
        return {str(duplicate): str(kept) for duplicate, kept in self.merges.items()}


def person_of(player: Player, season: Season | None = None) -> Player:
    """Returns the person to show for a row that names this player, which differs if they were merged."""
    return season.person_of(player) if season else player.merged_into or player


def find_people(player_ids: Iterable[UUID], *, field: str) -> list[Player]:
    """Returns the players with these ids, in order. A merged player is replaced by the one who was kept."""
    player_ids = list(player_ids)
    found = Player.objects.select_related("merged_into").in_bulk(player_ids)
    if len(found) < len(set(player_ids)):
        raise Refusal(_("There is no such player."), code="unknown_player", field=field)
    return [person_of(found[player_id]) for player_id in player_ids]


def as_recorded(people: Iterable[Player], recorded: Iterable[Player]) -> set[Player]:
    """Returns the players to store for a list. A duplicate who is on it stays, so a merge can be undone."""
    people = set(people)
    staying = {player for player in recorded if person_of(player) in people}
    return staying | people.difference(map(person_of, staying))
