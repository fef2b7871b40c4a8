"""Who may read a league, and who may run one."""

from uuid import UUID

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound
from parlour.members.access import require, role
from parlour.members.actors import Actor
from parlour.members.models import Role

from .models import League, Season
from .models.results import ResultQuerySet
from .results.selectors import latest_results

runs_leagues = role(Role.LEAGUES)


def readable_leagues(actor: Actor) -> QuerySet[League]:
    return League.objects.all() if actor.is_known else League.objects.filter(is_public=True)


def readable_seasons(actor: Actor) -> QuerySet[Season]:
    return Season.objects.filter(league__in=readable_leagues(actor)).select_related("league", "ruleset")


def readable_season(actor: Actor, season_id: UUID) -> Season:
    """Asks a stranger to sign in whether or not the season exists, so that ids cannot be probed."""
    if season := readable_seasons(actor).filter(pk=season_id).first():
        return season
    require(actor, actor.is_known)
    raise NotFound(_("There is no such season."))


def readable_results(actor: Actor) -> ResultQuerySet:
    """Only members may read friendlies."""
    results = latest_results()
    return results if actor.is_member else results.filter(season__in=readable_seasons(actor))


def may_download_results(actor: Actor, person: UUID) -> bool:
    return actor.player_id == person or runs_leagues(actor)
