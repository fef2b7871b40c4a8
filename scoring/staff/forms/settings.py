"""A form field for each setting, shared by a ruleset's form and a table's."""

import json
from dataclasses import asdict
from typing import NamedTuple

from django import forms

from scoring.engine.settings import CAPS, RANGES, Settings
from scoring.rulesets.presets import source_stacks
from scoring.rulesets.words import COUNTED_IN_FAN, SETTINGS, caps_line, setting_value


class Stack(NamedTuple):
    """A one-tap choice of caps."""

    label: str
    caps_json: str


def stacks() -> list[Stack]:
    return [Stack(caps_line(stack), json.dumps(caps_of(stack))) for stack in source_stacks()]


def caps_of(settings: Settings) -> dict[str, int | None]:
    return {key: value for key, value in asdict(settings).items() if key in CAPS}


def setting_field(key: str) -> forms.Field:
    label, help_text, words = SETTINGS[key]
    is_optional = None in words
    if isinstance(getattr(Settings(), key), bool):
        return forms.BooleanField(label=label, help_text=help_text, required=False)
    if key not in RANGES:
        choices = [(str(value), text) for value, text in words.items()]
        return forms.ChoiceField(label=label, help_text=help_text, choices=choices, widget=forms.RadioSelect)
    least, most = RANGES[key]
    if key in COUNTED_IN_FAN:
        values = [None] * is_optional + list(range(least, most + 1))
        return forms.TypedChoiceField(
            label=label,
            help_text=help_text,
            choices=[("" if value is None else value, setting_value(key, value)) for value in values],
            coerce=int,
            empty_value=None,
            required=not is_optional,
        )
    return forms.IntegerField(
        label=label, help_text=help_text, min_value=least, max_value=most, required=not is_optional
    )
