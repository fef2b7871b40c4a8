from collections.abc import Mapping, Sequence
from decimal import Decimal
from uuid import UUID

from ..models import Result, Score
from ..models.seasons import Ties
from ..seasons.teams import present_teams
from ..seasons.ties import place_scores, ties_in

Nets = Sequence[tuple[UUID, Decimal | int]]
"""Each player's id and net score, to two decimal places."""

Teams = Mapping[UUID, UUID | None]


def scores_for(result: Result, nets: Nets, teams: Teams, ties: str = Ties.SHARED) -> list[Score]:
    scores = [
        Score(
            result_id=result.pk,
            player_id=player_id,
            team_id=teams.get(player_id),
            position=position,
            hundredths=round(net * 100),
            size=len(nets),
        )
        for position, (player_id, net) in enumerate(nets)
    ]
    place_scores(scores, ties)
    return scores


def write_scores(result: Result, nets: Nets) -> None:
    Score.objects.bulk_create(
        scores_for(result, nets, present_teams(result.season_id), ties_in(result.season))
    )


def rewrite_scores(result: Result, nets: Nets) -> None:
    """A score that is corrected stays with the team that it was earned for."""
    teams = {**present_teams(result.season_id), **dict(result.scores.values_list("player", "team"))}
    result.scores.all().delete()
    Score.objects.bulk_create(scores_for(result, nets, teams, ties_in(result.season)))
