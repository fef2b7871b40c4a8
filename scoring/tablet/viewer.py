from datetime import timedelta

from parlour.members.actors import Actor
from scoring.matches.access import PLAYERS_MAY_EDIT_FOR, runs_matches


def describe_viewer(actor: Actor) -> dict[str, object]:
    """What `viewer.js` needs to offer only the controls that will work. The API still decides."""
    return {
        "isStaff": runs_matches(actor),
        "isMember": actor.is_member,
        "tableId": actor.table_id,
        "playerId": actor.player_id,
        "passFor": actor.pass_for,
        "graceMs": PLAYERS_MAY_EDIT_FOR // timedelta(milliseconds=1),
    }
