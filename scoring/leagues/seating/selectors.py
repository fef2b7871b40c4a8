from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from django.db.models import Prefetch, QuerySet

from .engine import rounds as engine
from .models import Method, Night, Round, Sitting


def nights_in_full() -> QuerySet[Night]:
    sittings = Sitting.objects.select_related("table", "match", "east", "south", "west", "north")
    return Night.objects.select_related("season__league").prefetch_related(
        "players", "tables", "rounds__sitting_out", Prefetch("rounds__sittings", sittings)
    )


def numbered(rounds: Iterable[Round], numbers: dict[UUID, int]) -> list[engine.Round]:
    """The rounds as the engine takes them. Whoever is not yet in `numbers` is added to it."""
    return [
        [
            [
                numbers.setdefault(player.merged_into_id or player.pk, len(numbers))
                for player in sitting.players
            ]
            for sitting in round_.sittings.all()
        ]
        for round_ in rounds
    ]


@dataclass(frozen=True)
class Plan:
    """A night from `nights_in_full`, and where it stands."""

    night: Night

    @property
    def rounds(self) -> list[Round]:
        return list(self.night.rounds.all())

    @property
    def started(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.started_at]

    @property
    def upcoming(self) -> list[Round]:
        return [round_ for round_ in self.rounds if not round_.started_at]

    @property
    def repeats(self) -> int:
        return engine.count_repeats(numbered(self.rounds, {}))

    @property
    def awaits_draw(self) -> bool:
        """By standings, a round is drawn only when the one before has been played."""
        has_more = len(self.rounds) < self.night.round_count
        return self.night.method == Method.STANDINGS and has_more and not self.upcoming
