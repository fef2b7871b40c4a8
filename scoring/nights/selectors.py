from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from itertools import combinations
from typing import Any, NamedTuple
from uuid import UUID, uuid4

from django.db.models import Prefetch, QuerySet
from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.members.models import Player
from scoring.engine.errors import InvalidRulesError
from scoring.leagues.identity import person_of
from scoring.ledger.state import Status
from scoring.matches.models import Match
from scoring.matches.selectors import open_matches
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.words import caps_line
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


def open_matches_outside(night: Night | None) -> QuerySet[Match]:
    own = Sitting.objects.filter(round__night=night, match__isnull=False).values("match")
    return open_matches().exclude(pk__in=own)


def sittings_of(rounds: Iterable[Round]) -> list[Sitting]:
    return [sitting for round_ in rounds for sitting in round_.sittings.all()]


def describe_rules(version: RulesetVersion, overrides: Mapping[str, Any]) -> str:
    try:
        settings = version.rules.overridden(overrides).settings
    except InvalidRulesError:
        # The ruleset was edited after the night was saved. Starting a round then names the conflict.
        return str(version)
    return f"{version} ({describe_length(settings.rounds)}, {caps_line(settings)})"


def describe_length(winds: int) -> str:
    """A match's own rounds are called by their winds here, since a night has rounds too."""
    return _("East only") if winds == 1 else _("%(count)d winds") % {"count": winds}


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


class Repeat(NamedTuple):
    round: Round
    players: tuple[Player, Player]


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
        """A night with a date takes them until its first round starts, it is closed, or its day is over."""
        starts_at = self.night.starts_at
        return bool(
            starts_at and not (self.started or self.night.is_closed) and club_day(starts_at) >= club_day()
        )

    @property
    def is_played_out(self) -> bool:
        return len(self.started) >= self.night.round_count and not self.in_play

    @property
    def awaits_cut(self) -> bool:
        """Whether only a planned final is left. On paper there are no standings to cut by."""
        return self.is_played_out and bool(self.night.final_size) and not (self.finals or self.is_on_paper)

    @property
    def is_over(self) -> bool:
        return self.is_played_out and not self.awaits_cut

    @property
    def finals(self) -> list[Round]:
        return [round_ for round_ in self.rounds if round_.is_final]

    @property
    def rounds_before_final(self) -> int:
        return self.night.round_count - len(self.finals)

    @property
    def finalists(self) -> list[Player]:
        return self.finals[0].everyone if self.finals else []

    @property
    def final_has_started(self) -> bool:
        return any(round_.started_at for round_ in self.finals)

    @property
    def is_on_paper(self) -> bool:
        """Whether the last round to start has no matches, so that only staff know when it ends."""
        return bool(self.started) and not any(sitting.match for sitting in self.started[-1].sittings.all())

    @property
    def current(self) -> Round | None:
        """The round that the room is interested in: the one in play, else the next, else the last."""
        if self.upcoming and not (self.in_play or self.is_on_paper):
            return self.upcoming[0]
        return self.started[-1] if self.started else None

    @property
    def repeats(self) -> int:
        return len(self.repeated_meetings)

    @property
    def repeated_meetings(self) -> list[Repeat]:
        """Every meeting of two players after their first. Finalists are meant to meet again."""
        met, repeats = set(), []
        for round_ in self.rounds[: self.rounds_before_final]:
            for sitting in round_.sittings.all():
                for first, second in combinations(map(person_of, sitting.players), 2):
                    if (pair := frozenset((first.pk, second.pk))) in met:
                        repeats.append(Repeat(round_, (first, second)))
                    met.add(pair)
        return repeats

    @property
    def awaits_draw(self) -> bool:
        """Whether the next round has not been drawn, or was drawn for other people than are here."""
        if not self.upcoming:
            return len(self.rounds) < self.night.round_count
        drawn, here = Counter(map(person_of, self.upcoming[0].everyone)), Counter(self.night.people)
        if self.finals:
            return not (self.final_has_started or drawn <= here)
        return drawn != here

    @property
    def in_play(self) -> list[Sitting]:
        sittings = sittings_of(self.started)
        return [sitting for sitting in sittings if sitting.match and sitting.match.status == Status.PLAYING]

    @property
    def awaits_results(self) -> bool:
        """Whether the last round is still being played. On paper it is, until staff draw the next."""
        return not self.upcoming if self.is_on_paper else bool(self.in_play)
