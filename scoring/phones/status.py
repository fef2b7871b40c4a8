from scoring.ledger.state import Status
from scoring.matches.models import Match
from scoring.matches.refusals import conflict


def check_is_playing(match: Match) -> None:
    if match.status != Status.PLAYING:
        raise conflict("match_void" if match.status == Status.VOID else "match_finished")
