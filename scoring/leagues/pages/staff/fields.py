"""Form fields that several of the leagues' forms use."""

from typing import Any

from django import forms

from ...models.seasons import POINTS_DIGITS, POINTS_PLACES


def date_field(**options: Any) -> forms.DateField:
    return forms.DateField(widget=forms.DateInput({"type": "date"}, "%Y-%m-%d"), required=False, **options)


def points_field(**options: Any) -> forms.DecimalField:
    return forms.DecimalField(max_digits=POINTS_DIGITS, decimal_places=POINTS_PLACES, **options)
