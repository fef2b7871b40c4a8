"""One-line explanations of the items whose names would not tell a newcomer what earns them."""

from django.utils.translation import gettext_lazy as _

from scoring.engine.catalogue import CATALOGUE
from scoring.engine.items import Item

from .patterns import pattern_sentences

_MEANINGS = {
    "own_flower": _("Numbered as your seat: East 1 to North 4"),
    "own_flower_pair": _("Both numbered as your seat"),
    "bouquet": _("All four flowers, or all four seasons"),
    "only_tile": _("No other tile would have won"),
    "pair_wait_minor": _("Won on the pair, of a tile from 2 to 8"),
    "pair_wait_major": _("Won on the pair, of a 1, 9 or honour"),
    "little_three_dragons": _("Two dragon sets and a dragon pair"),
    "big_three_dragons": _("A set of each dragon"),
    "little_four_winds": _("Three wind sets and a wind pair"),
    "big_four_winds": _("A set of each wind"),
    "three_closed_sets": _("Three closed pungs or kongs, or more"),
    "all_chows": _("Four chows, and a pair that scores nothing"),
    "all_pungs": _("Four pungs or kongs, and a pair"),
    "concealed_self_draw": _("Won by self-draw, with nothing claimed"),
    "concealed_ron": _("Nothing claimed but the winning tile"),
    "half_flush": _("One suit, with winds or dragons"),
    "full_flush": _("One suit only"),
    "all_majors": _("Only ones, nines, winds and dragons"),
    "loose_tile": _("Won on the tile drawn after a kong"),
    "last_tile": _("Won on the last draw or the last discard"),
    "robbed_kong": _("Won on a tile that another adds to a pung"),
    "original_call": _("Waiting ever since the first discard"),
    "all_minors": _("Only tiles from 2 to 8"),
    "pure_straight": _("Chows from 1 to 9 in one suit"),
    "seven_pairs": _("Seven different pairs"),
    "heavenly": _("East wins on the tiles as dealt"),
    "earthly": _("Won on East's first discard"),
    "thirteen_orphans": _("One of every major tile, and a second of any"),
    "nine_gates": _("Waiting with a concealed 1112345678999 in one suit"),
    "four_kongs": _("Four kongs and a pair"),
    "four_blessings": _("A set of each wind"),
    "three_scholars": _("A set of each dragon"),
    "all_honours": _("Only winds and dragons"),
    "all_terminals": _("Only ones and nines"),
    "four_closed_sets": _("Four closed pungs or kongs"),
    "all_green": _("Only green dragons and bamboo 2, 3, 4, 6, 8"),
    "concealed_full_flush": _("One suit only, by self-draw, with nothing claimed"),
    "plum_blossom": _("Won on a 5 of dots drawn after a kong"),
    "moon": _("Won on the last tile, a 1 of dots"),
    "carrying_pole": _("Won by robbing a kong of the 2 of bamboo"),
    "kong_on_kong": _("Won on the tile drawn after two kongs in a row"),
    "mixed_triple_chow": _("One chow in each suit, all with the same numbers"),
    "mixed_straight": _("Chows from 1 to 9, one in each suit"),
    "twin_chows": _("Two chows that are exactly alike"),
    "triple_pung": _("A set in each suit, all of the same number"),
    "three_step_pungs": _("Three sets in one suit, with numbers in a row"),
    "three_kongs": _("At least three kongs"),
    "outside_hand": _("A chow, and a 1, 9 or honour in every group"),
    "all_types": _("Each group of another type: three suits, wind, dragon"),
    "wriggling_snake": _("1 to 9 in one suit, a second 1, and the four winds"),
    "knitting": _("Seven numbers, each in the same two suits"),
    "triple_knitting": _("Four numbers in all three suits, and a fifth in two"),
    "all_pair_honours": _("Seven different pairs of ones, nines and honours"),
}


def item_meaning(item: Item) -> str:
    if item.is_built_in:
        return str(_MEANINGS.get(item.key, ""))
    return " ".join(pattern_sentences(item.pattern)) if item.pattern else ""


def extra_meanings() -> dict[str, str]:
    """Explains the items that tiles cannot show, by key. A player who enters tiles needs only these."""
    return {item.key: item_meaning(item) for item in CATALOGUE if item.extra}
