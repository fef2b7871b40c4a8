from tests.conftest import WORKED_DEAL, tsumo
from tests.scoring.leagues.secretary import player_id

DRAW = {"outcome": "draw"}


def won_with(seat, **items):
    return {"outcome": "tsumo", "winner": seat, "hands": {seat: {"items": items}}}


def test_rates_follow_the_deals(secretary, tablet, match):
    # Jun wins from Leo, takes the deal, and keeps it through a self-draw and a draw.
    tablet.write(tablet.play(match, WORKED_DEAL, tsumo("E"), DRAW, DRAW), "finish")
    jun, leo = secretary.statistics("Jun"), secretary.statistics("Leo")
    figures = ("deals", "win_rate", "self_draw_rate", "deal_in_rate", "dealer_run", "places")
    assert [jun[figure] for figure in figures] == [4, 0.5, 0.5, 0, 3, [1, 0, 0, 0]]
    assert [leo[figure] for figure in figures] == [4, 0, None, 0.25, 0, [0, 0, 0, 1]]
    assert [(hand["score"], hand["fan"]) for hand in jun["best_hands"]] == [(160, 2), (10, 0)]


def test_head_to_head_counts_who_finished_ahead(secretary):
    for nets in ({"A": 2, "B": 1, "C": 3}, {"A": 2, "B": 1}, {"A": 0, "B": 0}, {"B": 5, "C": 0}):
        secretary.paper(None, **nets)
    rivals = secretary.statistics("A")["head_to_head"]
    found = [(each["opponent"]["name"], each["ahead"], each["level"], each["behind"]) for each in rivals]
    assert found == [("B", 2, 1, 0), ("C", 0, 0, 1)]


def test_someone_who_never_played_has_no_figures(secretary):
    statistics = secretary.statistics("New")
    assert [statistics[key] for key in ("matches", "rating", "win_rate", "average_place")] == [0, *[None] * 3]


def test_club_records(staff, tablet, match):
    deals = won_with("E", all_pungs=1), won_with("E", all_pungs=1), won_with("S", full_flush=1)
    tablet.write(tablet.play(match, *deals), "finish")
    records = staff.read("records/")
    assert records["best_hands"][0]["player"]["id"] == player_id("Jun")
    assert [(run["player"]["name"], run["deals"]) for run in records["dealer_runs"]] == [("Mina", 3)]
    assert [(yaku["key"], yaku["times"]) for yaku in records["rarest_yaku"]] == [
        ("full_flush", 1),
        ("all_pungs", 2),
    ]
    in_korean = staff.get("records/", headers={"Accept-Language": "ko"}).json()
    assert in_korean["best_hands"][0]["yaku"] == ["청일색"]


def test_places_are_counted_for_each_size_of_table(secretary):
    for nets in ({"A": 1, "B": 2, "C": 3}, {"A": 3, "B": 2, "C": 1}, {"A": 1, "B": 2}):
        secretary.paper(None, **nets)
    assert secretary.statistics("A")["places_by_size"] == [
        {"size": 2, "times": [0, 1], "average": 2},
        {"size": 3, "times": [1, 0, 1], "average": 2},
    ]
