from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.core.errors import Refusal
from scoring.engine.items import Item, Kind
from scoring.engine.patterns.notation import Pattern
from scoring.rulesets.drafts import MAX_REPLACED, Draft, apply_changes
from scoring.wording.names import item_name

from .items import HouseItemForm, house_item_initial, new_house_key


class TaughtItemForm(HouseItemForm):
    """The name and the worth of an item whose pattern staff have just chosen."""

    replaces = forms.MultipleChoiceField(required=False, widget=forms.CheckboxSelectMultiple)

    def __init__(self, data: Any, *, draft: Draft, item: Item | None) -> None:
        self.draft = draft
        initial = house_item_initial(item) | {"replaces": item.replaces} if item else {}
        super().__init__(data, items=draft.rules.items, initial=initial)
        self.item = item
        replaced = item.replaces if item else ()
        others = [
            (other.key, item_name(other))
            for other in draft.rules.items.values()
            if other is not item
            and (other.key in replaced or (other.is_on and other.kind is not Kind.FLOWER))
        ]
        self.fields["replaces"].choices = others  # type: ignore[attr-defined]

    def clean_replaces(self) -> list[str]:
        replaces: list[str] = self.cleaned_data["replaces"]
        if len(replaces) > MAX_REPLACED:
            raise forms.ValidationError(_("Tick at most %(most)d items.") % {"most": MAX_REPLACED})
        return replaces

    def applied(self, pattern: Pattern | None) -> Draft | None:
        """Returns the rules with this item, or None after adding the error to the form."""
        key = self.item.key if self.item else new_house_key(self.name()["en"], self.draft.rules.items)
        item = self.changes() | {"replaces": self.cleaned_data["replaces"]}
        item["pattern"] = pattern and pattern.to_document()
        if not pattern:
            item["fishing"] = 0
        try:
            return apply_changes(self.draft, {"house_items": {key: item}})
        except Refusal as refusal:
            self.mark(refusal, refusal.field.split(".")[2:])
            return None
