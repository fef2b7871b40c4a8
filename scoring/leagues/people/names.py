"""Finds names that may be one person's. It only points them out: staff decide."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable

from parlour.members.models import Player

SHORTEST_WITH_A_SLIP = 4
_HONORIFIC = re.compile(r"(?<=[가-힣]{2}) ?[님씨]$")
_KOREAN_FULL_NAME = re.compile(r"[가-힣]{3}")
_HAN_NAME = re.compile(r"[\u3400-\u9fff]{2,}")


def name_key(name: str) -> str:
    """Returns a key that ignores case, width, accents, spaces, punctuation and a polite ending."""
    return "".join(_words(name)) or name


class NameIndex:
    """Indexes each name under a few variants, so that a search never compares it with every other name."""

    def __init__(self, players: Iterable[Player]) -> None:
        self._filed: dict[str, list[Player]] = defaultdict(list)
        for player in players:
            for form in _forms(player.name) | _filed_as_given_name(player.name):
                self._filed[form].append(player)

    def near(self, name: str) -> list[Player]:
        """Returns the players whose name is this one or one typo away from it, the closest first."""
        key = name_key(name)
        forms = _forms(name) | {f"given:{key}"} | ({key[1:]} if _KOREAN_FULL_NAME.fullmatch(key) else set())
        found = {player for form in forms for player in self._filed.get(form, ())}
        return sorted(found, key=lambda player: (name_key(player.name) != key, player.label, player.pk))


def _words(name: str) -> list[str]:
    spoken = _HONORIFIC.sub("", unicodedata.normalize("NFKC", name).casefold())
    plain = re.sub(r"[\u0300-\u036f]", "", unicodedata.normalize("NFD", spoken))
    return re.findall(r"[^\W_]+", unicodedata.normalize("NFC", plain))


def _filed_as_given_name(name: str) -> set[str]:
    """민수 is near 김민수 and 박민수, which are not near each other."""
    key = name_key(name)
    return {f"given:{key[1:]}"} if _KOREAN_FULL_NAME.fullmatch(key) else set()


def _forms(name: str) -> set[str]:
    """Two names share a form if they differ in word order, or by one letter changed, added or swapped."""
    key = name_key(name)
    letters = unicodedata.normalize("NFD", key)  # A typo in Hangul changes one jamo.
    forms = {key, "".join(sorted(_words(name))) or key}
    forms |= {f"{letters[:at]}?{letters[at:]}" for at in range(len(letters) + 1)}
    if len(letters) >= SHORTEST_WITH_A_SLIP or _HAN_NAME.fullmatch(key):
        for at in range(len(letters)):
            forms.add(f"{letters[:at]}?{letters[at + 1 :]}")
            forms.add(f"{letters[:at]}[{''.join(sorted(letters[at : at + 2]))}]{letters[at + 2 :]}")
    return forms
