"""A pattern in plain words, for people who never see its notation."""

from collections.abc import Iterator, Sequence

from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scoring.engine.patterns.notation import NAMED_TILES, Part, Pattern, Word
from scoring.engine.tiles.notation import HONOURS, NAMES

from .names import tile_name

_NAMED = {
    "any": _("any tile"),
    "suited": _("any number in any suit"),
    "minor": _("2 to 8 in any suit"),
    "terminal": _("ones and nines"),
    "major": _("ones, nines and honours"),
    "honour": _("honours"),
    "wind": _("winds"),
    "dragon": _("dragons"),
    "seat_wind": _("the seat's wind"),
    "round_wind": _("the round's wind"),
}
_NAME_OF = {tuple(kinds): name for name, kinds in NAMED_TILES.items()}
_FORMS = {
    "chow": pgettext_lazy("group", "chow"),
    "pung": pgettext_lazy("group", "pung"),
    "kong": pgettext_lazy("group", "kong"),
    "set": pgettext_lazy("group", "pung or kong"),
    "meld": pgettext_lazy("group", "chow, pung or kong"),
    "pair": pgettext_lazy("group", "pair"),
    "single": pgettext_lazy("group", "single tile"),
    "knit": pgettext_lazy("group", "one number across suits"),
}
_EXPOSURES = {"open": _("open %(group)s"), "closed": _("closed %(group)s")}
_SUITS = {"m": _("characters"), "p": _("dots"), "s": _("bamboo")}
# A letter is introduced where it first appears, and referred to after that.
_NEW_SUITS = (_("one suit"), _("a second suit"), _("a third suit"))
_KNOWN_SUITS = (_("the first suit"), _("the second suit"), _("the third suit"))
_NEW_NUMBERS = (_("some number"), _("a second number"), _("a third number"))
_KNOWN_NUMBERS = (_("the first number"), _("the second number"), _("the third number"))
_FACTS = {
    "concealed": _("Must be concealed."),
    "tsumo": _("Won by self-draw."),
    "ron": _("Won on a discard."),
    "east": _("Won by East."),
    "off_east": _("Won on East's discard."),
    "only_tile": _("No other tile would have won."),
    "no_copy": _("The hand held no copy of the winning tile."),
    "loose_tile": _("Won on the tile drawn after a kong."),
    "last_tile": _("Won on the last draw or the last discard."),
    "robbed_kong": _("Won by robbing a kong."),
}
_OWN_FLOWERS = {"own_flower": _("the seat's flower"), "own_season": _("the seat's season")}


def pattern_sentences(pattern: Pattern) -> list[str]:
    return list(_Speaker().sentences(pattern))


def part_in_words(part: Part) -> str:
    return _Speaker().part(part)


class _Speaker:
    def __init__(self) -> None:
        self.suits: list[str] = []
        self.steps: dict[str, int] = {}
        """Each number letter so far, with the step at which it was introduced."""

    def sentences(self, pattern: Pattern) -> Iterator[str]:
        if pattern.groups:
            yield gettext("Has %(parts)s.") % {"parts": self.parts(pattern.groups)}
        if pattern.shape:
            yield gettext("The whole hand is %(parts)s.") % {"parts": self.parts(pattern.shape)}
        if pattern.waiting:
            yield gettext("Waits with exactly %(tiles)s.") % {"tiles": self.part(pattern.waiting)}
        yield from self.conditions(pattern)

    def conditions(self, pattern: Pattern) -> Iterator[str]:
        if pattern.only:
            yield gettext("Uses only %(tiles)s.") % {"tiles": self.choice(pattern.only.words)}
        for choice in pattern.some:
            yield gettext("Has at least one tile of %(tiles)s.") % {"tiles": self.choice(choice.words)}
        if pattern.every_group:
            tiles = self.choice(pattern.every_group.words)
            yield gettext("Every group has a tile of %(tiles)s.") % {"tiles": tiles}
        for part in pattern.without:
            yield gettext("Has no %(group)s.") % {"group": self.part(part)}
        if pattern.won_on:
            yield gettext("The winning tile is one of %(tiles)s.") % {
                "tiles": self.choice(pattern.won_on.words)
            }
        if pattern.won_in:
            yield gettext("The winning tile completes a %(group)s.") % {"group": self.part(pattern.won_in)}
        yield from (str(_FACTS[fact]) for fact in pattern.when)
        if pattern.flowers:
            yield gettext("Has %(parts)s.") % {"parts": _either(list(map(_flowers, pattern.flowers)))}

    def parts(self, parts: Sequence[Part]) -> str:
        return " + ".join(map(self.part, parts))

    def part(self, part: Part) -> str:
        if part.form == "tiles":
            return " + ".join(self.word(word, is_exact=True) for word in part.words)
        group = str(_FORMS[part.form])
        if part.exposure:
            group = _EXPOSURES[part.exposure] % {"group": group}
        if part.form == "knit":
            group += f" ({', '.join(map(self.word, part.words))})"
        elif _NAME_OF.get(part.words[0].kinds) != "any":
            group += f" ({self.choice(part.words, is_chow=part.form == 'chow')})"
        if part.copies == 1:
            return group
        text = gettext("%(count)d different × %(group)s") if part.different else "%(count)d × %(group)s"
        return text % {"count": part.copies, "group": group}

    def choice(self, words: Sequence[Word], *, is_chow: bool = False) -> str:
        def said(word: Word) -> str:
            text = self.word(word)
            return gettext("from %(tile)s") % {"tile": text} if is_chow and word.number else text

        return _either(list(map(said, words)))

    def word(self, word: Word, *, is_exact: bool = False) -> str:
        name = None if word.suit or word.number or is_exact else word.wind or _NAME_OF.get(word.kinds)
        if name:
            return str(_NAMED[name])
        names = [NAMES[tile] for tile in word.kinds]
        if word.kinds[0] in HONOURS:
            honours = list(map(tile_name, names))
            return ", ".join(honours) if is_exact else _either(honours)
        digits = "".join(name[0] for name in names if name[1] == names[0][1])
        numbers = self.number(word) if word.number else digits if is_exact else _digits(digits)
        is_any_suit = names[0][1] != names[-1][1]
        suit = self.suit(word.suit) if word.suit else _("any suit") if is_any_suit else _SUITS[names[0][1]]
        return gettext("%(numbers)s in %(suit)s") % {"numbers": numbers, "suit": suit}

    def suit(self, letter: str) -> str:
        if letter not in self.suits:
            self.suits.append(letter)
            return str(_NEW_SUITS[len(self.suits) - 1])
        return (
            gettext("the same suit") if len(self.suits) == 1 else str(_KNOWN_SUITS[self.suits.index(letter)])
        )

    def number(self, word: Word) -> str:
        if word.number not in self.steps:
            self.steps[word.number] = word.step
            return str(_NEW_NUMBERS[len(self.steps) - 1])
        known = (
            _KNOWN_NUMBERS[list(self.steps).index(word.number)] if len(self.steps) > 1 else _("that number")
        )
        gap = word.step - self.steps[word.number]
        return f"{known} {'+' if gap > 0 else '−'} {abs(gap)}" if gap else str(known)


def _digits(digits: str) -> str:
    ordered = "".join(sorted(set(digits)))
    if ordered == "123456789":
        return gettext("any number")
    if len(ordered) > 2 and ordered in "123456789":
        return gettext("%(low)s to %(high)s") % {"low": ordered[0], "high": ordered[-1]}
    return _either(list(ordered))


def _either(choices: Sequence[str]) -> str:
    *first, last = choices
    return gettext("%(these)s or %(that)s") % {"these": ", ".join(first), "that": last} if first else last


def _flowers(line: str) -> str:
    def named(word: str) -> list[str]:
        return (
            [str(_OWN_FLOWERS[word])]
            if word in _OWN_FLOWERS
            else [tile_name(n + word[-1]) for n in word[:-1]]
        )

    return " + ".join(name for word in line.split() for name in named(word))
