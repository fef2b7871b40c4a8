from uuid import UUID

from django.utils.translation import gettext as _

from parlour.core.errors import Conflict, Refusal

from ..models import Season


def lock_season(season_id: UUID) -> Season:
    """Whoever changes a season's standings holds this, so that it cannot close meanwhile."""
    try:
        return Season.objects.select_for_update(no_key=True).get(pk=season_id)
    except Season.DoesNotExist:
        raise unknown_season() from None


def lock_open_season(season_id: UUID) -> Season:
    season = lock_season(season_id)
    check_open(season)
    return season


def lock_open_seasons(*season_ids: UUID | None) -> None:
    """Locks them in order of id, so that two writers cannot deadlock. None stands for the friendlies."""
    for season_id in sorted(filter(None, set(season_ids))):
        lock_open_season(season_id)


def check_open(season: Season) -> None:
    if season.is_closed:
        raise closed_season(season)


def closed_season(season: Season) -> Conflict:
    detail = _("The season “%(name)s” is closed. Staff must reopen it first.")
    return Conflict(detail % {"name": season.name}, code="season_closed")


def unknown_season() -> Refusal:
    return Refusal(_("There is no such season."), code="unknown_season", field="season")
