"""Finds the players that a name in a file could mean, and labels each player for an export."""

from collections import defaultdict
from uuid import UUID

from django.db.models import QuerySet

from parlour.members.models import Player

from .models import Import, Spelling, Status
from .parsing.cells import spelling_key


def club_players() -> QuerySet[Player]:
    """Returns every player, except those whom an import has staged and not stored."""
    staged = Import.new_players.through.objects.exclude(import__status=Status.STORED)
    return Player.objects.exclude(pk__in=staged.values("player")).order_by("created_at", "id")


class PlayerDirectory:
    def __init__(self) -> None:
        self.players = {player.pk: player for player in club_players()}
        self.labels = self._distinct_labels()
        self._by_key: defaultdict[str, dict[UUID, Player]] = defaultdict(dict)
        for player in self.players.values():
            person = self.players[player.merged_into_id or player.pk]
            for spelling in (player.name, player.label, self.labels[player.pk]):
                self._by_key[spelling_key(spelling)][person.pk] = person
        spellings = Spelling.objects.order_by("pk").values_list("key", "player")
        self._remembered = {key: self.players[pk] for key, pk in spellings if pk in self.players}

    def called(self, name: str) -> list[Player]:
        """Returns the players with this name. A merged player's name gives the one who was kept."""
        return list(self._by_key.get(spelling_key(name), {}).values())

    def remembered(self, name: str) -> list[Player]:
        """Returns the player that this name meant in the latest import that had it, if any did."""
        player = self._remembered.get(spelling_key(name))
        return [self.players[player.merged_into_id or player.pk]] if player else []

    def _distinct_labels(self) -> dict[UUID, str]:
        """Players whose labels are the same are numbered, in the order in which they were added."""
        alike: defaultdict[str, list[Player]] = defaultdict(list)
        for player in self.players.values():
            if not player.merged_into_id:
                alike[spelling_key(player.label)].append(player)
        return {player.pk: player.label for player in self.players.values()} | {
            player.pk: f"{player.label} #{number}"
            for namesakes in alike.values()
            if len(namesakes) > 1
            for number, player in enumerate(namesakes, 1)
        }
