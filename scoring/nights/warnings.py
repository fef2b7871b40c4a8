"""Builds the warnings that staff see before they start a night's next round."""

from uuid import UUID

from django.utils.translation import gettext as _

from parlour.club.selectors import club_day
from parlour.members.identity import Identities
from scoring.leagues.seasons.admission import Candidate, objection
from scoring.matches.selectors import open_matches

from .models import Night, Sitting
from .selectors import Plan


def playing_elsewhere(night: Night | None = None) -> dict[UUID, str]:
    """The name of the table at which each person is playing, outside this night."""
    own = Sitting.objects.filter(round__night=night, match__isnull=False).values("match")
    person = Identities.now().person
    matches = open_matches().exclude(pk__in=own)
    return {person(UUID(player)): match.table.name for match in matches for player in match.players}


def warnings_for(night: Night) -> list[str]:
    """A night that is over, or is played on paper, starts no match and so gets no warning."""
    if len(Plan(night).started) >= night.round_count or not night.tables.all():
        return []
    tables, people = playing_elsewhere(night), night.people
    warning = _("%(name)s is playing at %(table)s.")
    found = [warning % {"name": each.label, "table": tables[each.pk]} for each in people if each.pk in tables]
    if night.season:
        players, day = [person.pk for person in people], club_day()
        found += [
            objection(night.season, Candidate(day=day, players=players, ruleset_id=table.ruleset_id))
            for table in night.tables.all()
        ]
    return list(filter(None, dict.fromkeys(found)))
