"""The made-up club's nights: a small tournament that is over, and a night to sign up for."""

from collections.abc import Callable, Sequence
from datetime import datetime, time, timedelta
from typing import Any

from django.utils.translation import get_language

from parlour.club.selectors import club_day, current_club
from parlour.members.actors import Actor
from parlour.members.models import Player
from scoring.leagues.seasons.selectors import seasons_in_play
from scoring.matches.models import Match
from scoring.nights import finals, services
from scoring.nights.arrangements import Arrangement
from scoring.nights.models import CarryOver, Night
from scoring.nights.selectors import Plan, nights_in_full
from scoring.nights.sign_ups import sign_up
from scoring.nights.standings import qualifying_standings
from scoring.tables.models import Table

ROUND_TAKES = timedelta(hours=2)


def hold_tournament(
    seed: dict[str, Any],
    players: Sequence[Player],
    tables: Sequence[Table],
    *,
    by: Actor,
    play: Callable[[Match, datetime], None],
) -> None:
    """`play` plays a match to its end, as if it began at that time."""
    start, size = _moment(-seed["days_ago"], seed["hour"]), seed["final_size"]
    arrangement = Arrangement(
        name=seed["name"][get_language()],
        starts_at=start,
        players=players[: seed["players"]],
        tables=tables,
        round_count=seed["rounds"],
        overrides={"rounds": 1},
        prizes=seed["prizes"][get_language()],
        best_hand_prize=seed["best_hand_prize"][get_language()],
    )

    def play_round(night: Night) -> Night:
        round_ = Plan(services.start_round(night=night, version=night.version, by=by)).started[-1]
        round_.started_at = start + ROUND_TAKES * (round_.number - 1)
        round_.save(update_fields=["started_at"])
        for match in filter(None, (sitting.match for sitting in round_.sittings.all())):
            play(match, round_.started_at)
        return nights_in_full().get(pk=night.pk)

    night = services.plan_night(arrangement=arrangement)
    for _round in range(seed["rounds"]):
        night = play_round(night)
    best = [row.player for row in qualifying_standings(night)[:size]]
    cut = finals.Cut(size=size, carry_over=CarryOver.HALF)
    finals.cut_night(night=night, version=night.version, cut=cut, chosen=best)
    play_round(nights_in_full().get(pk=night.pk))


def announce_night(seed: dict[str, Any], players: Sequence[Player], tables: Sequence[Table]) -> None:
    arrangement = Arrangement(
        name=seed["name"][get_language()],
        starts_at=_moment(seed["days_ahead"], seed["hour"]),
        places=seed["places"],
        tables=tables,
        season=seasons_in_play().first(),
        round_count=seed["rounds"],
        minutes=seed["minutes"],
        overrides={"rounds": 1},
    )
    night = services.plan_night(arrangement=arrangement, draw_later=True)
    for player in players[: seed["sign_ups"]]:
        sign_up(night=night, player=player)


def _moment(days_ahead: int, hour: int) -> datetime:
    return datetime.combine(club_day() + timedelta(days=days_ahead), time(hour), current_club().zone)
