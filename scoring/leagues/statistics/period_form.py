"""Reads `?season=&from=&to=`, for pages and routes alike."""

from datetime import date
from typing import Any

from django import forms
from django.core.validators import MaxValueValidator, MinValueValidator
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from parlour.core.errors import Refusal

from ..models import Season
from .periods import Period

# Dates near year 1 or 9999 would overflow when a night is turned into a span of time.
KNOWN_NIGHTS = [
    MinValueValidator(date(1970, 1, 1), _("Choose a date from 1970 on.")),
    MaxValueValidator(date(2999, 12, 31), _("Choose a date before the year 3000.")),
]


def _night_field(label: Any) -> forms.DateField:
    return forms.DateField(
        label=label,
        required=False,
        validators=KNOWN_NIGHTS,
        input_formats=["%Y-%m-%d"],
        widget=forms.DateInput({"type": "date"}, format="%Y-%m-%d"),
        error_messages={"invalid": _("That is no date. Write it like 2026-12-25.")},
    )


class DatesForm(forms.Form):
    def __init__(self, *args: Any, **options: Any) -> None:
        super().__init__(*args, **options)
        # `from` is a keyword, so it cannot be declared as an attribute.
        self.fields["from"] = _night_field(pgettext_lazy("period", "From"))
        self.fields["to"] = _night_field(pgettext_lazy("period", "To"))

    def clean(self) -> None:
        first, last = self.cleaned_data.get("from"), self.cleaned_data.get("to")
        if first and last and first > last:
            self.add_error("to", _("The period ends before it begins. Choose a later end."))

    def period(self) -> Period:
        """Refuses bad input. A page asks `is_valid` first, and shows the errors in the form."""
        if not self.is_valid():
            field, (message, *_others) = next(iter(self.errors.items()))
            raise Refusal(str(message), field=field)
        chosen = self.cleaned_data
        return Period(season=chosen.get("season"), first=chosen["from"], last=chosen["to"])


class PeriodForm(DatesForm):
    season = forms.ModelChoiceField(
        Season.objects.select_related("league"),
        label=_("Season"),
        required=False,
        empty_label=_("All matches"),
    )

    def clean(self) -> None:
        super().clean()
        # `error_messages` would not cover text that is no UUID.
        if self.errors.pop("season", None):
            self.add_error("season", _("There is no such season."))
