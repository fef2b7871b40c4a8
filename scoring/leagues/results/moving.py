"""Staff move a match into a season, to another, or out among the friendlies. Their word beats its terms."""

from uuid import UUID

from parlour.core.db import write_transaction
from scoring.matches.models import Match
from scoring.matches.selectors import lock_match

from ..changes import standings_changed
from ..models import Result
from ..seasons.locks import check_open, lock_season
from .scores import present_teams
from .selectors import find_result


def move_match(*, match_id: UUID, season_id: UUID | None) -> Match:
    """It may still be in play."""
    with write_transaction():
        match = lock_match(match_id)
        _move(Result.objects.filter(match=match).first(), match.season_id, season_id)
        match.season_id = season_id
        match.save(update_fields=["season_id"])
    return match


def move_result(*, result_id: UUID, season_id: UUID | None) -> None:
    if match_id := find_result(result_id).match_id:
        move_match(match_id=match_id, season_id=season_id)
        return
    with write_transaction():
        result = find_result(result_id, among=Result.objects.select_for_update(of=["self"], no_key=True))
        _move(result, result.season_id, season_id)


def _move(result: Result | None, source: UUID | None, target: UUID | None) -> None:
    if source == target:
        return
    seasons = [lock_season(season_id) for season_id in sorted(filter(None, (source, target)))]
    if result:
        result.refresh_from_db()  # Its season may have reopened before the lock was ours.
    for season in seasons:
        if season.pk == target or (result and result.is_settled):
            check_open(season)
    if result:
        result.season_id, result.awaits_reopening = target, False
        result.save(update_fields=["season", "awaits_reopening"])
        teams = present_teams(target)
        for score in result.scores.all():
            score.team_id = teams.get(score.player_id)
            score.save(update_fields=["team"])
    standings_changed(source, target)
