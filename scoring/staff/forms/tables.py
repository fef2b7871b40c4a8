from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from parlour.ui.shared_edit import SharedEditForm
from scoring.engine.settings import CAPS
from scoring.rulesets.selectors import DEFAULT_PRESET, current_versions
from scoring.rulesets.words import caps_line
from scoring.tables.models import MAX_NAME_LENGTH, Table
from scoring.tables.selectors import tables_in_use

from .settings import caps_of, setting_field


class TableForm(SharedEditForm):
    name = forms.CharField(label=_("Name"), max_length=MAX_NAME_LENGTH)
    has_own_caps = forms.BooleanField(
        label=_("This table has its own stack and limit"),
        required=False,
        help_text=_("Only the values that differ are its own. The rest follow its ruleset."),
    )
    players_set_caps = forms.BooleanField(
        label=_("Players may change the stack and limit for a match"), required=False
    )
    keeps_other_overrides = forms.BooleanField(
        label=_("Keep this table's other differences from its ruleset"),
        required=False,
        help_text=_("They were set through the API, and its rule card shows them."),
    )
    is_retired = forms.BooleanField(
        label=_("Retired"),
        required=False,
        help_text=_("No new match can begin at a retired table. Its matches stay on record."),
    )

    def __init__(self, data: Any, *, table: Table, caps_only: bool = False) -> None:
        """A table that is not yet saved proposes the values for a new one."""
        versions = {version.ruleset.key: version for version in current_versions()}
        preset = table.ruleset.key if table.ruleset_id else DEFAULT_PRESET
        rules = versions[preset].rules.overridden(table.overrides)
        self.table, self.versions = table, versions
        self.other_overrides = {key: value for key, value in table.overrides.items() if key not in CAPS}
        initial = caps_of(rules.settings) | {
            "name": table.name,
            "preset": preset,
            "has_own_caps": any(key in table.overrides for key in CAPS),
            "players_set_caps": table.players_set_caps,
            "keeps_other_overrides": True,
            "is_retired": table.is_retired,
        }
        super().__init__(data, initial=initial)
        self.fields["preset"] = forms.ChoiceField(
            label=_("Ruleset"),
            choices=[(key, f"{v} · {caps_line(v.rules.settings)}") for key, v in versions.items()],
        )
        self.fields |= {key: setting_field(key) for key in CAPS}
        self.fields["name"].disabled = self.fields["is_retired"].disabled = caps_only

    def clean_name(self) -> str:
        name: str = self.cleaned_data["name"]
        is_new = name != self.table.name or self.table._state.adding
        if is_new and tables_in_use().filter(name__iexact=name).exclude(pk=self.table.pk).exists():
            raise forms.ValidationError(_("Another table has this name."))
        return name

    def clean(self) -> None:
        if not self.cleaned_data["has_own_caps"]:
            for key in CAPS:  # They are hidden, so nobody could see or correct a fault in them.
                self.errors.pop(key, None)

    def changes(self) -> dict[str, Any]:
        """Returns the keyword arguments for `add_table` and `update_table`."""
        data = self.cleaned_data
        caps = self._own_caps() if data["has_own_caps"] else {}
        others = self.other_overrides if data["keeps_other_overrides"] else {}
        return {key: data[key] for key in ("name", "preset", "players_set_caps")} | {"rules": others | caps}

    def _own_caps(self) -> dict[str, int | None]:
        """The caps that differ from the ruleset's, and those that were the table's own and are untouched."""
        inherited = caps_of(self.versions[self.cleaned_data["preset"]].rules.settings)
        kept = self.table.overrides.keys() - self.changed_data
        caps = {key: self.cleaned_data[key] for key in CAPS}
        return {key: value for key, value in caps.items() if value != inherited[key] or key in kept}
