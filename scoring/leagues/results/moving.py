"""Staff may move a match into a season even if its dates, roster or rules would not admit it."""

from uuid import UUID

from parlour.changes.log import record_change
from parlour.core.db import write_transaction
from scoring.matches.models import Match
from scoring.matches.selectors import lock_match

from ..changes import history_changed, standings_changed
from ..models import Result, Score, Season, Team
from ..seasons.locks import check_open, lock_season
from ..seasons.teams import present_teams
from ..seasons.ties import place_again, ties_in
from .selectors import find_result


def move_match(*, match_id: UUID, season_id: UUID | None) -> Match:
    """Moves a match, finished or not, to a season, or to the friendlies if the season is None."""
    with write_transaction():
        match = lock_match(match_id)
        _move(Result.objects.filter(match=match).first(), match.season_id, season_id)
        match.season_id = season_id
        match.save(update_fields=["season_id"])
        record_change(match)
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
    seasons: dict[UUID | None, Season] = {
        season_id: lock_season(season_id) for season_id in sorted(filter(None, (source, target)))
    }
    if result:
        result.refresh_from_db()  # Its season may have reopened before the lock was ours.
    for season in seasons.values():
        if season.pk == target or (result and result.is_settled):
            check_open(season)
    if result:
        record_change(result)
        _change_teams(result, target)
        result.season_id, result.awaits_reopening = target, False
        result.save(update_fields=["season", "awaits_reopening", "earlier_teams"])
        record_change(result)
    standings_changed(source, target)
    ties = ties_in(seasons.get(target))
    if result and ties != ties_in(seasons.get(source)) and place_again(result.scores.all(), ties):
        history_changed(night=result.day)


def _change_teams(result: Result, target: UUID | None) -> None:
    """A result that returns to a season counts for the teams that it counted for before it left."""
    scores, earlier = list(result.scores.all()), result.earlier_teams or {}
    if result.season_id:
        earlier[str(result.season_id)] = {str(score.player_id): str(score.team_id or "") for score in scores}
    before, present = earlier.pop(str(target), {}), present_teams(target)
    surviving = {str(team.pk): team.pk for team in Team.objects.filter(season=target)}
    for score in scores:
        team = before.get(str(score.player_id))
        score.team_id = present.get(score.player_id) if team is None else surviving.get(team)
    Score.objects.bulk_update(scores, ["team"])
    result.earlier_teams = earlier
