from collections.abc import Mapping, Sequence
from decimal import Decimal
from uuid import UUID

from scoring.engine.places import places

from ..models import Result, Score
from ..seasons.teams import present_teams

Nets = Sequence[tuple[UUID, Decimal | int]]
"""Each player's id and net score, to two decimal places."""

Teams = Mapping[UUID, UUID | None]


def scores_for(result: Result, nets: Nets, teams: Teams) -> list[Score]:
    hundredths = [round(net * 100) for _player, net in nets]
    return [
        Score(
            result_id=result.pk,
            player_id=player_id,
            team_id=teams.get(player_id),
            position=position,
            hundredths=hundredths[position],
            place=place,
            sharing=hundredths.count(hundredths[position]),
            size=len(nets),
        )
        for position, ((player_id, _net), place) in enumerate(zip(nets, places(hundredths), strict=True))
    ]


def write_scores(result: Result, nets: Nets) -> None:
    Score.objects.bulk_create(scores_for(result, nets, present_teams(result.season_id)))


def rewrite_scores(result: Result, nets: Nets) -> None:
    """A score that is corrected stays with the team that it was earned for."""
    teams = {**present_teams(result.season_id), **dict(result.scores.values_list("player", "team"))}
    result.scores.all().delete()
    Score.objects.bulk_create(scores_for(result, nets, teams))
