"""Builds the warnings that staff see before they start a night's next round."""

from collections.abc import Iterator
from uuid import UUID

from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.members.identity import Identities
from scoring.engine.rules import Rules
from scoring.leagues.models import Season
from scoring.leagues.models.seasons import RanksBy
from scoring.leagues.seasons.admission import Candidate, objection
from scoring.rulesets.selectors import current_versions
from scoring.tables.models import Table

from .models import Night, Sitting
from .selectors import Plan, describe_rules, open_matches_outside, sittings_of
from .standings import qualifying_standings


def playing_elsewhere(night: Night | None = None) -> dict[UUID, str]:
    """The name of the table at which each person is playing, outside this night."""
    person = Identities.now().person
    matches = open_matches_outside(night)
    return {person(UUID(player)): match.table.name for match in matches for player in match.players}


def warnings_for(night: Night) -> list[str]:
    """A night that is over, or is played on paper, starts no match and so gets no warning."""
    if len(Plan(night).started) >= night.round_count or not night.tables.all():
        return []
    today = club_day()
    day = max(today, club_day(night.starts_at)) if night.starts_at else today
    elsewhere, people = playing_elsewhere(night) if day == today else {}, night.people
    warning = _("%(name)s is playing at %(table)s.")
    found = [
        warning % {"name": each.label, "table": elsewhere[each.pk]} for each in people if each.pk in elsewhere
    ]
    sittings = sittings_of(Plan(night).upcoming)
    used = {sitting.table_id for sitting in sittings}
    tables = [table for table in night.tables.all() if table.pk in used or not used]
    if night.season:
        players = [person.pk for person in people]
        rulesets = {night.ruleset_id or table.ruleset_id for table in tables}
        found += [
            objection(night.season, Candidate(day=day, players=players, ruleset_id=each)) for each in rulesets
        ]
        found += _sizes_without_rank_points(night.season, sittings)
    rules = "" if night.ruleset else _differing_rules(tables)
    return list(filter(None, dict.fromkeys([rules, _outdated_cut(night), *found])))


def _outdated_cut(night: Night) -> str:
    """A result may have been corrected, or a penalty given, after the cut."""
    plan = Plan(night)
    if not plan.finals or plan.final_has_started:
        return ""
    here, finalists = set(night.people), set(plan.finalists)
    rows = [row for row in qualifying_standings(night) if row.player in here]
    last_rank = max((row.rank for row in rows if row.player in finalists), default=0)
    if any(row.rank < last_rank and row.player not in finalists for row in rows):
        return _("The standings have changed since the cut. Seat the final again.")
    return ""


def _sizes_without_rank_points(season: Season, sittings: list[Sitting]) -> Iterator[str]:
    if season.ranks_by != RanksBy.NET:
        covered = {len(points) for points in (season.rank_points, *season.other_rank_points)}
        for size in sorted({len(sitting.players) for sitting in sittings} - covered):
            yield _("The season has no rank points for a table of %(size)d.") % {"size": size}


def _differing_rules(tables: list[Table]) -> str:
    versions = {version.ruleset_id: version for version in current_versions()}
    groups: list[tuple[Rules, str, list[str]]] = []
    for table in tables:
        version = versions[table.ruleset_id]
        rules = version.rules.overridden(table.overrides)
        if (names := next((names for theirs, _words, names in groups if theirs == rules), None)) is None:
            groups.append((rules, describe_rules(version, table.overrides), names := []))
        names.append(table.name)
    if len(groups) <= 1:
        return ""
    lines = [f"{', '.join(names)}: {words}" for _rules, words, names in groups]
    return "\n".join([_("The tables play different rules. Choose one ruleset for the night."), *lines])
