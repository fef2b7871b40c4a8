"""Draws a night's rounds, and starts them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from itertools import zip_longest
from random import Random
from uuid import UUID, uuid4

from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.core.text import clean_line
from parlour.members.actors import Actor
from parlour.members.models import Player
from scoring.leagues.identity import as_recorded
from scoring.leagues.models import Season
from scoring.leagues.seasons.admission import season_as_asked
from scoring.leagues.standings.selectors import standings
from scoring.ledger.state import Status
from scoring.matches.models import Match
from scoring.matches.starting import check_players, check_table_is_in_use, start_match
from scoring.seating import plans
from scoring.seating.rounds import TABLE_SIZE
from scoring.tables.models import Table

from .changes import lock_as_loaded
from .models import MAX_NAME_LENGTH, Method, Night, Round, Sitting
from .selectors import Plan, nights_in_full, numbered

Draw = list[list[list[UUID]]]
"""For each round, the players at each table, East first."""

_SEAT_FIELDS = ("east_id", "south_id", "west_id", "north_id")


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """All that staff decide about a night. With no tables it is only drawn, for play on paper."""

    name: str
    players: Sequence[Player]
    round_count: int
    tables: Sequence[Table] = ()
    season: Season | None = None
    method: str = Method.MIXED
    minutes: int | None = None

    @classmethod
    def of(cls, night: Night) -> "Arrangement":
        return cls(
            name=night.name,
            players=night.people,
            round_count=night.round_count,
            tables=list(night.tables.all()),
            season=night.season,
            method=night.method,
            minutes=night.minutes,
        )


@dataclass(frozen=True)
class DrawnNight:
    """Rounds that have been drawn and not yet stored."""

    night: Night
    arrangement: Arrangement
    rounds: Draw
    first_round: int


def draw_night(*, night: Night, arrangement: Arrangement, draw_now: bool = False) -> DrawnNight:
    """Draws the rounds that have not started, and keeps what still fits of an earlier draw.

    It stores nothing. The search can take a third of a second, so call it outside any write transaction.
    By standings, the next round waits for the results of the last one, unless `draw_now` asks for it.
    """
    plan = Plan(night)
    _check(arrangement, started=len(plan.started))
    waits = arrangement.method == Method.STANDINGS and plan.awaits_results and not draw_now
    return DrawnNight(night, arrangement, [] if waits else _draw(plan, arrangement), len(plan.started) + 1)


def save_night(*, drawn: DrawnNight, version: int = 0) -> None:
    """Stores the draw in place of the rounds to come, unless the night has changed since `version`."""
    with write_transaction():
        if not drawn.night._state.adding:
            lock_as_loaded(drawn.night, version)
            drawn.night.rounds.filter(started_at=None).delete()
        _store(drawn.night, drawn.arrangement, drawn.rounds, first_round=drawn.first_round)


def plan_night(*, arrangement: Arrangement, night_id: UUID | None = None) -> Night:
    return replan_night(night=Night(pk=night_id or uuid4()), version=0, arrangement=arrangement)


def replan_night(*, night: Night, version: int, arrangement: Arrangement, draw_now: bool = False) -> Night:
    save_night(drawn=draw_night(night=night, arrangement=arrangement, draw_now=draw_now), version=version)
    return nights_in_full().get(pk=night.pk)


def start_round(*, night: Night, version: int, by: Actor) -> Night:
    """Starts the next round's match at every table, or at none."""
    with write_transaction():
        lock_as_loaded(night, version)
        if not (upcoming := Plan(night).upcoming):
            raise Conflict(_("No round is waiting to start."), code="no_round_left")
        if Plan(night).awaits_draw:
            raise Conflict(_("The players have changed. Draw the rounds again first."), code="draw_outdated")
        for sitting in upcoming[0].sittings.all():
            if sitting.table:
                _start_sitting(night, sitting, sitting.table, by)
        Round.objects.filter(pk=upcoming[0].pk).update(started_at=timezone.now())
    return nights_in_full().get(pk=night.pk)


def delete_night(*, night: Night) -> None:
    """Deletes the night and its rounds. Its matches stay on record."""
    with write_transaction():
        night.delete()


def _start_sitting(night: Night, sitting: Sitting, table: Table, by: Actor) -> None:
    try:
        sitting.match, _is_new = start_match(
            by=by,
            table_id=table.pk,
            player_ids=[player.pk for player in sitting.players],
            minutes=night.minutes,
            choose_season=partial(season_as_asked, night.season_id),
        )
    except Refusal as refusal:
        detail = _("No match was started. %(table)s: %(reason)s") % {
            "table": table.name,
            "reason": refusal.detail,
        }
        raise type(refusal)(detail, code=refusal.code) from refusal
    sitting.save(update_fields=["match"])


def _check(arrangement: Arrangement, *, started: int) -> None:
    count, tables = len(arrangement.players), len(arrangement.tables)
    if not TABLE_SIZE <= count <= plans.MAX_PLAYERS:
        detail = _("Seating needs 4 to %(most)d players, and %(count)d are chosen.")
        raise Refusal(
            detail % {"most": plans.MAX_PLAYERS, "count": count}, code="player_count", field="players"
        )
    check_players([player.pk for player in arrangement.players], field="players")
    if 0 < tables < count // TABLE_SIZE:
        detail = _("%(count)d players need %(needed)d tables, but there are seats for only %(seats)d.")
        figures = {"count": count, "needed": count // TABLE_SIZE, "seats": tables * TABLE_SIZE}
        raise Refusal(detail % figures, code="too_few_tables", field="tables")
    for table in arrangement.tables:
        check_table_is_in_use(table)
    if arrangement.round_count < started:
        detail = _("Round %(round)d has already started.") % {"round": started}
        raise Refusal(detail, code="rounds_started", field="round_count")
    if arrangement.method == Method.STANDINGS and not arrangement.season:
        raise Refusal(_("Seating by standings needs a season."), code="season_needed", field="season")


def _draw(plan: Plan, arrangement: Arrangement) -> Draw:
    seed = plan.night.pk.int
    here = sorted(player.pk for player in arrangement.players)
    Random(seed).shuffle(here)  # noqa: S311
    by_standings = arrangement.method == Method.STANDINGS
    if by_standings and arrangement.season:
        ranks = {row.who.pk: row.rank for row in standings(arrangement.season)}
        here.sort(key=lambda player: ranks.get(player, len(ranks) + 1))
    numbers = {player: number for number, player in enumerate(here)}
    played, draft = numbered(plan.started, numbers), numbered(plan.upcoming, numbers)
    remaining = arrangement.round_count - len(played)
    if not remaining:
        return []
    if by_standings:
        rounds = [plans.standings_round(range(len(here)), played=played, seed=seed)]
    else:
        rounds = plans.mixed_rounds(range(len(here)), remaining, played=played, draft=draft, seed=seed)
    return [[[here[number] for number in table] for table in tables] for tables in rounds]


def _free_first(night: Night) -> list[Table]:
    """A table that is busy with a match from outside this night is used only if the others are too few."""
    own = Sitting.objects.filter(round__night=night, match__isnull=False).values("match")
    busy = set(
        Match.objects.filter(status=Status.PLAYING).exclude(pk__in=own).values_list("table", flat=True)
    )
    return sorted(night.tables.all(), key=lambda table: table.pk in busy)


def _store(night: Night, arrangement: Arrangement, draw: Draw, *, first_round: int) -> None:
    night.name = clean_line(arrangement.name, field="name", max_length=MAX_NAME_LENGTH)
    night.season, night.method = arrangement.season, arrangement.method
    night.round_count, night.minutes = arrangement.round_count, arrangement.minutes
    night.save(force_insert=night._state.adding)
    night.players.set(as_recorded(arrangement.players, night.players.all()))
    night.tables.set(arrangement.tables)
    tables = _free_first(night)
    rounds = Round.objects.bulk_create(
        Round(night=night, number=number) for number in range(first_round, first_round + len(draw))
    )
    here = {player.pk for player in arrangement.players}
    Round.sitting_out.through.objects.bulk_create(
        Round.sitting_out.through(round_id=round_.pk, player_id=player)
        for round_, fours in zip(rounds, draw, strict=True)
        for player in here.difference(*fours)
    )
    Sitting.objects.bulk_create(
        Sitting(round_id=round_.pk, number=number, table=table, **dict(zip(_SEAT_FIELDS, four, strict=True)))
        for round_, fours in zip(rounds, draw, strict=True)
        for number, (four, table) in enumerate(zip_longest(fours, tables[: len(fours)]), 1)
    )
