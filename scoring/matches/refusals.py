"""Why a match refuses a write, in words."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from parlour.core.errors import Conflict
from scoring.ledger.errors import ForbiddenNowError
from scoring.rulesets.refusals import engine_refusals

from .selectors import Snapshot

MESSAGES = {
    "already_seated": _("This player already has a seat in this match."),
    "match_finished": _("This match is over."),
    "match_not_finished": _("This match is still being played."),
    "match_played_out": _("This match was played to its end. To play on, undo or correct its last deal."),
    "match_void": _("This match was voided, and cannot be changed."),
    "no_clock": _("This match has no clock."),
    "no_such_deal": _("That deal is not on this match's score sheet."),
    "no_such_round": _("This match does not last until that round."),
    "not_seated": _("This player has no seat in this match."),
    "nothing_to_undo": _("There is no deal to undo."),
    "rotated_hand_illegal": _(
        "Deal %(number)d on the sheet cannot be scored under its new winds. Correct that deal first."
    ),
    "rotated_past_end": _(
        "Deal %(number)d on the sheet would come after the last round. "
        "Strike it out first, or leave the later deals as they are."
    ),
    "rotated_player_waited": _(
        "Deal %(number)d on the sheet would need a player who waited. Leave the later deals as they are."
    ),
    "stale_version": _("Someone else has changed this match. Look at it before you save again."),
    "table_busy": _("Another match is being played at this table. Finish it first, or use a free table."),
    "too_many_deals": _("A match can hold at most %(most)d deals."),
    "too_many_entries": _(
        "A match can be changed at most %(most)d times. It can still be finished or voided."
    ),
}


def conflict(code: str, field: str = "", **facts: object) -> Conflict:
    return Conflict(str(MESSAGES[code]) % facts, code=code, field=field)


class StaleVersion(Conflict):
    """Carries the match as it is now, so that the writer can be shown what they missed."""

    def __init__(self, present: Snapshot) -> None:
        super().__init__(MESSAGES["stale_version"], code="stale_version")
        self.present = present


@contextmanager
def ledger_refusals() -> Iterator[None]:
    try:
        with engine_refusals():
            yield
    except ForbiddenNowError as error:
        raise conflict(error.code, error.field, **error.facts) from error
