"""Cuts a tournament to its best players, and seats their final."""

from collections.abc import Collection
from dataclasses import dataclass

from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.members.models import Player
from scoring.seating.finals import final_rounds
from scoring.seating.plans import MAX_ROUNDS

from .arrangements import check_final_size
from .changes import lock_night
from .draws import check_final_fits, store_rounds
from .models import CarryOver, Night, Seeding
from .selectors import Plan, nights_in_full
from .sign_ups import take_off
from .standings import qualifying_standings

MAX_FINAL_ROUNDS = 4


@dataclass(frozen=True, kw_only=True)
class Cut:
    size: int
    carry_over: str = CarryOver.WHOLE
    seeding: str = Seeding.TOGETHER
    rounds: int = 1

    @classmethod
    def of(cls, night: Night) -> "Cut":
        plan = Plan(night)
        size, rounds = len(plan.finalists), len(plan.finals)
        return cls(size=size, carry_over=night.carry_over, seeding=night.seeding, rounds=rounds)


class TieAtCut(Conflict):
    """More players are level than the final has places left."""

    code = "tie_at_cut"

    def __init__(self, tied: list[Player], places: int) -> None:
        detail = _("These players are level at the cut: %(names)s. Choose %(places)d to go through.")
        words = {"names": ", ".join(player.label for player in tied), "places": places}
        super().__init__(
            detail % words, field="chosen", tied=[str(player.pk) for player in tied], places=places
        )
        self.tied = tied


def cut_night(*, night: Night, version: int, cut: Cut, chosen: Collection[Player] = ()) -> None:
    """Puts a final in place of the rounds to come. `chosen` says who goes through of those who are level."""
    with write_transaction():
        _seat_final(_lock_before_final(night, version), cut, chosen)


def withdraw_finalist(*, night: Night, version: int, player: Player, chosen: Collection[Player] = ()) -> None:
    """The next in the standings moves up, and the final is seeded again. The leaver keeps their points."""
    with write_transaction():
        night = _lock_before_final(night, version)
        cut, finalists = Cut.of(night), Plan(night).finalists
        if player not in finalists:
            detail = _("%(name)s is not in the final.") % {"name": player.label}
            raise Conflict(detail, code="not_a_finalist", field="player")
        take_off(night, player)
        _seat_final(nights_in_full().get(pk=night.pk), cut, chosen, staying=finalists)


def undo_cut(*, night: Night, version: int | None = None) -> None:
    """Deletes the final. Staff can then add rounds, or cut again."""
    with write_transaction():
        night = _lock_before_final(night, version)
        if Plan(night).finals:
            night.round_count = len(Plan(night).started)
            night.save(update_fields=["round_count"])
            night.rounds.filter(is_final=True).delete()


def _lock_before_final(night: Night, version: int | None) -> Night:
    night = lock_night(night, version)
    if Plan(night).final_has_started:
        raise Conflict(_("The final has already started."), code="final_started")
    return night


def _seat_final(night: Night, cut: Cut, chosen: Collection[Player], staying: Collection[Player] = ()) -> None:
    plan = Plan(night)
    if plan.in_play:
        tables = ", ".join(sitting.label for sitting in plan.in_play)
        raise Conflict(_("Wait for the results of: %(tables)s.") % {"tables": tables}, code="results_awaited")
    check_final_size(cut.size, field="size")
    if len(plan.started) + cut.rounds > MAX_ROUNDS:
        raise Refusal(_("A night has %(most)d rounds at most.") % {"most": MAX_ROUNDS}, field="rounds")
    check_final_fits(cut.size, list(night.tables.all()), field="size")
    seeded = _finalists(night, cut.size, chosen, staying)
    night.final_size, night.carry_over, night.seeding = cut.size, cut.carry_over, cut.seeding
    night.round_count = len(plan.started) + cut.rounds
    night.save(update_fields=["final_size", "carry_over", "seeding", "round_count"])
    rounds = final_rounds(range(cut.size), cut.rounds, snake=cut.seeding == Seeding.SNAKE)
    draw = [[[seeded[seed].pk for seed in table] for table in tables] for tables in rounds]
    store_rounds(night, draw, here=(), is_final=True)


def _finalists(
    night: Night, size: int, chosen: Collection[Player], staying: Collection[Player]
) -> list[Player]:
    """The best who are still here, in order. Of those who are level, whoever was in the final stays in it."""
    here = set(night.people)
    rows = [row for row in qualifying_standings(night) if row.player in here]
    if len(rows) < size:
        detail = _("A final of %(size)d needs as many players with a result, and there are %(count)d.")
        raise Refusal(detail % {"size": size, "count": len(rows)}, code="too_few_results", field="size")
    last_rank = rows[size - 1].rank
    level = [row.player for row in rows if row.rank == last_rank]
    through = [row.player for row in rows if row.rank < last_rank]
    through += [player for player in level if player in staying][: size - len(through)]
    level, places = [player for player in level if player not in through], size - len(through)
    picked = level if len(level) == places else [player for player in level if places and player in chosen]
    if len(picked) != places:
        raise TieAtCut(level, places)
    return through + picked
