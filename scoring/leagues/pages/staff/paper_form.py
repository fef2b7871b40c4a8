from collections.abc import Mapping
from decimal import Decimal
from typing import Any
from uuid import UUID

from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.club.selectors import club_day
from parlour.members.player_fields import PlayerField
from parlour.ui.shared_edit import SharedEditForm
from parlour.ui.templatetags.ui import number, signed

from ...models import Result
from ...results.paper import SCORE_DIGITS, SCORE_PLACES
from ...seasons.services import MAX_PLAYERS, TABLE_SIZE
from .fields import date_field

STACK_STEP = 100


def _score_field(**options: Any) -> forms.DecimalField:
    return forms.DecimalField(max_digits=SCORE_DIGITS, decimal_places=SCORE_PLACES, required=False, **options)


class PaperForm(forms.Form):
    date = date_field(label=_("Date"))
    stack = _score_field(
        label=_("Everyone began with"),
        min_value=0,
        help_text=_("It is taken off each score. Leave it empty if the scores are gains and losses."),
    )
    unbalanced = forms.BooleanField(label=_("Save it even if the scores do not add up"), required=False)

    def __init__(
        self, data: Any, *, result: Result | None = None, last: Mapping[str, Any] | None = None
    ) -> None:
        """`last` has the date and stack of the match that was entered just before this one."""
        super().__init__(data, initial={"date": result.day if result else club_day(), **(last or {})})
        stored = result.nets() if result else []
        self.rows = range(1, max(MAX_PLAYERS, len(stored)) + 1)
        for row in self.rows:
            self.fields[f"player_{row}"] = PlayerField(
                label=_("Player %(row)d") % {"row": row}, required=False
            )
            self.fields[f"score_{row}"] = _score_field(label=_("Score %(row)d") % {"row": row})
        for row, (player, net) in enumerate(stored, start=1):
            self.initial.update({f"player_{row}": player, f"score_{row}": net})
        self.nets: list[tuple[UUID, Decimal]] = []

    @property
    def usual_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return self._rows()[:TABLE_SIZE]

    @property
    def extra_rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return self._rows()[TABLE_SIZE:]

    @property
    def uses_extra_rows(self) -> bool:
        return any(field.value() not in (None, "") for row in self.extra_rows for field in row)

    def clean(self) -> None:
        for row in self.rows:
            self._read_row(row)
        excess = sum(net for _player, net in self.nets)
        if not excess or self.errors or self.cleaned_data["unbalanced"]:
            return
        share = excess / len(self.nets)
        if share > 0 and share % STACK_STEP == 0 and not self.cleaned_data["stack"]:
            message = _("The scores add up to %(excess)s. If everyone began with %(stack)s, enter it here.")
            self.add_error("stack", message % {"excess": signed(excess), "stack": number(share)})
        else:
            message = _("The gains and losses add up to %(excess)s, not to 0. Check them, or tick this.")
            self.add_error("unbalanced", message % {"excess": signed(excess)})

    def _rows(self) -> list[tuple[forms.BoundField, forms.BoundField]]:
        return [(self[f"player_{row}"], self[f"score_{row}"]) for row in self.rows]

    def _read_row(self, row: int) -> None:
        player_field, score_field = f"player_{row}", f"score_{row}"
        if self.has_error(player_field) or self.has_error(score_field):
            return
        player, score = self.cleaned_data[player_field], self.cleaned_data[score_field]
        if player and score is not None:
            self.nets.append((player, score - (self.cleaned_data.get("stack") or 0)))
        elif player:
            self.add_error(score_field, _("Row %(row)d has a player but no score.") % {"row": row})
        elif score is not None:
            self.add_error(player_field, _("Row %(row)d has a score but no player.") % {"row": row})


class CorrectionForm(SharedEditForm, PaperForm):
    pass
