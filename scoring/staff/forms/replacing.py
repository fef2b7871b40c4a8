"""Which other items an item replaces."""

from typing import Any

from django import forms
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal
from scoring.engine.items import Item, Kind
from scoring.engine.rules import Rules
from scoring.rulesets.drafts import MAX_REPLACED, Draft, apply_changes
from scoring.wording.names import item_name


class ReplacesField(forms.MultipleChoiceField):
    widget = forms.CheckboxSelectMultiple

    def __init__(self, item: Item | None, rules: Rules) -> None:
        replaced = item.replaces if item else ()
        others = [
            (other.key, item_name(other))
            for other in rules.items.values()
            if other is not item
            and (other.key in replaced or (other.is_on and other.kind is not Kind.FLOWER))
        ]
        super().__init__(choices=others, initial=replaced, required=False)

    def validate(self, value: list[str]) -> None:
        super().validate(value)
        if len(value) > MAX_REPLACED:
            raise forms.ValidationError(_("Tick at most %(most)d items.") % {"most": MAX_REPLACED})


class ReplacingForm(forms.Form):
    """For a built-in item. A house item has the same field on the page where it is taught."""

    def __init__(self, data: Any, *, draft: Draft, item: Item) -> None:
        super().__init__(data)
        self.draft, self.item = draft, item
        self.fields["replaces"] = ReplacesField(item, draft.rules)

    def applied(self) -> Draft | None:
        """Returns the rules with this choice, or None after adding the error to the form."""
        try:
            return apply_changes(self.draft, {"items": {self.item.key: self.cleaned_data}})
        except Refusal as refusal:
            self.add_error("replaces", refusal.detail)
            return None
