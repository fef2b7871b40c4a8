"""What staff decide about a night, and the checks on it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, fields
from datetime import datetime
from typing import Any

from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from parlour.core.text import clean_line
from parlour.members.models import Player
from scoring.engine.rules import check_playable
from scoring.leagues.identity import as_recorded
from scoring.leagues.models import Season
from scoring.matches.starting import check_players, check_table_is_in_use
from scoring.rulesets.models import Ruleset
from scoring.rulesets.refusals import engine_refusals
from scoring.rulesets.selectors import DEFAULT_PRESET, current_version
from scoring.seating.layouts import Layout, table_sizes
from scoring.seating.plans import MAX_PLAYERS
from scoring.seating.rounds import TABLE_SIZE
from scoring.tables.models import Table

from .models import MAX_NAME_LENGTH, MAX_PRIZES, Leftovers, Method, Night

ODD_SIZES: Mapping[str, int] = {Leftovers.SIT_OUT: TABLE_SIZE, Leftovers.FIVES: 5, Leftovers.THREES: 3}

_LISTS = ("players", "tables")


@dataclass(frozen=True, kw_only=True)
class Arrangement:
    """All that staff decide about a night. With no tables it is only drawn, for play on paper."""

    name: str
    round_count: int
    players: Sequence[Player] = ()
    tables: Sequence[Table] = ()
    season: Season | None = None
    method: str = Method.MIXED
    leftovers: str = Leftovers.SIT_OUT
    minutes: int | None = None
    starts_at: datetime | None = None
    places: int | None = None
    ruleset: Ruleset | None = None
    overrides: Mapping[str, Any] = field(default_factory=dict)
    final_size: int | None = None
    prizes: Sequence[str] = ()
    best_hand_prize: str = ""

    @classmethod
    def of(cls, night: Night) -> "Arrangement":
        plain = {each.name: getattr(night, each.name) for each in fields(cls) if each.name not in _LISTS}
        return cls(players=night.people, tables=list(night.tables.all()), **plain)

    @property
    def layout(self) -> Layout:
        return table_sizes(len(self.players), tables=len(self.tables), odd_size=ODD_SIZES[self.leftovers])

    def seats_like(self, other: "Arrangement") -> bool:
        """Whether rounds that were drawn for the other would do for this one."""
        mine, theirs = ((set(a.players), a.layout, a.round_count, a.method) for a in (self, other))
        return mine == theirs


def check_arrangement(arrangement: Arrangement, *, started: int, to_draw: bool) -> None:
    count = len(arrangement.players)
    if count > MAX_PLAYERS or (to_draw and count < TABLE_SIZE):
        detail = _("Seating needs 4 to %(most)d players, and %(count)d are chosen.")
        raise Refusal(detail % {"most": MAX_PLAYERS, "count": count}, code="player_count", field="players")
    if not (to_draw or arrangement.starts_at):
        raise Refusal(
            _("Give the night a date, so that members can sign up."), code="date_needed", field="day"
        )
    check_players([player.pk for player in arrangement.players], field="players")
    for table in arrangement.tables:
        check_table_is_in_use(table)
    if arrangement.round_count < started:
        detail = _("Round %(round)d has already started.") % {"round": started}
        raise Refusal(detail, code="rounds_started", field="round_count")
    if arrangement.method == Method.STANDINGS and not arrangement.season:
        raise Refusal(_("Seating by standings needs a season."), code="season_needed", field="season")
    check_final_size(arrangement.final_size or 0, field="final_size")
    if len(arrangement.prizes) > MAX_PRIZES:
        raise Refusal(_("List %(most)d prizes at most.") % {"most": MAX_PRIZES}, field="prizes")


def check_final_size(size: int, *, field: str) -> None:
    if size % TABLE_SIZE:
        raise Refusal(_("A final is played at tables of four: choose 4, 8, 12 and so on."), field=field)


def store_arrangement(night: Night, arrangement: Arrangement) -> None:
    for each in fields(arrangement):
        if each.name not in _LISTS:
            setattr(night, each.name, getattr(arrangement, each.name))
    night.name = clean_line(night.name, field="name", max_length=MAX_NAME_LENGTH)
    night.prizes = [clean_line(prize, field="prizes", max_length=MAX_NAME_LENGTH) for prize in night.prizes]
    night.best_hand_prize = clean_line(
        night.best_hand_prize, field="best_hand_prize", max_length=MAX_NAME_LENGTH, required=False
    )
    night.ruleset, night.is_closed = _checked_ruleset(arrangement), False
    night.save(force_insert=night._state.adding)
    night.players.set(as_recorded(arrangement.players, night.players.all()))
    night.tables.set(arrangement.tables)


def _checked_ruleset(arrangement: Arrangement) -> Ruleset | None:
    """Overrides without a ruleset apply to the season's, else to the one that all tables have."""
    if not (arrangement.ruleset or arrangement.overrides):
        return None
    at_tables = {table.ruleset.key for table in arrangement.tables}
    ruleset = arrangement.ruleset or (arrangement.season and arrangement.season.ruleset)
    shared = at_tables.pop() if len(at_tables) == 1 else DEFAULT_PRESET
    version = current_version(ruleset.key if ruleset else shared)
    with engine_refusals(rules_field="rules"):
        check_playable(version.rules.overridden(arrangement.overrides))
    return version.ruleset
