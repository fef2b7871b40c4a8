from typing import cast

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _


class SharedEditForm(forms.Form):
    """Edits something that a colleague may save while this page is open.

    The page sends back the values that it opened with. If the stored ones differ by then, nothing is
    saved: the form comes back with both people's changes in it, to be checked and sent again.
    """

    def __getitem__(self, name: str) -> forms.BoundField:
        # Here rather than in __init__, since subclasses add fields after that.
        bound = super().__getitem__(name)
        bound.field.show_hidden_initial = True
        return bound

    def full_clean(self) -> None:
        if self.is_bound:
            self._note_empty_lists()
        overtaken = [field for field in self if self._is_overtaken(field)] if self.is_bound else []
        contested = [field for field in overtaken if field.name in self.changed_data]
        if overtaken:
            self._catch_up(overtaken, contested)
        super().full_clean()
        if overtaken:
            text = _(
                "Someone else has changed this meanwhile: %(fields)s. Nothing of yours is saved yet. "
                "Check the form, which now has their changes too, and save again."
            )
            self.add_error(None, text % {"fields": ", ".join(f"“{field.label}”" for field in overtaken)})
        for field in contested:
            self.add_error(field.name, _("You both changed this. Saving again replaces theirs with yours."))

    def _note_empty_lists(self) -> None:
        """A list that opened empty sends nothing, and Django would then draw what was ticked as its start."""
        self.data = data = cast(QueryDict, self.data).copy()
        for bound in self:
            if getattr(bound.field.widget, "allow_multiple_selected", False):
                data.setlistdefault(bound.html_initial_name)

    def _is_overtaken(self, bound: forms.BoundField) -> bool:
        """Whether someone else has saved a value that is neither the one first shown nor the one sent."""
        field = bound.field
        opened_with = field.hidden_widget().value_from_datadict(
            self.data, self.files, bound.html_initial_name
        )
        if opened_with is None:
            return False
        return field.has_changed(bound.initial, opened_with) and field.has_changed(bound.initial, bound.data)

    def _catch_up(self, overtaken: list[forms.BoundField], contested: list[forms.BoundField]) -> None:
        data = cast(QueryDict, self.data)
        for field in overtaken:
            stored = field.initial if isinstance(field.initial, list) else [field.initial]
            data.setlist(field.html_initial_name, ["" if value is None else str(value) for value in stored])
            if field not in contested:
                data.setlist(field.html_name, data.getlist(field.html_initial_name))
