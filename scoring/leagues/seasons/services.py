"""Making, changing, closing and reopening leagues and seasons."""

from collections.abc import Sequence
from copy import copy
from datetime import date
from decimal import Decimal
from typing import TypedDict, Unpack
from uuid import UUID, uuid4

from django.db.models import ProtectedError
from django.utils import timezone
from django.utils.translation import gettext as _

from parlour.changes.log import record_change, record_changes
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.core.text import clean_line
from parlour.core.versions import lock_for_edit
from scoring.matches.models import Match
from scoring.rulesets.models import Ruleset

from ..changes import history_changed, standings_changed, visibility_changed
from ..identity import Identities, as_recorded, find_people
from ..models import League, Score, Season
from ..models.seasons import MAX_NAME_LENGTH, Counting, RanksBy
from .locks import lock_open_season, lock_season
from .ties import place_again

TABLE_SIZE = 4
MIN_PLAYERS, MAX_PLAYERS = 2, 8
MAX_ROSTER = 1000
MAX_COUNT = 10_000


class SeasonSettings(TypedDict, total=False):
    """The fields of a season that staff can set."""

    name: str
    starts: date | None
    ends: date | None
    roster: Sequence[UUID]
    ruleset: Ruleset | None
    min_deals: int
    ranks_by: str
    rank_points: Sequence[Decimal] | None
    other_rank_points: Sequence[Sequence[Decimal]]
    net_weight: Decimal
    rank_weight: Decimal
    counting: str
    best_count: int | None
    min_matches: int
    ties: str
    tie_breaks: Sequence[str]


def add_league(*, name: str, is_public: bool = False, league_id: UUID | None = None) -> League:
    with write_transaction():
        return League.objects.create(pk=league_id or uuid4(), name=clean_name(name), is_public=is_public)


def update_league(
    *, league: League, name: str | None = None, is_public: bool | None = None, version: int | None = None
) -> League:
    with write_transaction():
        league = lock_for_edit(league, version)
        league.name = league.name if name is None else clean_name(name)
        league.save()
        if is_public is not None and is_public != league.is_public:
            visibility_changed(league)
            league.is_public = is_public
            league.save()
            visibility_changed(league)
        standings_changed(*league.seasons.values_list("pk", flat=True))
    return league


def delete_league(*, league: League) -> None:
    with write_transaction():
        if league.seasons.exists():
            raise Conflict(_("A league that has seasons cannot be deleted."), code="league_in_use")
        league.delete()


def add_season(
    *, league: League, season_id: UUID | None = None, **settings: Unpack[SeasonSettings]
) -> Season:
    with write_transaction():
        return _store(Season(pk=season_id or uuid4(), league=league), settings)


def update_season(
    *, season_id: UUID, version: int | None = None, **settings: Unpack[SeasonSettings]
) -> Season:
    with write_transaction():
        return _store(lock_for_edit(lock_open_season(season_id), version), settings)


def delete_season(*, season_id: UUID) -> None:
    """Deletes a season that was made by mistake. It is refused if anything refers to the season."""
    with write_transaction():
        season = lock_open_season(season_id)
        in_use = Conflict(_("This season is in use, so it can only be closed."), code="season_in_use")
        if Match.objects.filter(season_id=season_id).exists() or season.results.exists():
            raise in_use
        record_change(season)
        try:
            season.delete()
        except ProtectedError:
            raise in_use from None


def close_season(*, season_id: UUID) -> Season:
    with write_transaction():
        season = lock_open_season(season_id)
        season.closed_at, season.merges_at_close = timezone.now(), Identities.now().to_document()
        season.save()
        standings_changed(season_id)
    return season


def reopen_season(*, season_id: UUID) -> Season:
    """Matches that ended while it was closed now count."""
    with write_transaction():
        season = lock_season(season_id)
        if not season.is_closed:
            raise Conflict(_("This season is already open."), code="season_open")
        season.closed_at, season.merges_at_close = None, {}
        season.save()
        record_changes(season.results.on_record())  # They now follow later merges too.
        season.results.filter(awaits_reopening=True).update(awaits_reopening=False)
        standings_changed(season_id)
    return season


def clean_name(name: str) -> str:
    return clean_line(name, field="name", max_length=MAX_NAME_LENGTH)


def _store(season: Season, settings: SeasonSettings) -> Season:
    before = copy(season)
    for field, value in settings.items():
        if field != "roster":
            setattr(season, field, value)
    season.name = clean_name(season.name)
    season.rank_points = _as_text(season.rank_points or ())
    season.other_rank_points = sorted(map(_as_text, season.other_rank_points), key=len)
    if "ranks_by" not in settings and bool(before.rank_points) != bool(season.rank_points):
        season.ranks_by = RanksBy.RANK_POINTS if season.rank_points else RanksBy.NET
    _check(season)
    season.save(force_insert=season._state.adding)
    if "roster" in settings:
        season.roster.set(as_recorded(find_people(settings["roster"], field="roster"), season.roster.all()))
    standings_changed(season.pk)
    if (season.name, season.ties) != (before.name, before.ties):
        record_changes(Match.objects.filter(season=season))
    if (season.min_deals, season.ties) != (before.min_deals, before.ties):
        record_changes(season.results.on_record())
    if season.ties != before.ties and place_again(Score.objects.filter(result__season=season), season.ties):
        history_changed()
    return season


def _as_text(points: Sequence[Decimal | str]) -> list[str]:
    """Points are stored as text, since JSON's numbers are not exact."""
    return [format(Decimal(each).normalize(), "f") for each in points]


def _check(season: Season) -> None:
    if season.starts and season.ends and season.ends < season.starts:
        raise Refusal(_("A season cannot end before it starts."), field="ends")
    if len(season.rank_points) not in (0, TABLE_SIZE):
        raise Refusal(_("Give four rank points: one for each place."), field="rank_points")
    sizes = [len(table) for table in season.other_rank_points]
    if len(set(sizes) & (set(range(MIN_PLAYERS, MAX_PLAYERS + 1)) - {TABLE_SIZE})) < len(sizes):
        detail = _("Give at most one list for each size of match, from 2 to 8 players but not 4.")
        raise Refusal(detail, field="other_rank_points")
    if season.ranks_by != RanksBy.NET and not (season.rank_points or sizes):
        raise Refusal(_("A season that ranks by rank points needs them."), field="rank_points")
    if season.counting == Counting.BEST and not season.best_count:
        raise Refusal(_("Say how many of each player's best matches count."), field="best_count")
    if len(set(season.tie_breaks)) < len(season.tie_breaks):
        raise Refusal(_("Each tie-break can be used only once."), field="tie_breaks")
