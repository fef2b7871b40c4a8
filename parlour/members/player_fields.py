"""Form fields in which staff type players' names. Unlike a list of choices, they stay small in a big club.

Their initial and cleaned values are players' ids. `members/player-field.js` suggests names as they are typed.
"""

from collections.abc import Mapping
from functools import cached_property
from typing import Any
from uuid import UUID

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext as _

from .typed_names import SEPARATORS, TypedNames

MAX_TEXT_LENGTH = 200
ALTERNATIVES_SHOWN = 5
MISTAKES_SHOWN = 10
_VERBATIM = {"autocomplete": "off", "autocapitalize": "none", "autocorrect": "off", "spellcheck": "false"}


class _NameInput(forms.TextInput):
    template_name = "members/name_input.html"


class _Lines(forms.Widget):
    def value_from_datadict(self, data: Mapping[str, Any], files: Any, name: str) -> Any:
        """Takes several values as lines, since `SharedEditForm` puts a stored list back that way."""
        return (
            "\n".join(data.getlist(name)) if isinstance(data, QueryDict) and name in data else data.get(name)
        )


class _NameLines(_Lines, forms.Textarea):
    template_name = "members/name_lines.html"


class _HiddenLines(_Lines, forms.HiddenInput):
    pass


class _TypedNameField(forms.Field):
    @cached_property
    def _names(self) -> TypedNames:
        return TypedNames.now()

    def has_changed(self, initial: Any, data: Any) -> bool:
        try:
            return bool(self.to_python(initial) != self.to_python(data))
        except forms.ValidationError:
            return True

    def _text(self, value: object) -> str:
        """Turns an id into a name, and leaves other text as it was typed."""
        person = self._names.with_id(value)
        return self._names.text_of(person) if person else str(value)

    def _player_id(self, text: str) -> UUID:
        text = text[:MAX_TEXT_LENGTH]
        found = self._names.find(text)
        if len(found) == 1:
            return found[0].pk
        others = (found or self._names.search(text))[:ALTERNATIVES_SHOWN]
        if found:
            message = _("More than one player is called “%(name)s”. Type one of these: %(others)s.")
        elif others:
            message = _("No player is called “%(name)s”. These names are close: %(others)s.")
        else:
            message = _(
                "No player is called “%(name)s”. Check the spelling, or add them under Players first."
            )
        raise forms.ValidationError(
            message % {"name": text, "others": ", ".join(map(self._names.text_of, others))}
        )


class PlayerField(_TypedNameField):
    """One player. It cleans to their id, or to None if it is empty."""

    widget = _NameInput(_VERBATIM | {"maxlength": MAX_TEXT_LENGTH, "enterkeyhint": "next"})

    def prepare_value(self, value: Any) -> str:
        return self._text(value) if value else ""

    def to_python(self, value: Any) -> UUID | None:
        text = str(value or "").strip()
        return self._player_id(text) if text else None


class PlayersField(_TypedNameField):
    """Any number of players up to `max_players`, one on each line. It cleans to a list of their ids."""

    widget = _NameLines(_VERBATIM | {"rows": 6})
    hidden_widget = _HiddenLines

    def __init__(self, *, max_players: int, **options: Any) -> None:
        super().__init__(required=False, **options)
        self.max_players = max_players

    def prepare_value(self, value: Any) -> str:
        return "".join(f"{self._text(line)}\n" for line in _lines(value))

    def to_python(self, value: Any) -> list[UUID]:
        names = [name for line in _lines(value)[: self.max_players + 1] for name in self._names_on(line)]
        if len(names) > self.max_players:
            raise forms.ValidationError(_("List at most %(most)d players.") % {"most": self.max_players})
        ids, errors = set(), []
        for name in names:
            try:
                ids.add(self._player_id(name))
            except forms.ValidationError as error:
                errors.append(error)
            if len(errors) == MISTAKES_SHOWN:
                break
        if errors:
            raise forms.ValidationError(errors)
        return sorted(ids)

    def _names_on(self, line: str) -> list[str]:
        """Splits a pasted “Amy, Bob”, unless the whole line is someone's name, as “Kim, Mina” may be."""
        parts = SEPARATORS.split(line)
        return [line] if len(parts) == 1 or self._names.find(line) else _lines(parts)


def _lines(value: Any) -> list[str]:
    lines = value.splitlines() if isinstance(value, str) else map(str, value or ())
    return [line.strip() for line in lines if line.strip()]
