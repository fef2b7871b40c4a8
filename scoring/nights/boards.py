"""What the staff page of a night and its public board both show."""

from typing import Any

from django.http import HttpRequest

from parlour.members.actors import actor_of
from scoring.rulesets.selectors import current_version

from .access import sees_nights
from .clock import clock_of
from .models import Night
from .selectors import Plan, describe_rules
from .standings import night_standings, podium_of


def board_context(request: HttpRequest, night: Night) -> dict[str, Any]:
    """It shows one round: the one in `?round=`, or else the one that the room is at."""
    actor, plan, standings = actor_of(request), Plan(night), night_standings(night)
    asked = (round_ for round_ in plan.rounds if str(round_.number) == request.GET.get("round"))
    return {
        "night": night,
        "plan": plan,
        "round": next(asked, plan.current),
        "rules": night.ruleset and describe_rules(current_version(night.ruleset.key), night.overrides),
        "clock": clock_of(night),
        "standings": standings,
        "podium": podium_of(night, standings),
        "viewer_id": actor.player_id,
        "sees_matches": sees_nights(actor),
    }
