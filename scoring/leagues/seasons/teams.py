"""Saves and deletes teams. Points that were earned for a team stay with it when its members change."""

from collections.abc import Sequence
from uuid import UUID

from django.db.models import F, ProtectedError
from django.utils.translation import gettext as _

from parlour.core.db import write_transaction
from parlour.core.errors import Conflict, Refusal
from parlour.core.versions import lock_for_edit

from ..changes import standings_changed
from ..identity import Identities, find_people
from ..models import Membership, Score, Team
from .locks import lock_open_season
from .services import clean_name

MAX_TEAM_SIZE = 100


def save_team(
    *,
    team: Team,
    name: str | None = None,
    members: Sequence[UUID] | None = None,
    claim_earlier: bool = False,
    version: int | None = None,
) -> Team:
    """New members leave their old team. With `claim_earlier`, results that had no team count for this one."""
    with write_transaction():
        season, is_new = lock_open_season(team.season_id), team._state.adding
        team = team if is_new else lock_for_edit(team, version)
        team.season = season
        team.name = team.name if name is None else clean_name(name)
        if season.teams.filter(name=team.name).exclude(pk=team.pk).exists():
            raise Refusal(_("This season already has a team of that name."), code="name_taken", field="name")
        team.save(force_insert=is_new)
        if members is not None:
            _set_members(team, {player.pk for player in find_people(members, field="members")})
        if claim_earlier:
            aliases = Identities.now().aliases(*(member.pk for member in team.members))
            Score.objects.filter(result__season=season, player__in=aliases, team=None).update(team=team)
            season.adjustments.filter(player__in=aliases, team=None).update(team=team)
        standings_changed(season.pk)
    return team


def delete_team(*, team: Team) -> None:
    with write_transaction():
        lock_open_season(team.season_id)
        try:
            team.delete()
        except ProtectedError:
            raise Conflict(_("A team that has results cannot be deleted."), code="team_in_use") from None
        standings_changed(team.season_id)


def present_teams(season_id: UUID | None) -> dict[UUID, UUID]:
    """Returns each player's team. A player who was kept in a merge and has no team takes the duplicate's."""
    if season_id is None:
        return {}
    memberships = Membership.objects.filter(season=season_id).order_by("-pk")
    rows = memberships.values_list("player", "player__merged_into", "team")
    inherited = {kept: team for _player, kept, team in rows if kept}
    return inherited | {player: team for player, _kept, team in rows}


def _set_members(team: Team, people: set[UUID]) -> None:
    """Touches only those who join or leave, so that the others keep the ids that they were entered under."""
    identities, memberships = Identities.now(), team.season.memberships
    members = {member.pk for member in team.members}
    memberships.filter(player__in=identities.aliases(*members - people)).delete()
    joining = memberships.filter(player__in=identities.aliases(*people - members))
    Team.objects.filter(pk__in=joining.values("team")).exclude(pk=team.pk).update(version=F("version") + 1)
    for person in people - members:
        if not memberships.filter(player__in=identities.aliases(person)).update(team=team):
            memberships.create(team=team, player_id=person)
