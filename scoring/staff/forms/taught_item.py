from typing import Any

from parlour.core.errors import Refusal
from scoring.engine.items import Item
from scoring.engine.patterns.notation import Pattern
from scoring.rulesets.drafts import Draft, apply_changes

from .items import HouseItemForm, house_item_initial, new_house_key
from .replacing import ReplacesField


class TaughtItemForm(HouseItemForm):
    """The name and the worth of an item whose pattern staff have just chosen."""

    def __init__(self, data: Any, *, draft: Draft, item: Item | None) -> None:
        super().__init__(data, items=draft.rules.items, initial=house_item_initial(item) if item else {})
        self.draft, self.item = draft, item
        self.fields["replaces"] = ReplacesField(item, draft.rules)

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
