from collections import Counter
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from scoring.core.seats import Seat
from scoring.engine.deal import Deal, Hand, Items, Outcome, Totals
from scoring.engine.items import Item, Kind
from scoring.engine.rules import Rules
from scoring.engine.settings import MAX_TYPED_FAN, MAX_TYPED_POINTS
from scoring.wording.names import item_name, seat_name

ITEM_FIELDS = tuple(f"item_{number}" for number in range(1, 7))
USUAL_HAND = ("open_pung_major", "dragon_set")


class TrialForm(forms.Form):
    """A winning hand to score under two sets of rules. It opens with an item that they value differently."""

    winner = forms.TypedChoiceField(
        label=_("Who wins"),
        choices=lambda: [(seat.value, seat_name(seat)) for seat in (Seat.SOUTH, Seat.EAST)],
        coerce=Seat,
    )
    outcome = forms.TypedChoiceField(
        label=_("How"),
        choices=[(Outcome.TSUMO.value, _("Self-draw")), (Outcome.RON.value, _("Off North"))],
        coerce=Outcome,
    )
    points = forms.IntegerField(label=_("Points"), min_value=0, max_value=MAX_TYPED_POINTS, required=False)
    fan = forms.IntegerField(label=_("Fan"), min_value=0, max_value=MAX_TYPED_FAN, required=False)

    def __init__(self, data: Any, *, old: Rules, new: Rules) -> None:
        offered = [
            item
            for key, item in {**old.items, **new.items}.items()
            if item.kind is not Kind.AUTOMATIC and (_worth(old.items.get(key)) or _worth(new.items.get(key)))
        ]
        changed = [i.key for i in offered if _worth(old.items.get(i.key)) != _worth(new.items.get(i.key))]
        first = changed[-1:] or [item.key for item in offered if item.key in USUAL_HAND]
        usual = {"winner": Seat.SOUTH, "outcome": Outcome.TSUMO} | dict(zip(ITEM_FIELDS, first, strict=False))
        super().__init__(data or usual)
        choices = [("", "–"), *((item.key, item_name(item)) for item in offered)]
        for number, name in enumerate(ITEM_FIELDS, 1):
            label = _("Item %(number)d") % {"number": number}
            self.fields[name] = forms.ChoiceField(label=label, choices=choices, required=False)

    def item_fields(self) -> list[forms.BoundField]:
        return [self[name] for name in ITEM_FIELDS]

    def clean(self) -> None:
        if self._counts() and self.cleaned_data.get("fan") is not None:
            self.add_error("fan", _("The items give the fan. Leave this blank, or choose no items."))

    def deal(self) -> Deal:
        sent, counts = self.cleaned_data, self._counts()
        hand: Hand = Items(counts, sent["points"])
        if not counts and (sent["points"], sent["fan"]) != (None, None):
            hand = Totals(sent["points"] or 0, sent["fan"] or 0)
        discarder = Seat.NORTH if sent["outcome"] is Outcome.RON else None
        return Deal(sent["outcome"], sent["winner"], discarder, hands={sent["winner"]: hand})

    def _counts(self) -> Counter[str]:
        return Counter(key for name in ITEM_FIELDS if (key := self.cleaned_data.get(name)))


def _worth(item: Item | None) -> tuple[object, ...] | None:
    return (item.points, item.fan, item.score, item.replaces) if item and item.is_on else None
