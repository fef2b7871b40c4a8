"""The form for a whole ruleset: its name and settings, each built-in item, and the house's own."""

from collections.abc import Iterator
from dataclasses import asdict
from itertools import chain
from typing import Any

from django import forms
from django_stubs_ext import StrOrPromise

from parlour.core.errors import Refusal
from scoring.engine.rules import BUILT_IN
from scoring.engine.settings import SETTING_KEYS
from scoring.rulesets.drafts import Draft, apply_changes, house_items
from scoring.rulesets.models import Ruleset
from scoring.rulesets.services import check_breaks_nothing
from scoring.rulesets.words import SECTIONS, item_sections

from .items import (
    HouseItemForm,
    HouseItemForms,
    ItemForm,
    ItemValueForm,
    NamedForm,
    house_item_initial,
    new_house_key,
)
from .settings import setting_field


class SettingsForm(NamedForm):
    version = forms.IntegerField(min_value=1, widget=forms.HiddenInput)

    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        self.fields |= {key: setting_field(key) for key in SETTING_KEYS}

    def sections(self) -> list[tuple[StrOrPromise, list[forms.BoundField]]]:
        return [(heading, [self[key] for key in keys]) for heading, keys in SECTIONS.items()]


class RulesetEditor:
    def __init__(self, data: Any, *, draft: Draft, version: int) -> None:
        self.draft = draft
        initial = asdict(draft.rules.settings) | {"name_en": draft.name.en, "name_ko": draft.name.ko}
        self.settings = SettingsForm(data, initial=initial | {"version": version})
        self.item_sections = {
            heading: [ItemForm(data, item) for item in items]
            for heading, items in item_sections(draft.rules).items()
        }
        own = [house_item_initial(item) for item in house_items(draft.rules)]
        # A sent form may hold items that are not saved yet, and carries all that is needed to read it.
        self.house = HouseItemForms(
            data, prefix="house", initial=None if data else own, form_kwargs={"items": draft.rules.items}
        )

    @property
    def sections(self) -> list[tuple[str, list[ItemForm], bool]]:
        """Returns each section's heading, its forms, and whether any of them has an error."""
        return [(name, rows, any(row.errors for row in rows)) for name, rows in self.item_sections.items()]

    def read(self, ruleset: Ruleset) -> Draft | None:
        """Returns the rules as entered, or None after adding their errors to the forms."""
        items = {form.item.key: form for form in chain(*self.item_sections.values())}
        if not (self.house.is_valid() and all(form.is_valid() for form in (self.settings, *items.values()))):
            return None
        own = dict(self._house_forms())
        changes = {
            "name": self.settings.name(),
            "settings": {key: self.settings.cleaned_data[key] for key in SETTING_KEYS},
            "items": {key: form.changes() for key, form in items.items()},
            "house_items": dict.fromkeys(item.key for item in house_items(self.draft.rules))
            | {key: form.changes() for key, form in own.items()},
        }
        try:
            draft = apply_changes(self.draft, changes)
            check_breaks_nothing(ruleset, draft.rules)
        except Refusal as refusal:
            self._mark(refusal, {**own, **items})
            return None
        return draft

    def _house_forms(self) -> Iterator[tuple[str, HouseItemForm]]:
        """Yields each house item's key and form. A key never changes, and a new one comes from the name."""
        filled = [form for form in self.house if form.cleaned_data]
        taken = {*BUILT_IN, *(form.cleaned_data.get("key") for form in filled)}
        for form in filled:
            if not form.cleaned_data.get("DELETE"):
                key = form.cleaned_data["key"] or new_house_key(form.name()["en"], taken)
                taken.add(key)
                yield key, form

    def _mark(self, refusal: Refusal, item_forms: dict[str, ItemValueForm]) -> None:
        match refusal.field.split("."):
            case ["items" | "house_items", key, *path] if key in item_forms:
                item_forms[key].mark(refusal, path)
            case ["settings", *path] | [*path]:
                self.settings.mark(refusal, path)
