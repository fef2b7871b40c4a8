"""Finds players by the names that staff type into a form."""

import re
import unicodedata
from collections import defaultdict
from typing import Self
from uuid import UUID

from django.db.models import F

from .models import Player

TAG_LENGTH = 6
SEPARATORS = re.compile("[,;、，]")
_VOWEL_OR_FINAL = re.compile("[\u1160-\u11ff]")


class TypedNames:
    """Gives every person a text that means them alone. Namesakes get a tag, as in “Mina #3fa9c1”."""

    def __init__(self, players: list[Player]) -> None:
        by_id = {player.pk: player for player in players}
        self._by_id = {player.pk: by_id[player.merged_into_id or player.pk] for player in players}
        self._people = [player for player in players if not player.merged_into_id]
        self._by_label: dict[str, list[Player]] = defaultdict(list)
        for person in self._people:
            self._by_label[_key(person.label)].append(person)

    @classmethod
    def now(cls) -> Self:
        order = ("-is_listed", F("last_seated_at").desc(nulls_last=True), "name", "nickname", "id")
        return cls(list(Player.objects.order_by(*order)))

    def text_of(self, person: Player) -> str:
        return _tagged(person) if len(self._by_label[_key(person.label)]) > 1 else person.label

    def with_id(self, value: object) -> Player | None:
        """Returns the person whose id this is, or who was kept when that player was merged."""
        try:
            return self._by_id.get(UUID(str(value)))
        except ValueError:
            return None

    def find(self, text: str) -> list[Player]:
        """Returns everyone whom the whole text could mean. Part of a name is never taken for the name."""
        if person := self.with_id(text):
            return [person]
        key = _key(text)
        tagged = [
            each for each in self._by_label.get(key.rpartition("#")[0], ()) if _key(_tagged(each)) == key
        ]
        return self._by_label.get(key) or tagged or [each for each in self._people if _key(each.name) == key]

    def search(self, text: str) -> list[Player]:
        """Returns those whose names match a part that was typed, the likeliest first."""
        key = _key(text)
        found = [person for person in self._people if name_matches(self.text_of(person), text)]
        return sorted(found, key=lambda each: (_key(each.label) != key, not _key(each.label).startswith(key)))


def name_matches(name: str, search: str) -> bool:
    """Whether a name contains the search, or has it as Korean initials (ㄱㅁㅅ for 김민수)."""
    name, search = _key(name), _key(search)
    return search in name or search in _VOWEL_OR_FINAL.sub("", name)


def _tagged(person: Player) -> str:
    return f"{person.label} #{person.pk.hex[-TAG_LENGTH:]}"


def _key(text: str) -> str:
    """Ignores case, width and spaces. Hangul is split into letters, so that a half-typed syllable matches."""
    return "".join(unicodedata.normalize("NFKD", text).casefold().split())
