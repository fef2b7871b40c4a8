from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from itertools import chain
from uuid import UUID, uuid4

from django.db.models import Prefetch, QuerySet

from parlour.club.selectors import club_day
from parlour.members.models import Player
from scoring.leagues.identity import person_of
from scoring.ledger.state import Status
from scoring.seating import rounds as engine

from .models import SEAT_FIELDS, Night, Round, Sitting


def nights_in_full() -> QuerySet[Night]:
    sittings = Sitting.objects.select_related("table", "match", *SEAT_FIELDS)
    return Night.objects.select_related("season__league", "ruleset").prefetch_related(
        "players",
        "waiting_list__player",
        "tables",
        "rounds__sitting_out",
        Prefetch("rounds__sittings", sittings),
    )


def numbered(rounds: Iterable[Round], numbers: dict[UUID, int]) -> list[engine.Round]:
    """Converts rounds to the numbers of `scoring.seating`. New players are added to `numbers`."""
    return [_numbered(round_, numbers) for round_ in rounds]


def _numbered(round_: Round, numbers: dict[UUID, int]) -> engine.Round:
    seen: set[UUID] = set()

    def number(player: Player) -> int:
        # After a merge, one person may hold two seats of a round. The second counts as a stranger's.
        key = uuid4() if player.pk in seen else player.pk
        seen.add(key)
        return numbers.setdefault(key, len(numbers))

    return [[number(person_of(player)) for player in sitting.players] for sitting in round_.sittings.all()]


@dataclass(frozen=True)
class Plan:
    """Tells how far a night has come. Load the night with `nights_in_full` to save queries."""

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
    def takes_sign_ups(self) -> bool:
        """A night with a date takes them until its first round starts, or its day is over."""
        starts_at = self.night.starts_at
        return bool(starts_at and not self.started and club_day(starts_at) >= club_day())

    @property
    def is_over(self) -> bool:
        return len(self.started) >= self.night.round_count and not self.in_play

    @property
    def repeats(self) -> int:
        return engine.count_repeats(numbered(self.rounds, {}))

    @property
    def awaits_draw(self) -> bool:
        """Whether the next round has not been drawn, or was drawn for other people than are here."""
        if not self.upcoming:
            return len(self.rounds) < self.night.round_count
        next_round = self.upcoming[0]
        drawn = chain(next_round.resting, *(sitting.players for sitting in next_round.sittings.all()))
        return Counter(map(person_of, drawn)) != Counter(self.night.people)

    @property
    def in_play(self) -> list[Sitting]:
        sittings = (sitting for round_ in self.started for sitting in round_.sittings.all())
        return [sitting for sitting in sittings if sitting.match and sitting.match.status == Status.PLAYING]

    @property
    def awaits_results(self) -> bool:
        """Whether the last round is still being played. On paper it is, until staff draw the next."""
        if not self.started:
            return False
        is_on_paper = not any(sitting.match for sitting in self.started[-1].sittings.all())
        return not self.upcoming if is_on_paper else bool(self.in_play)
