"""One form for each item of a ruleset."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scoring.engine.item_checks import ITEM_RANGES, VALUES
from scoring.engine.items import Item, Kind
from scoring.rulesets.drafts import MAX_HOUSE_ITEMS, MAX_NAME_LENGTH
from scoring.rulesets.presets import presets
from scoring.wording.meanings import item_meaning
from scoring.wording.names import item_name


def _name_field(label: StrOrPromise, language: str) -> forms.CharField:
    # The blank placeholder lets the stylesheet see that the field is empty.
    widget = forms.TextInput({"lang": language, "placeholder": " "})
    return forms.CharField(label=label, max_length=MAX_NAME_LENGTH, required=False, widget=widget)


def _value_field(label: StrOrPromise, key: str) -> forms.IntegerField:
    least, most = ITEM_RANGES[key]
    return forms.IntegerField(label=label, min_value=least, max_value=most, required=False)


class NamedForm(forms.Form):
    name_en = _name_field(_("Name in English"), "en")
    name_ko = _name_field(_("Name in Korean"), "ko")

    def clean(self) -> None:
        if self.cleaned_data.get("name_en") == self.cleaned_data.get("name_ko") == "":
            self.add_error("name_en", _("Give a name in at least one language."))

    def name(self) -> dict[str, str]:
        en, ko = self.cleaned_data["name_en"], self.cleaned_data["name_ko"]
        return {"en": en or ko, "ko": ko or en}


class ItemValueForm(NamedForm):
    points = _value_field(_("Points"), "points")
    fan = _value_field(_("Fan"), "fan")

    def changes(self) -> dict[str, Any]:
        return {"name": self.name()} | {key: self.cleaned_data[key] or 0 for key in ("points", "fan")}


class ItemForm(ItemValueForm):
    is_on = forms.BooleanField(required=False)

    def __init__(self, data: Any, item: Item) -> None:
        self.item, self.title, self.meaning = item, item_name(item), item_meaning(item)
        initial = _initial(item) | {"is_on": item.is_on} | ({} if item.is_on else _usual_worth(item))
        super().__init__(data, prefix=item.key, initial=initial)

    def clean(self) -> None:
        super().clean()
        if not self.cleaned_data["is_on"]:
            for key in ("points", "fan"):  # They are hidden, so nobody could correct an error in them.
                self.errors.pop(key, None)
                self.cleaned_data[key] = 0
        elif not (self.errors or any(self.changes().get(key, getattr(self.item, key)) for key in VALUES)):
            self.add_error("points", _("Give it points or fan, or untick it."))

    def changes(self) -> dict[str, Any]:
        return super().changes() | ({} if self.cleaned_data["is_on"] else {"score": 0, "fishing": 0})


class HouseItemForm(ItemValueForm):
    key = forms.CharField(required=False, widget=forms.HiddenInput)
    who = forms.ChoiceField(
        label=_("Who can earn it"),
        choices=[("winner", _("The winner only")), ("anyone", _("Anyone"))],
        initial="winner",
    )
    max_count = forms.TypedChoiceField(
        label=_("How often it counts"),
        choices=lambda: (
            [(1, _("Once"))]
            + [
                (n, _("Each, up to %(count)d") % {"count": n})
                for n in range(2, ITEM_RANGES["max_count"][1] + 1)
            ]
        ),
        coerce=int,
        initial=1,
    )

    def clean(self) -> None:
        super().clean()
        sent = self.cleaned_data
        if not (self.errors or sent["key"] or sent["points"] or sent["fan"]):
            self.add_error("points", _("Give it points or fan."))

    def changes(self) -> dict[str, Any]:
        sent = self.cleaned_data
        return super().changes() | {"winner_only": sent["who"] == "winner", "max_count": sent["max_count"]}


HouseItemForms = forms.formset_factory(
    HouseItemForm,
    extra=5,
    max_num=MAX_HOUSE_ITEMS,
    absolute_max=MAX_HOUSE_ITEMS,
    can_delete=True,
    can_delete_extra=False,
)


def _initial(item: Item) -> dict[str, Any]:
    return {"name_en": item.name.en, "name_ko": item.name.ko, "points": item.points, "fan": item.fan}


def house_item_initial(item: Item) -> dict[str, Any]:
    who = "winner" if item.winner_only else "anyone"
    return _initial(item) | {"key": item.key, "who": who, "max_count": item.max_count}


def _usual_worth(item: Item) -> dict[str, int]:
    """Returns the value to propose for an item that is off: a preset's, or else a typical number of fan."""
    for _name, rules in presets().values():
        if (usual := rules.items[item.key]).is_on:
            return {"points": usual.points, "fan": usual.fan}
    return {"points": 0, "fan": 5 if item.kind is Kind.LIMIT_HAND else 1}
