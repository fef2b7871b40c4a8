"""Which players a name in a sheet could mean, and what to call each player in an export."""

from collections import defaultdict
from uuid import UUID

from django.db.models import QuerySet

from parlour.members.models import Player

from .models import Import, Spelling, Status
from .reading.cells import spelling_key


def club_players() -> QuerySet[Player]:
    """Everyone, but for those whom an import has staged and not stored."""
    staged = Import.new_players.through.objects.exclude(import__status=Status.STORED)
    return Player.objects.exclude(pk__in=staged.values("player")).order_by("created_at", "id")


class Roll:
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
        """A merged player's name leads to whoever was kept."""
        return list(self._by_key.get(spelling_key(name), {}).values())

    def remembered(self, name: str) -> list[Player]:
        """Whom the latest import with this name took it to be, if there was one."""
        player = self._remembered.get(spelling_key(name))
        return [self.players[player.merged_into_id or player.pk]] if player else []

    def _distinct_labels(self) -> dict[UUID, str]:
        """Namesakes with no nickname between them are numbered, the oldest first."""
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
