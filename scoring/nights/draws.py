"""Turns a night's players into rounds with `scoring.seating`, and stores those rounds."""

from collections.abc import Collection, Iterable
from itertools import zip_longest
from random import Random
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.errors import Conflict, Refusal
from scoring.leagues.standings.selectors import standings
from scoring.seating import plans
from scoring.seating.rounds import TABLE_SIZE
from scoring.tables.models import Table

from .arrangements import Arrangement
from .models import SEAT_FIELDS, Method, Night, Round, Sitting
from .selectors import Plan, numbered, open_matches_outside

Draw = list[list[list[UUID]]]
"""For each round, the players at each table, East first."""


def draw_rounds(plan: Plan, arrangement: Arrangement, *, draw_now: bool) -> Draw:
    """The rounds to come. Those that still fit are kept whole, with any swaps that staff made in them."""
    if plan.finals:
        _check_final_is_kept(plan, arrangement)
        return as_drawn(plan.upcoming)
    if (
        plan.upcoming
        and not (draw_now or plan.awaits_draw)
        and arrangement.seats_like(Arrangement.of(plan.night))
    ):
        return as_drawn(plan.upcoming)
    waits = arrangement.method == Method.STANDINGS and plan.awaits_results and not draw_now
    return [] if waits or arrangement.round_count == len(plan.started) else _searched(plan, arrangement)


def as_drawn(rounds: Iterable[Round]) -> Draw:
    return [
        [[player.pk for player in sitting.players] for sitting in round_.sittings.all()] for round_ in rounds
    ]


def store_rounds(night: Night, draw: Draw, *, here: Collection[UUID], is_final: bool = False) -> None:
    """Puts the draw in place of the rounds to come. In a final, those who were cut do not sit out."""
    night.rounds.filter(started_at=None).delete()
    first, tables = Round.objects.filter(night=night).count() + 1, _free_first(night)
    rounds = Round.objects.bulk_create(
        Round(night=night, number=number, is_final=is_final) for number in range(first, first + len(draw))
    )
    Round.sitting_out.through.objects.bulk_create(
        Round.sitting_out.through(round_id=round_.pk, player_id=player)
        for round_, groups in zip(rounds, draw, strict=True)
        for player in set(() if is_final else here).difference(*groups)
    )
    Sitting.objects.bulk_create(
        Sitting(round_id=round_.pk, number=number, table=table, **_seats(group))
        for round_, groups in zip(rounds, draw, strict=True)
        for number, (group, table) in enumerate(zip_longest(groups, tables[: len(groups)]), 1)
    )


def check_final_fits(size: int, tables: Collection[Table], *, field: str) -> None:
    if 0 < len(tables) < size // TABLE_SIZE:
        detail = _("%(count)d players need %(needed)d tables, but there are seats for only %(seats)d.")
        figures = {"count": size, "needed": size // TABLE_SIZE, "seats": len(tables) * TABLE_SIZE}
        raise Refusal(detail % figures, code="too_few_tables", field=field)


def _check_final_is_kept(plan: Plan, arrangement: Arrangement) -> None:
    check_final_fits(len(plan.finalists), arrangement.tables, field="tables")
    if (arrangement.round_count, arrangement.final_size) != (plan.night.round_count, plan.night.final_size):
        detail = _("The cut has been made, so the number of rounds and the size of the final are fixed.")
        raise Conflict(detail, code="cut_made")
    if not plan.final_has_started and not set(plan.finalists) <= set(arrangement.players):
        detail = _("To take a finalist out, withdraw them on the final's page. The next then moves up.")
        raise Conflict(detail, code="finalist_needed", field="players")


def _searched(plan: Plan, arrangement: Arrangement) -> Draw:
    seed, layout = plan.night.pk.int, arrangement.layout
    here = sorted(player.pk for player in arrangement.players)
    Random(seed).shuffle(here)  # noqa: S311
    by_standings = arrangement.method == Method.STANDINGS
    if by_standings and arrangement.season:
        ranks = {row.who.pk: row.rank for row in standings(arrangement.season)}
        here.sort(key=lambda player: ranks.get(player, len(ranks) + 1))
    numbers = {player: number for number, player in enumerate(here)}
    played, draft = numbered(plan.started, numbers), numbered(plan.upcoming, numbers)
    players, remaining = range(len(here)), arrangement.round_count - len(played)
    if by_standings:
        rounds = [plans.standings_round(players, played=played, seed=seed, layout=layout)]
    else:
        rounds = plans.mixed_rounds(players, remaining, played=played, draft=draft, seed=seed, layout=layout)
    return [[[here[number] for number in table] for table in tables] for tables in rounds]


def _seats(players: list[UUID]) -> dict[str, UUID]:
    return {f"{seat}_id": player for seat, player in zip(SEAT_FIELDS, players, strict=False)}


def _free_first(night: Night) -> list[Table]:
    """A table that is busy with a match from outside this night is used only if the others are too few."""
    busy = set(open_matches_outside(night).values_list("table", flat=True))
    return sorted(night.tables.all(), key=lambda table: table.pk in busy)
