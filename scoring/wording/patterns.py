"""A pattern in plain words, for people who never see its notation.

Groups of one form are said together where they can be: "three chows of 123, 456 and 789 in one suit".
"""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import groupby, pairwise

from django.utils.translation import gettext, pgettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from scoring.engine.patterns.notation import LOOSE, NAMED_TILES, Part, Pattern, Word
from scoring.engine.tiles.notation import HONOURS, NAMES

from .names import tile_name

Join = Callable[[Sequence[str]], str]

# Each of these is a pair: the words for one, and for several.
_NAMED = {
    "any": (_("any tile"), _("any tiles")),
    "suited": (_("a numbered tile"), _("numbered tiles")),
    "minor": (_("a tile from 2 to 8"), _("tiles from 2 to 8")),
    "terminal": (_("a 1 or a 9"), _("ones and nines")),
    "major": (_("a 1, a 9 or an honour"), _("ones, nines or honours")),
    "honour": (_("any honour"), _("honours")),
    "wind": (_("any wind"), _("winds")),
    "dragon": (_("any dragon"), _("dragons")),
    "seat_wind": (_("the seat's wind"),) * 2,
    "round_wind": (_("the round's wind"),) * 2,
}
_FORMS = {
    "chow": (pgettext_lazy("group", "chow"), pgettext_lazy("group", "chows")),
    "pung": (pgettext_lazy("group", "pung"), pgettext_lazy("group", "pungs")),
    "kong": (pgettext_lazy("group", "kong"), pgettext_lazy("group", "kongs")),
    "set": (pgettext_lazy("group", "pung or kong"), pgettext_lazy("group", "pungs or kongs")),
    "meld": (pgettext_lazy("group", "meld"), pgettext_lazy("group", "melds")),
    "pair": (pgettext_lazy("group", "pair"), pgettext_lazy("group", "pairs")),
    "single": (pgettext_lazy("group", "single tile"), pgettext_lazy("group", "single tiles")),
    "knit": (pgettext_lazy("group", "number"), pgettext_lazy("group", "numbers")),
}
_NAME_OF = {tuple(kinds): name for name, kinds in NAMED_TILES.items()}
_ONE_HONOUR = (
    _("an east wind"),
    _("a south wind"),
    _("a west wind"),
    _("a north wind"),
    _("a white dragon"),
    _("a green dragon"),
    _("a red dragon"),
)
_ONE_OF_EACH: dict[str | None, StrOrPromise] = {
    "honour": _("one of each honour"),
    "wind": _("one of each wind"),
    "dragon": _("one of each dragon"),
}
_COUNTS = (
    pgettext_lazy("groups", "one"),
    pgettext_lazy("groups", "two"),
    pgettext_lazy("groups", "three"),
    pgettext_lazy("groups", "four"),
    pgettext_lazy("groups", "five"),
    pgettext_lazy("groups", "six"),
    pgettext_lazy("groups", "seven"),
)
_EXPOSURES = {"open": _("open %(group)s"), "closed": _("closed %(group)s")}
_SUITS = {"m": _("characters"), "p": _("dots"), "s": _("bamboo")}
_EVERY_DIGIT = "123456789"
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
    return list(_Speaker(pattern.words).sentences(pattern))


def part_in_words(part: Part) -> str:
    return _Speaker(part.words).part(part)


class _Speaker:
    def __init__(self, words: Iterable[Word]) -> None:
        self.uses = Counter(letter for word in words for letter in (word.suit, word.number) if letter)
        self.suits: list[str] = []
        self.steps: dict[str, int] = {}
        """Each number letter so far, with the step at which it was introduced."""

    def sentences(self, pattern: Pattern) -> Iterator[str]:
        if pattern.groups:
            yield gettext("Has %(groups)s.") % {"groups": self.parts(pattern.groups)}
        if pattern.shape:
            yield gettext("The whole hand is %(groups)s.") % {"groups": self.parts(pattern.shape)}
        if pattern.waiting:
            yield gettext("Waits with exactly %(tiles)s.") % {"tiles": self.part(pattern.waiting)}
        yield from self.conditions(pattern)

    def conditions(self, pattern: Pattern) -> Iterator[str]:
        if pattern.only:
            yield gettext("Uses only %(tiles)s.") % {"tiles": self.several(pattern.only.words, _all)}
        for choice in pattern.some:
            yield gettext("Contains %(tile)s.") % {"tile": self.one(choice.words)}
        if pattern.every_group:
            yield gettext("Every group contains %(tile)s.") % {"tile": self.one(pattern.every_group.words)}
        for part in pattern.without:
            yield gettext("Has no %(groups)s.") % {"groups": self.described([part], _noun(part, 2))}
        if pattern.won_on:
            yield gettext("Won on %(tile)s.") % {"tile": self.one(pattern.won_on.words)}
        if part_won := pattern.won_in:
            group = self.described([part_won], _noun(part_won, 1))
            yield gettext("The winning tile completes the %(group)s.") % {"group": group}
        yield from (str(_FACTS[fact]) for fact in pattern.when)
        if pattern.flowers:
            yield gettext("Has %(flowers)s.") % {"flowers": _either(list(map(_flowers, pattern.flowers)))}

    def parts(self, parts: Sequence[Part]) -> str:
        phrases = []
        for _key, alike in groupby(parts, key=_likeness):
            run = list(alike)
            if len(run) > 1 and self.go_together(run):
                phrases.append(self.described(run, _counted(run[0], len(run))))
            elif len(run) > 2 and all(map(_is_of_one_honour, run)):
                tiles = self.several([part.words[0] for part in run], _all)
                text = gettext("%(group)s each of %(tiles)s")
                phrases.append(text % {"group": _counted(run[0], 1), "tiles": tiles})
            else:
                phrases += [phrase for part in run for phrase in self.phrases(part)]
        return _all(phrases)

    def go_together(self, run: Sequence[Part]) -> bool:
        """Whether one phrase can say their numbers, and another their suits."""
        if any(part.copies > 1 or not _is_numbered(part) for part in run):
            return False
        words = [part.words[0] for part in run]
        numbers, suits = {(_digits_of(w), w.step) for w in words}, {w.suit or _suit_of(w) for w in words}
        if letter := words[0].number:
            can_say_numbers = self.uses[letter] == len(words)
        else:
            size = 3 if run[0].form == "chow" else 1
            can_say_numbers = len(numbers) == 1 or all(len(digits) == size for digits, _step in numbers)
        are_new = all(word.suit and self.uses[word.suit] == 1 for word in words)
        are_named = len(suits) == len(words) and suits <= _SUITS.keys() and len(numbers) == 1
        return can_say_numbers and (len(suits) == 1 or are_new or are_named)

    def part(self, part: Part) -> str:
        return _all(self.phrases(part))

    def phrases(self, part: Part) -> list[str]:
        if part.form == "tiles":
            return [phrase for word in part.words for phrase in self.exactly(word)]
        if part.form == "single" and part.copies == 1:
            return [self.one(part.words)]
        return [self.described([part], _counted(part, part.copies))]

    def described(self, run: Sequence[Part], groups: str) -> str:
        """Adds to the groups' name what their tiles must be."""
        part, words = run[0], [word for part in run for word in part.words]
        if part.form == "knit":
            tiles = _all([self.tiles(word, _either) for word in words])
            return gettext("%(groups)s, each across %(tiles)s") % {"groups": groups, "tiles": tiles}
        if _name_of(words[0]) == "any" or (part.form == "chow" and _name_of(words[0]) == "suited"):
            return groups
        is_linked = words[0].number and self.uses[words[0].number] > len(run)
        if _is_numbered(part) and not is_linked:
            return self.numbered(words, groups, count=len(run) * part.copies, is_chow=part.form == "chow")
        is_start = part.form == "chow" and words[0].number
        text = gettext("%(groups)s starting at %(tiles)s") if is_start else gettext("%(groups)s of %(tiles)s")
        return text % {"groups": groups, "tiles": self.several(words, _either)}

    def numbered(self, words: Sequence[Word], groups: str, *, count: int, is_chow: bool) -> str:
        digits = list(map(_digits_of, words))
        digits = digits[:1] if len(set(digits)) == 1 else digits
        if digits != [_EVERY_DIGIT]:
            numbers = _all(
                [each if is_chow and len(each) == 3 else _digits(each, _either) for each in digits]
            )
            groups = gettext("%(groups)s of %(tiles)s") % {"groups": groups, "tiles": numbers}
        suits = list(dict.fromkeys(word.suit or _suit_of(word) for word in words))
        is_free = count == 1 and words[0].suit and sum(map(self.uses.__getitem__, "ABC")) == 1
        if len(suits) > 1 and words[0].suit:
            suit = gettext("different suits")
        else:
            suit = gettext("any suit") if is_free else _all([self.suit(w) for w in words[: len(suits)]])
        groups = gettext("%(groups)s in %(suit)s") % {"groups": groups, "suit": suit}
        return (
            _in_steps(groups, sorted(word.step for word in words))
            if words[0].number and count > 1
            else groups
        )

    def exactly(self, word: Word) -> list[str]:
        if each := _ONE_OF_EACH.get(_name_of(word)):
            return [str(each)]
        if word.kinds[0] in HONOURS:
            return [str(_ONE_HONOUR[HONOURS.index(tile)]) for tile in word.kinds]
        return [self.in_suit(_digits_of(word), word)]

    def one(self, words: Sequence[Word]) -> str:
        """Any one tile that the words name."""

        def said(word: Word) -> list[str]:
            if name := _name_of(word):
                return [str(_NAMED[name][0])]
            if word.kinds[0] in HONOURS:
                return self.exactly(word)
            digits = _digits_of(word)
            if word.number or digits == _EVERY_DIGIT:
                return [self.in_suit(self.number(word) if word.number else gettext("any number"), word)]
            text = gettext("an %(number)s") if digits[0] == "8" else gettext("a %(number)s")
            return [self.in_suit(text % {"number": _digits(digits, _either)}, word)]

        return _either([phrase for word in words for phrase in said(word)])

    def several(self, words: Sequence[Word], join: Join) -> str:
        return join([self.tiles(word, join) for word in words])

    def tiles(self, word: Word, join: Join) -> str:
        if name := _name_of(word):
            return str(_NAMED[name][1])
        if word.kinds[0] in HONOURS:
            return join([tile_name(NAMES[tile]) for tile in word.kinds])
        if word.number:
            return self.in_suit(self.number(word), word)
        digits = _digits_of(word)
        return self.suit(word) if digits == _EVERY_DIGIT else self.in_suit(_digits(digits, join), word)

    def in_suit(self, numbers: str, word: Word) -> str:
        return gettext("%(numbers)s in %(suit)s") % {"numbers": numbers, "suit": self.suit(word)}

    def suit(self, word: Word) -> str:
        if not (letter := word.suit):
            return str(_SUITS.get(_suit_of(word), _("any suit")))
        if letter not in self.suits:
            self.suits.append(letter)
            return str(_NEW_SUITS[len(self.suits) - 1])
        is_only = len(self.suits) == 1
        return gettext("the same suit") if is_only else str(_KNOWN_SUITS[self.suits.index(letter)])

    def number(self, word: Word) -> str:
        if word.number not in self.steps:
            self.steps[word.number] = word.step
            return str(_NEW_NUMBERS[len(self.steps) - 1])
        known = (
            _KNOWN_NUMBERS[list(self.steps).index(word.number)] if len(self.steps) > 1 else _("that number")
        )
        gap = word.step - self.steps[word.number]
        return f"{known} {'+' if gap > 0 else '−'} {abs(gap)}" if gap else str(known)


def _name_of(word: Word) -> str | None:
    return None if word.suit or word.number else word.wind or _NAME_OF.get(word.kinds)


def _suit_of(word: Word) -> str:
    """Its one suit, or "*"."""
    first, last = NAMES[word.kinds[0]][1], NAMES[word.kinds[-1]][1]
    return first if first == last else "*"


def _digits_of(word: Word) -> str:
    names = [NAMES[tile] for tile in word.kinds]
    return "".join(name[0] for name in names if name[1] == names[0][1])


def _is_numbered(part: Part) -> bool:
    word, *others = part.words
    return not (others or part.form in ("tiles", "knit") or _name_of(word) or word.kinds[0] in HONOURS)


def _is_of_one_honour(part: Part) -> bool:
    return part.form not in LOOSE and part.copies == len(part.kinds) == 1 and min(part.kinds) in HONOURS


def _likeness(part: Part) -> tuple[object, ...]:
    return part.form, part.exposure, _is_numbered(part), part.words[0].number


def _noun(part: Part, count: int) -> str:
    noun = str(_FORMS[part.form][count > 1])
    return _EXPOSURES[part.exposure] % {"group": noun} if part.exposure else noun


def _counted(part: Part, count: int) -> str:
    noun = _noun(part, count)
    if part.different:
        noun = gettext("different %(groups)s") % {"groups": noun}
    how_many = (
        _COUNTS[count - 1] if count <= len(_COUNTS) else pgettext("groups", "%(count)d") % {"count": count}
    )
    return gettext("%(count)s %(groups)s") % {"count": how_many, "groups": noun}


def _in_steps(groups: str, steps: Sequence[int]) -> str:
    gaps = {high - low for low, high in pairwise(steps)}
    if gaps <= {0}:
        return gettext("%(groups)s, with the same numbers") % {"groups": groups}
    if len(gaps) == 1:
        return gettext("%(groups)s, stepping up by %(gap)d") % {"groups": groups, "gap": gaps.pop()}
    spaced = ", ".join(str(1 + step - steps[0]) for step in steps)
    return gettext("%(groups)s, with numbers spaced like %(numbers)s") % {"groups": groups, "numbers": spaced}


def _digits(digits: str, join: Join) -> str:
    ordered = "".join(sorted(set(digits)))
    if len(ordered) > 2 and ordered in _EVERY_DIGIT:
        return gettext("%(low)s to %(high)s") % {"low": ordered[0], "high": ordered[-1]}
    return join(list(ordered))


def _either(choices: Sequence[str]) -> str:
    *first, last = choices
    return gettext("%(these)s or %(that)s") % {"these": ", ".join(first), "that": last} if first else last


def _all(phrases: Sequence[str]) -> str:
    """Phrases that are lists themselves get a comma before the last."""
    *first, last = phrases
    is_nested = any("," in phrase or phrase.count(" ") > 3 for phrase in first)
    text = gettext("%(these)s, and %(that)s") if is_nested else gettext("%(these)s and %(that)s")
    return text % {"these": ", ".join(first), "that": last} if first else last


def _flowers(line: str) -> str:
    def named(word: str) -> list[str]:
        return (
            [str(_OWN_FLOWERS[word])]
            if word in _OWN_FLOWERS
            else [tile_name(n + word[-1]) for n in word[:-1]]
        )

    return _all([name for word in line.split() for name in named(word)])
