"""Why the engine refused a deal or a set of rules, as a sentence in the active language."""

from collections.abc import Mapping

from django.utils.text import Truncator, capfirst
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from scoring.core.errors import RefusalError
from scoring.core.seats import Seat
from scoring.engine.deal import Outcome
from scoring.engine.items import Item
from scoring.engine.patterns.notation import Part

from .names import item_name, outcome_name, seat_name, tile_name
from .patterns import part_in_words

MAX_QUOTED_CHARACTERS = 60

SENTENCES = {
    # The deal
    "role_missing": _("A %(outcome)s needs its %(role)s."),
    "role_unexpected": _("A %(outcome)s has no %(role)s."),
    "hands_without_win": _("No hands are scored in a %(outcome)s."),
    "discarder_is_winner": _("The winner cannot also be the discarder."),
    "liable_is_winner": _("The winner cannot also be the liable seat."),
    "mixed_forms": _("A hand given as “%(form)s” cannot have “%(other)s” too."),
    "hand_too_large": _("A hand can have at most %(points)s points and %(fan)s fan."),
    "below_min_fan": _("A win needs at least %(least)s fan here, and this hand has %(fan)s."),
    "limit_on_loser": _("%(seat)s did not win, and only the winner can declare the limit."),
    "no_limit": _("These rules have no limit. Count the hand instead."),
    "no_such_seat": _("%(seat)s is not in play at a table of %(count)s."),
    "hands_not_counted": _("These rules count no hands. Type the payments, or enter a draw."),
    "net_missing": _("A typed deal needs its gains and losses."),
    "net_not_zero": _("Gains and losses must add up to 0, and these add up to %(sum)s."),
    "only_when_typed": _("Only a typed deal has “%(name)s”. Leave it out of a %(outcome)s."),
    # Items
    "unknown_item": _("These rules have no item “%(key)s”."),
    "automatic_item": _("“%(item)s” is added automatically. Leave it out."),
    "item_count": _("A hand can hold at most %(most)s of “%(item)s”."),
    "winner_item_on_loser": _("“%(item)s” is for the winner only, and %(seat)s did not win."),
    "item_contradicts_seat": _("%(seat)s cannot have “%(item)s”."),
    "item_contradicts_outcome": _("“%(item)s” is not possible on a %(outcome)s."),
    "item_contradicts_discarder": _("“%(item)s” is not possible on a discard by %(seat)s."),
    "item_contradicts_tiles": _("“%(item)s” is not possible with these tiles."),
    "items_exclude": _("One hand cannot have both “%(item)s” and “%(other)s”."),
    "too_many_sets": _("That makes %(count)s pungs and kongs, and a hand holds at most %(most)s."),
    "too_many_pairs": _("That is more pairs than fit beside the rest of this hand."),
    "too_many_dragons": _("There are only three kinds of dragon, for sets and pairs together."),
    "fishing_on_winner": _("%(seat)s won, and only a loser can be one tile short."),
    "not_an_extra": _("“%(item)s” is read from the tiles. Leave it out of the extras."),
    # Tiles
    "tile_notation": _("Cannot read “%(text)s” as tiles. Write digits, then m, p, s or z, as in 123m55z."),
    "no_such_tile": _("There is no tile “%(text)s”. Suits run from 1 to 9, and honours from 1z to 7z."),
    "no_such_flower": _("Flowers and seasons are numbered 1 to 4."),
    "not_a_meld": _("“%(text)s” is no chow, pung or kong."),
    "winning_tile_needed": _("Give the one tile on which %(seat)s won."),
    "winning_tile_on_loser": _("%(seat)s did not win, and so has no winning tile."),
    "winner_tile_count": _("%(seat)s needs %(needed)s tiles besides the winning tile, and has %(count)s."),
    "loser_tile_count": _(
        "%(seat)s has %(count)s tiles, and can hold at most %(most)s. A dead hand scores 0."
    ),
    "incomplete_hand": _("%(seat)s's tiles do not make four melds and a pair."),
    "hand_is_off": _("“%(item)s” is not a win under these rules."),
    "too_many_copies": _("%(copies)s %(tile)s: %(holders)s."),
    "flower_twice": _("There is only one %(tile)s, but it was entered more often: %(holders)s."),
    # Rules
    "out_of_range": _("Must be from %(least)s to %(most)s."),
    "half_limit_not_below_limit": _(
        "Half the limit must come at fewer fan than the limit's %(fan)s, not at %(half)s."
    ),
    "min_fan_out_of_reach": _("No hand can reach %(least)s fan under these rules. The most is %(most)s."),
    "score_needs_winner": _("Losers can earn “%(item)s” too, so it cannot have a fixed score."),
    "fishing_needs_tiles": _("Tiles cannot show “%(item)s”, so it cannot have a fishing score."),
    "replaces_itself": _("“%(item)s” would replace itself, directly or through another item."),
    # Patterns
    "pattern_not_a_table": _("A pattern lists its conditions in braces, as { key = value }."),
    "pattern_not_a_list": _("Must be a list in square brackets, of at most %(most)s entries."),
    "pattern_not_a_line": _("Each entry must be text in quotes, of 1 to %(most)s characters."),
    "pattern_unknown_word": _("There is no “%(text)s” here. Choose from: %(known)s."),
    "pattern_unknown_tiles": _("Cannot read “%(text)s” as tiles. Examples: 258p, 6789*, *A, x+1A, dragon."),
    "pattern_inexact_tiles": _("“%(text)s” does not spell out its tiles. Examples: 1123A, 19m, 1234z."),
    "pattern_unknown_flowers": _("Cannot read “%(text)s” as flowers. Examples: 1234f, 2t, own_flower."),
    "pattern_unknown_group": _(
        "Cannot read “%(text)s” as a group here. Examples: chow 123A, closed pung dragon, pair honour."
    ),
    "pattern_beside_shape": _("A special shape cannot be combined with “%(text)s”."),
    "pattern_tile_count": _("That makes %(count)s tiles, and exactly %(needed)s are needed."),
    "pattern_too_many_groups": _(
        "A hand has four melds and a pair, or seven pairs. This asks for melds: %(melds)s, pairs: %(pairs)s."
    ),
    "pattern_too_many_singles": _(
        "A special shape can have at most %(most)s different choices of single tile."
    ),
    "pattern_too_loose": _(
        "This special shape would be slow to check. Besides exact tiles, it can have at most %(most)s parts."
    ),
    "pattern_too_many_letters": _(
        "This pattern would be slow to check. With three numbers that vary, it cannot name the seat's or "
        "the round's wind."
    ),
    "pattern_empty": _("This pattern has no condition, so every winner would earn it."),
    "pattern_no_such_group": _("No tiles can make this group: %(group)s."),
    "pattern_rules_out_group": _("The pattern's other conditions rule out this group: %(group)s."),
    "pattern_cannot_be_met": _(
        "No winning hand was found that meets all these conditions with at most four of each tile."
    ),
    "pattern_needs_winner": _(
        "“%(item)s” depends on the whole hand or the win, so only the winner can earn it."
    ),
    "pattern_counts_once": _("“%(item)s” asks for more than one group or flower, so it can count only once."),
}
_ROLES = {
    "winner": pgettext_lazy("role", "winner"),
    "discarder": pgettext_lazy("role", "discarder"),
    "offender": pgettext_lazy("role", "offender"),
    "liable": pgettext_lazy("role", "liable seat"),
}
_COPIES = {
    1: pgettext_lazy("tiles", "one"),
    2: pgettext_lazy("tiles", "two"),
    3: pgettext_lazy("tiles", "three"),
    4: pgettext_lazy("tiles", "four"),
    5: pgettext_lazy("tiles", "five"),
    6: pgettext_lazy("tiles", "six"),
    7: pgettext_lazy("tiles", "seven"),
    8: pgettext_lazy("tiles", "eight"),
}


def describe(error: RefusalError) -> str:
    """Plain text, which may quote what was entered: escape it like any user's text."""
    words = {name: _in_words(name, fact) for name, fact in error.facts.items()}
    return str(capfirst(SENTENCES[error.code] % words))


def _in_words(name: str, fact: object) -> str:
    match name, fact:
        case _, Item() as item:
            return item_name(item)
        case _, Part() as part:
            return part_in_words(part)
        case _, Seat() as seat:
            return seat_name(seat)
        case _, Outcome() as outcome:
            return outcome_name(outcome)
        case "role", str(role):
            return str(_ROLES[role])
        case "tile", str(notation):
            return tile_name(notation)
        case "copies", int(copies):
            return _copies(copies)
        case "holders", Mapping() as holders:
            return _holders(holders)
        case _, int(number):
            return f"{number:,}"
    return ", ".join(fact) if isinstance(fact, list) else Truncator(str(fact)).chars(MAX_QUOTED_CHARACTERS)


def _copies(copies: int) -> str:
    return str(_COPIES.get(copies, copies))


def _holders(holders: Mapping[Seat, int]) -> str:
    """Says who holds the copies, such as "two in South's hand, three in West's"."""
    first, *rest = ({"copies": _copies(copies), "seat": seat_name(seat)} for seat, copies in holders.items())
    others = (gettext("%(copies)s in %(seat)s's") % holder for holder in rest)
    return ", ".join([gettext("%(copies)s in %(seat)s's hand") % first, *others])
