"""One form for each item of a ruleset."""

from collections.abc import Collection, Mapping
from itertools import chain, count
from typing import Any

from django import forms
from django.utils.text import slugify
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from parlour.core.errors import Refusal
from scoring.engine.catalogue.ready_made import USUAL_VALUES
from scoring.engine.item_checks import ITEM_RANGES, VALUES
from scoring.engine.items import Item, Kind
from scoring.rulesets.drafts import MAX_HOUSE_ITEMS, MAX_NAME_LENGTH
from scoring.rulesets.presets import presets
from scoring.wording.meanings import item_meaning
from scoring.wording.names import item_name

from ..teaching.samples import picture_of

MAX_KEY_STEM_LENGTH = 36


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

    def mark(self, refusal: Refusal, path: list[str]) -> None:
        """Shows the refusal at the field that has this path in a ruleset file."""
        field = "_".join(path).replace("winner_only", "who")
        self.add_error(field if field in self.fields else None, refusal.detail)


class ItemValueForm(NamedForm):
    points = _value_field(_("Points"), "points")
    fan = _value_field(_("Fan"), "fan")
    score = _value_field(_("Fixed score"), "score")
    fishing = _value_field(_("Fishing score"), "fishing")

    def value_fields(self) -> list[forms.BoundField]:
        return [self[key] for key in VALUES if key in self.fields]

    def values(self) -> dict[str, int]:
        return {key: self.cleaned_data[key] or 0 for key in VALUES if key in self.fields}

    def changes(self) -> dict[str, Any]:
        return {"name": self.name()} | self.values()


class ItemForm(ItemValueForm):
    is_on = forms.BooleanField(required=False)

    def __init__(self, data: Any, item: Item) -> None:
        self.item, self.title, self.meaning = item, item_name(item), item_meaning(item)
        initial = _initial(item) | {"is_on": item.is_on} | ({} if item.is_on else _usual_worth(item))
        super().__init__(data, prefix=item.key, initial=initial)
        if not item.winner_only:
            del self.fields["score"]
        if item.extra:
            del self.fields["fishing"]

    @property
    def can_replace(self) -> bool:
        return self.item.kind in (Kind.YAKU, Kind.LIMIT_HAND) or bool(self.item.replaces)

    def clean(self) -> None:
        super().clean()
        if not self.cleaned_data["is_on"]:
            for key in VALUES:  # They are hidden, so nobody could correct an error in them.
                self.errors.pop(key, None)
                self.cleaned_data[key] = 0
        elif not (self.errors or any(self.values().values())):
            self.add_error("points", _("Give it points or fan, or untick it."))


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

    def __init__(self, *args: Any, items: Mapping[str, Item], **options: Any) -> None:
        super().__init__(*args, **options)
        self.item = items.get(self["key"].value())

    @property
    def meaning(self) -> str:
        return item_meaning(self.item) if self.item else ""

    @property
    def picture(self) -> str:
        return picture_of(self.item.pattern) if self.item and self.item.pattern else ""

    def clean(self) -> None:
        super().clean()
        if not (self.errors or self.cleaned_data["key"] or any(self.values().values())):
            self.add_error("points", _("Give it points, fan or a fixed score."))

    def changes(self) -> dict[str, Any]:
        sent = self.cleaned_data
        return super().changes() | {"winner_only": sent["who"] == "winner", "max_count": sent["max_count"]}


class HouseItemRow(HouseItemForm):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        if not (self.item and self.item.pattern):
            del self.fields["fishing"]


HouseItemForms = forms.formset_factory(
    HouseItemRow,
    extra=5,
    max_num=MAX_HOUSE_ITEMS,
    absolute_max=MAX_HOUSE_ITEMS,
    can_delete=True,
    can_delete_extra=False,
)


def new_house_key(name: str, taken: Collection[object]) -> str:
    stem = f"house_{slugify(name).replace('-', '_')[:MAX_KEY_STEM_LENGTH] or 'item'}"
    return next(key for key in chain([stem], (f"{stem}_{n}" for n in count(2))) if key not in taken)


def _initial(item: Item) -> dict[str, Any]:
    names = {"name_en": item.name.en, "name_ko": item.name.ko}
    fixed = {"score": item.score or None, "fishing": item.fishing or None}
    return names | fixed | {"points": item.points, "fan": item.fan}


def house_item_initial(item: Item) -> dict[str, Any]:
    who = "winner" if item.winner_only else "anyone"
    return _initial(item) | {"key": item.key, "who": who, "max_count": item.max_count}


def _usual_worth(item: Item) -> dict[str, int]:
    """Returns the value to propose for an item that is off: the usual one, or else some fan."""
    if item.key in USUAL_VALUES:
        return USUAL_VALUES[item.key]
    for _name, rules in presets().values():
        if (usual := rules.items[item.key]).is_on:
            return {"points": usual.points, "fan": usual.fan}
    return {"points": 0, "fan": 5 if item.kind is Kind.LIMIT_HAND else 1}
