"""Copying, importing and reviewing rulesets."""

from typing import Any

from django import forms
from django.db.models import QuerySet
from django.utils.translation import gettext_lazy as _

from parlour.core.errors import Refusal
from scoring.rulesets.drafts import Draft
from scoring.rulesets.files import MAX_FILE_BYTES, read_ruleset
from scoring.rulesets.selectors import current_versions
from scoring.tables.models import Table
from scoring.tables.selectors import tables_in_use

from .items import NamedForm


def _tables_field(tables: QuerySet[Table], *, required: bool) -> forms.Field:
    return forms.ModelMultipleChoiceField(
        tables,
        label=_("Play by these rules at"),
        required=required,
        help_text=_(
            "A table with its own stack and limit keeps them. A match already begun keeps its rules."
        ),
        widget=forms.CheckboxSelectMultiple,
    )


class CopyForm(NamedForm):
    tables = _tables_field(tables_in_use(), required=False)


class TablesForm(forms.Form):
    def __init__(self, data: Any, *, tables: QuerySet[Table]) -> None:
        super().__init__(data)
        self.fields["tables"] = _tables_field(tables, required=True)


def _import_targets() -> list[tuple[str, Any]]:
    own = current_versions().filter(ruleset__is_preset=False)
    next_version = _("The next version of “%(name)s”")
    return [("", _("A new ruleset")), *((v.ruleset.key, next_version % {"name": v}) for v in own)]


class ImportForm(forms.Form):
    file = forms.FileField(label=_("Ruleset file"), widget=forms.FileInput({"accept": ".toml,.txt"}))
    into = forms.ChoiceField(label=_("Import it as"), choices=_import_targets, required=False)

    def clean_file(self) -> Draft:
        try:
            return read_ruleset(self.cleaned_data["file"].read(MAX_FILE_BYTES + 1))
        except Refusal as refusal:
            raise forms.ValidationError(refusal.detail) from refusal


class ReviewForm(forms.Form):
    """Carries unsaved rules from page to page, as a ruleset file, with the version that they began from."""

    draft = forms.CharField(strip=False, widget=forms.HiddenInput)
    version = forms.IntegerField(min_value=1, widget=forms.HiddenInput)
