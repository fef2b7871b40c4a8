"""Beginning a match."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.db import IntegrityError
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.changes.log import record_change
from parlour.core.db import write_transaction
from parlour.core.digests import digest_of_json
from parlour.core.errors import IdReused, Refusal
from parlour.members.access import require
from parlour.members.actors import Actor
from parlour.members.models import Player
from scoring.core.seats import MAX_PLAYERS, MIN_PLAYERS
from scoring.engine.errors import InvalidRulesError
from scoring.engine.rules import Rules
from scoring.engine.settings import CAPS
from scoring.rulesets.refusals import engine_refusals
from scoring.rulesets.selectors import current_version
from scoring.tables.models import Table

from .access import may_play, runs_matches
from .frozen import freeze
from .listeners import REMATCH_LISTENERS, announce
from .models import Match
from .projection import match_fields, opening_state
from .refusals import conflict
from .selectors import open_matches

MAX_MINUTES = 12 * 60


def start_match(
    *,
    by: Actor,
    table_id: UUID,
    player_ids: Sequence[UUID],
    preset: str | None = None,
    rules: Mapping[str, Any] | None = None,
    minutes: int | None = None,
    match_id: UUID | None = None,
    season_key: object = None,
    choose_season: Callable[[Match], UUID | None] = lambda match: None,
    rematch_of: UUID | None = None,
) -> tuple[Match, bool]:
    """Returns the match, and whether it is new. A retry with the same id returns the first match.

    `preset` names a ruleset to play in place of the table's ruleset and caps.
    `choose_season` sees the match before it is stored. `season_key` is the season that was requested, and
    helps to tell a retry from a reused id. A rematch keeps what the players chose for the match before it.
    """
    players = [str(player_id) for player_id in player_ids]
    require(by, may_play(by, table_id, players))
    digest = digest_of_json(
        [table_id, players, rules or {}, minutes, season_key, *filter(None, [rematch_of, preset])]
    )
    with write_transaction():
        table = lock_table(table_id)
        if known := match_id and Match.objects.filter(pk=match_id).first():
            if known.request_digest != digest:
                raise IdReused
            return known, False
        _check_player_count(len(players))
        check_players(player_ids, field="players")
        previous = _rematched(rematch_of, table, players) if rematch_of else None
        match = _opened(table, players, preset, rules or {}, minutes, by, previous)
        match.id, match.request_digest = match_id or uuid4(), digest
        match.season_id = choose_season(match)
        check_table_is_free(table)
        try:
            match.save(force_insert=True)
        except IntegrityError as error:
            raise IdReused from error
        seat_players(match, player_ids)
        record_change(table)
        if previous:
            record_change(previous)
            for listener in REMATCH_LISTENERS:
                listener(previous, match)
        announce(match, tables={table.pk})
    return match, True


def lock_table(table_id: UUID) -> Table:
    """Locks a table before a match is put on it, so that two writers cannot both find it free."""
    try:
        return Table.objects.select_for_update(no_key=True).get(pk=table_id)
    except Table.DoesNotExist:
        raise Refusal(_("There is no such table."), code="unknown_table", field="table") from None


def check_table_is_free(table: Table) -> None:
    if open_matches().filter(table=table).exists():
        raise conflict("table_busy", "table")


def check_table_is_in_use(table: Table) -> None:
    if table.is_retired:
        raise Refusal(_("This table is out of use."), code="table_retired", field="table")


def check_players(player_ids: Sequence[UUID], *, field: str) -> None:
    found = Player.objects.in_bulk(player_ids)
    for player_id in player_ids:
        if player_id not in found:
            detail = _("This club has no player who matches that choice. Choose again.")
            raise Refusal(detail, code="unknown_player", field=field)
        name = {"name": found[player_id].label}
        if found[player_id].merged_into_id:
            detail = _("%(name)s was merged with another player. Pick that one.") % name
            raise Refusal(detail, code="merged_player", field=field)
        if player_ids.count(player_id) > 1:
            raise Refusal(_("%(name)s is seated twice.") % name, code="seated_twice", field=field)


def seat_players(match: Match, player_ids: Sequence[UUID]) -> None:
    match.participants.add(*Player.objects.filter(pk__in=player_ids))
    # The rows are updated in order, so that two tables seating the same people cannot deadlock.
    for player_id in sorted(player_ids):
        Player.objects.filter(pk=player_id).update(last_seated_at=match.updated_at)


def _check_player_count(count: int) -> None:
    if not MIN_PLAYERS <= count <= MAX_PLAYERS:
        detail = _("A match has %(least)d to %(most)d players.") % {"least": MIN_PLAYERS, "most": MAX_PLAYERS}
        raise Refusal(detail, code="player_count", field="players")


def _rematched(match_id: UUID, table: Table, players: list[str]) -> Match:
    previous = Match.objects.filter(pk=match_id, table=table).first()
    if previous is None or set(previous.players) != set(players):
        detail = _("A rematch needs the same table and the same players.")
        raise Refusal(detail, code="not_a_rematch", field="rematch_of")
    return previous


def _opened(
    table: Table,
    players: list[str],
    preset: str | None,
    changes: Mapping[str, Any],
    minutes: int | None,
    by: Actor,
    previous: Match | None,
) -> Match:
    check_table_is_in_use(table)
    version = current_version(preset or table.ruleset.key)
    with engine_refusals(rules_field="rules"):
        at_table = version.rules if preset else version.rules.overridden(table.overrides)
        if not (table.players_set_caps or runs_matches(by)):
            _check_caps_unchanged(at_table, changes)
        if previous:
            changes = {**_carried_over(previous, table, at_table), **changes}
        rules = at_table.overridden(changes)
    chosen = {key: value for key, value in changes.items() if value != getattr(at_table.settings, key, None)}
    now = timezone.now()
    ends_at = (now + timedelta(minutes=minutes)).isoformat() if minutes else None
    match = Match(
        ruleset=version.ruleset,
        frozen_rules=freeze(version, rules),
        opening={
            "table": str(table.pk),
            "players": players,
            "ends_at": ends_at,
            "chosen": chosen,
            "rematch_of": previous and str(previous.pk),
        },
        started_at=now,
        updated_at=now,
    )
    for field, value in match_fields(opening_state(match)).items():
        setattr(match, field, value)
    match.table = table
    return match


def _carried_over(previous: Match, table: Table, at_table: Rules) -> Mapping[str, Any]:
    """What the players chose last time. Their caps lapse if the table now fixes or contradicts them."""
    chosen: dict[str, Any] = previous.opening.get("chosen", {})
    if table.players_set_caps:
        with suppress(InvalidRulesError):
            at_table.overridden(chosen)
            return chosen
    return {key: value for key, value in chosen.items() if key not in CAPS}


def _check_caps_unchanged(rules: Rules, changes: Mapping[str, Any]) -> None:
    for cap in CAPS:
        if cap in changes and changes[cap] != getattr(rules.settings, cap):
            raise Refusal(
                _("Only staff can change this table's caps."), code="caps_fixed", field=f"rules.{cap}"
            )
