"""Deals and rules that are refused: each with its code, its field and its English sentence."""

from scoring.core.seats import seats_for
from scoring.engine.deal import Deal
from scoring.engine.patterns.examples import check_pattern
from scoring.engine.patterns.notation import Pattern
from scoring.engine.rules import SHANGHAI, check_playable
from scoring.engine.scored_deal import score_deal
from tests.scoring.engine.notation import items, read, ron, score, tiles, totals, tsumo, with_house_item

WIN = "123m456p789s 23s 99p +4s"
KONG = "123m456p789s (2222s) 9p +9p"
HOUSE = with_house_item("charm", fan=20, max_count=2, rules=with_house_item("bonus", fan=1, winner_only=True))


def deal(document, **settings):
    return lambda: score(document, HOUSE.overridden(settings))


def pattern(**conditions):
    return lambda: check_pattern(Pattern.from_document(conditions))


def three(document):
    return lambda: score_deal(Deal.from_document(document), SHANGHAI, seats=seats_for(3))


def typed(**net):
    return {"outcome": "manual", "net": net}


def south(hand, **settings):
    return deal(tsumo("S", S=hand), **settings)


def loser(hand):
    return deal(tsumo("E", S=hand))


def hand(text, **settings):
    return lambda: read(text, HOUSE.overridden(settings))


def rules(**settings):
    return lambda: check_playable(SHANGHAI.overridden(settings))


# fmt: off
DEALS = [
    (deal({"outcome": "tsumo"}), "role_missing", "winner", "A tsumo needs its winner."),
    (deal({"outcome": "ron", "winner": "S"}), "role_missing", "discarder", "A ron needs its discarder."),
    (deal({"outcome": "false_win"}), "role_missing", "offender", "A false win needs its offender."),
    (deal(tsumo("S") | {"discarder": "N"}), "role_unexpected", "discarder", "A tsumo has no discarder."),
    (deal({"outcome": "draw", "liable": "N"}), "role_unexpected", "liable", "A draw has no liable seat."),
    (deal({"outcome": "draw", "hands": {"S": {}}}), "hands_without_win", "hands", "scored in a draw"),
    (deal(ron("S", "S")), "discarder_is_winner", "discarder", "cannot also be the discarder"),
    (deal(tsumo("S") | {"liable": "S"}), "liable_is_winner", "liable", "cannot also be the liable seat"),
    (south(items() | {"fan": 1}), "mixed_forms", "hands.S.fan", "as “items” cannot have “fan”"),
    (south(tiles(WIN) | {"points": 1}), "mixed_forms", "hands.S.points", "as “tiles” cannot have “points”"),
    (south(tiles(WIN) | {"limit": True}), "mixed_forms", "hands.S.tiles", "as “limit” cannot have “tiles”"),
    (south(totals(10**9)), "out_of_range", "hands.S.points", "from 0 to 999"),
    (south(totals(10, -1)), "out_of_range", "hands.S.fan", "from 0 to 20"),
    (south(items(charm=2)), "hand_too_large", "hands.S", "at most 9,999 points and 25 fan"),
    (south(totals(10, 1), min_fan=2), "below_min_fan", "hands.S", "at least 2 fan here, and this hand has 1"),
    (hand(WIN, min_fan=3), "below_min_fan", "hands.S", "at least 3 fan here, and this hand has 2"),
    (loser({"limit": True}), "limit_on_loser", "hands.S.limit", "South did not win"),
    (south({"limit": True}, limit=None), "no_limit", "hands.S.limit", "have no limit"),
    (three(ron("S", "N")), "no_such_seat", "discarder", "North is not in play at a table of 3"),
    (three(tsumo("S", N=totals(4))), "no_such_seat", "hands.N", "North is not in play"),
    (three(typed(E=5, N=-5)), "no_such_seat", "net.N", "North is not in play"),
    (deal(tsumo("S"), counts_hands=False), "hands_not_counted", "outcome", "Type the payments"),
    (deal({"outcome": "manual"}), "net_missing", "net", "needs its gains and losses"),
    (deal(typed(E=-8000, S=7000)), "net_not_zero", "net", "these add up to -1,000"),
    (deal(typed(E=-(10**7), S=10**7)), "out_of_range", "net.E", "from -9,999,999 to 9,999,999"),
    (deal(typed() | {"winner": "S"}), "role_unexpected", "winner", "A typed deal has no winner"),
    (deal({"outcome": "draw", "net": {}}), "only_when_typed", "net", "Leave it out of a draw"),
    (deal(tsumo("S") | {"dealer_stays": True}), "only_when_typed", "dealer_stays", "has “dealer_stays”"),
]
ITEMS = [
    (south(items(riichi=1)), "unknown_item", "hands.S.items.riichi", "no item “riichi”"),
    (south(items(win=1)), "automatic_item", "hands.S.items.win", "“Win” is added automatically"),
    (south(items(self_draw=1)), "automatic_item", "hands.S.items.self_draw", "“Self-draw”"),
    (south(items(flower=9)), "item_count", "hands.S.items.flower", "at most 8 of “Flower or season”"),
    (south(items(flower=-1)), "item_count", "hands.S.items.flower", "at most 8"),
    (loser(items(all_pungs=1)), "winner_item_on_loser", "hands.S.items.all_pungs", "South did not win"),
    (south(items(heavenly=1)), "item_contradicts_seat", "hands.S.items.heavenly", "South cannot have"),
    (south(items(robbed_kong=1)), "item_contradicts_outcome", "hands.S.items.robbed_kong", "on a tsumo"),
    (south(items(half_flush=1, full_flush=1)), "items_exclude", "hands.S.items",
        "both “Half flush” and “Full flush”"),
    (south(items(open_pung_minor=3, closed_kong_major=2)), "too_many_sets", "hands.S.items", "makes 5 pungs"),
    (south(items(dragon_set=3, seat_wind_set=1, round_wind_set=1)), "too_many_sets", "hands.S.items", "5"),
    (loser(items(dragon_set=2, dragon_pair=2)), "too_many_dragons", "hands.S.items", "three kinds of dragon"),
    (loser(items(open_pung_minor=4, dragon_pair=1)), "too_many_pairs", "hands.S.items", "more pairs"),
    (south(items(open_pung_minor=1, dragon_pair=2)), "too_many_pairs", "hands.S.items", "more pairs"),
]
EXTRAS = [
    (hand(text), code, "hands.S.tiles.extras", words) for text, code, words in [
        (f"{WIN} riichi", "unknown_item", "no item “riichi”"),
        (f"{WIN} all_chows", "not_an_extra", "“All chows” is read from the tiles"),
        (f"{WIN} last_tile last_tile", "item_count", "at most 1 of “Last tile”"),
        ("111m last_tile", "winner_item_on_loser", "“Last tile” is for the winner only"),
        ("111m bonus", "winner_item_on_loser", "“bonus” is for the winner only"),
        (f"{WIN} heavenly", "item_contradicts_seat", "South cannot have “Heavenly hand”"),
        (f"{WIN} earthly", "item_contradicts_outcome", "“Earthly hand” is not possible on a tsumo"),
        (f"{KONG} loose_tile ron:N", "item_contradicts_outcome", "“Loose tile” is not possible on a ron"),
        (f"{WIN} earthly ron:W", "item_contradicts_discarder", "on a discard by West"),
        (f"{WIN} earthly last_tile ron:E", "items_exclude", "both “Earthly hand” and “Last tile”"),
        (f"{WIN} loose_tile", "item_contradicts_tiles", "“Loose tile” is not possible with these tiles"),
        (f"{KONG} kong_on_kong", "item_contradicts_tiles", "“Kong on kong”"),
        (f"{KONG} earthly ron:E", "item_contradicts_tiles", "“Earthly hand”"),
        ("[123m] 456p789s 23s 99p +4s earthly ron:E", "item_contradicts_tiles", "“Earthly hand”"),
        ("123m456p456s 23s 99p +4s robbed_kong ron:N", "item_contradicts_tiles", "“Robbed kong”"),
    ]
]
TILES = [
    (hand("123"), "tile_notation", "hands.S.tiles.concealed", "Cannot read “123” as tiles"),
    (hand("[12x3m]"), "tile_notation", "hands.S.tiles.melds.0.tiles", "“12x3m”"),
    (hand("123m8z"), "no_such_tile", "hands.S.tiles.concealed", "no tile “8z”"),
    (hand("+0p"), "no_such_tile", "hands.S.tiles.winning", "no tile “0p”"),
    (hand("5f"), "no_such_flower", "hands.S.tiles.flowers", "numbered 1 to 4"),
    (hand("0t"), "no_such_flower", "hands.S.tiles.seasons", "numbered 1 to 4"),
    *((hand(f"[111m] [{meld}]"), "not_a_meld", "hands.S.tiles.melds.1.tiles", f"“{meld}” is no chow")
        for meld in ("124m", "123z", "89m1p", "55p", "1234s", "55555p", "")),
    (south(tiles("123m456p789s23s99p")), "winning_tile_needed", "hands.S.tiles.winning", "which South won"),
    (hand("123m456p789s2s99p +34s"), "winning_tile_needed", "hands.S.tiles.winning", "the one tile"),
    (south({"fishing": "knitting"}), "fishing_on_winner", "hands.S.fishing", "South won"),
    (loser(tiles(WIN)), "winning_tile_on_loser", "hands.S.tiles.winning", "South did not win"),
    (hand(f"{WIN} 1z"), "winner_tile_count", "hands.S.tiles",
        "13 tiles besides the winning tile, and has 14"),
    (hand("123m456p789s (2222s) +9p"), "winner_tile_count", "hands.S.tiles", "needs 14 tiles"),
    (hand("123m456p789s234s99p"), "loser_tile_count", "hands.S.tiles", "14 tiles, and can hold at most 13"),
    (hand("123m456p789s23s99p +5s"), "incomplete_hand", "hands.S.tiles", "four melds and a pair"),
    (hand("123m456p789s12z99p +3z"), "incomplete_hand", "hands.S.tiles", "four melds and a pair"),
    (hand("1111m2255p88s33z7z +7z", values={"seven_pairs": {"fan": 2}}), "incomplete_hand", "hands.S.tiles",
        "four melds and a pair"),
    (hand("1133m2255p88s33z7z +7z"), "hand_is_off", "hands.S.tiles", "“Seven pairs” is not a win"),
    (hand("19m19p19s1234567z +7z", values={"thirteen_orphans": {"fan": 0}}), "hand_is_off", "hands.S.tiles",
        "“Thirteen orphans” is not a win"),
    (deal(tsumo("E", W=tiles("[333p]"), S=tiles("33p"))), "too_many_copies", "hands.W.tiles",
        "Five 3-dots: two in South's hand, three in West's."),
    (hand("123m456p789s (7777z) 7z +7z"), "too_many_copies", "hands.S.tiles",
        "Six red dragons: six in South's hand."),
    (deal(ron("S", "N", S=tiles(WIN), N=tiles("[4444s]"))), "too_many_copies", "hands.N.tiles",
        "Five 4-bamboos: one in South's hand, four in North's."),
    (deal(tsumo("E", S=tiles("2t"), N=tiles("2f 2t"))), "flower_twice", "hands.N.tiles", "only one season 2"),
    (hand("11f"), "flower_twice", "hands.S.tiles", "two in South's hand"),
]
RULES = [
    (rules(limit=0), "out_of_range", "limit", "from 1 to 1,000,000"),
    (rules(rounds=5), "out_of_range", "rounds", "from 1 to 4"),
    (rules(values={"win": {"points": -1}}), "out_of_range", "values.win.points", "from 0 to 999"),
    (rules(values={"riichi": {"fan": 1}}), "unknown_item", "values.riichi", "no item “riichi”"),
    (rules(half_limit_fan=5), "half_limit_not_below_limit", "half_limit_fan", "than the limit's 5"),
    (rules(min_fan=19), "min_fan_out_of_reach", "min_fan", "reach 19 fan under these rules. The most is 18"),
    (rules(values={"dragon_set": {"score": 500}}), "score_needs_winner", "values.dragon_set.score",
        "cannot have a fixed score"),
    (rules(values={"last_tile": {"fishing": 200}}), "fishing_needs_tiles", "values.last_tile.fishing",
        "Tiles cannot show “Last tile”"),
    (rules(values={"moon": {"replaces": ("win",)}, "win": {"replaces": ("moon",)}}), "replaces_itself",
        "values.win.replaces", "would replace itself"),
    (lambda: with_house_item("x", pattern={"only": "major"}, winner_only=False), "pattern_needs_winner",
        "values.x.winner_only", "only the winner can earn it"),
    (lambda: with_house_item("x", pattern={"groups": ["2 chow"]}, max_count=2), "pattern_counts_once",
        "values.x.max_count", "only once"),
    (lambda: Pattern.from_document("chow"), "pattern_not_a_table", "pattern", "in braces"),
    (pattern(), "pattern_empty", "pattern", "every winner would earn it"),
    (pattern(group=["chow"]), "pattern_unknown_word", "pattern.group", "Choose from: groups, shape"),
    (pattern(shows="riichi"), "pattern_unknown_word", "pattern.shows", "no “riichi” here"),
    (pattern(groups=["single"]), "pattern_unknown_word", "pattern.groups", "no “single” here"),
    (pattern(groups="chow"), "pattern_not_a_list", "pattern.groups", "square brackets"),
    (pattern(some=["wind"] * 9), "pattern_not_a_list", "pattern.some", "at most 8"),
    (pattern(only="1m " * 21), "pattern_not_a_line", "pattern.only", "1 to 60 characters"),
    (pattern(groups=[["chow"]]), "pattern_not_a_line", "pattern.groups", "text in quotes"),
    (pattern(only="8z"), "pattern_unknown_tiles", "pattern.only", "“8z” as tiles"),
    (pattern(groups=["set x+9A"]), "pattern_unknown_tiles", "pattern.groups", "“x+9A” as tiles"),
    (pattern(shape=["tiles 123*"]), "pattern_inexact_tiles", "pattern.shape", "does not spell out"),
    (pattern(flowers=["5f"]), "pattern_unknown_flowers", "pattern.flowers", "as flowers"),
    (pattern(groups=["open pair"]), "pattern_unknown_group", "pattern.groups", "“open pair” as a group"),
    (pattern(shape=["7 knit *A"]), "pattern_unknown_group", "pattern.shape", "as a group"),
    (pattern(shape=["7 pair"], groups=["pair"]), "pattern_beside_shape", "pattern.shape", "with “groups”"),
    (pattern(shape=["6 pair"]), "pattern_tile_count", "pattern.shape", "12 tiles, and exactly 14"),
    (pattern(groups=["3 chow", "2 set"]), "pattern_too_many_groups", "pattern.groups", "melds: 5"),
    (pattern(shape=["5 pair", *["single"] * 4]), "pattern_too_many_singles", "pattern.shape", "at most 3"),
    (pattern(shape=["4 knit *A *B", "pair", "pair", "pair"]), "pattern_too_loose", "pattern.shape",
        "at most 3 parts"),
    (pattern(groups=["set xA", "set yA", "set wA", "pair seat_wind"]), "pattern_too_many_letters", "pattern",
        "three numbers"),
    (pattern(groups=["chow dragon"]), "pattern_no_such_group", "pattern", "this group: one chow of dragons"),
    (pattern(groups=["set wind"], only="minor"), "pattern_rules_out_group", "pattern", "rule out"),
    (pattern(groups=["2 set 5m"]), "pattern_cannot_be_met", "pattern", "at most four of each tile"),
    (pattern(when=["tsumo", "ron"]), "pattern_cannot_be_met", "pattern", "No winning hand"),
    (pattern(shape=["tiles 11111m", "3 chow"]), "pattern_cannot_be_met", "pattern", "No winning hand"),
]
# fmt: on

ILLEGAL_DEALS = [*DEALS, *ITEMS, *EXTRAS, *TILES]
