from random import Random

import pytest
from openskill.models import BradleyTerryFull

from scoring.leagues.models import RatingRun
from scoring.leagues.ratings import rebuild


def test_ratings_are_openskills_in_order_of_play_however_results_arrive(secretary):
    random, model = Random(3), BradleyTerryFull()
    expected = {name: model.rating() for name in "ABCDEF"}
    history = []
    for day in range(1, 13):
        nets = {
            name: random.randrange(4) for name in random.sample(sorted(expected), random.choice([3, 4, 5]))
        }
        history.append((f"2020-03-{day:02}", nets))
        places = [1 + sum(other > net for other in nets.values()) for net in nets.values()]
        rated = model.rate([[expected[name]] for name in nets], ranks=places)
        expected |= {name: rating for name, (rating,) in zip(nets, rated, strict=True)}
    for day, nets in random.sample(history, len(history)):
        secretary.paper(None, day, **nets)
        secretary.ratings()
    assert secretary.ratings("mu") == {name: rating.mu for name, rating in expected.items()}
    assert secretary.ratings() == {name: round(1000 + 20 * each.ordinal()) for name, each in expected.items()}


def test_a_match_added_at_the_end_is_the_only_one_rated(secretary, monkeypatch):
    for day in ("2020-03-06", "2020-03-13"):
        secretary.paper(None, day, A=1, B=0)
    secretary.ratings()
    rated, rate_match = [], rebuild.rate_match
    monkeypatch.setattr(rebuild, "rate_match", lambda *given: rated.append(rate_match(*given)))
    secretary.paper(None, "2020-03-20", A=0, B=1)
    resumed = secretary.ratings("mu"), secretary.statistics("A")["rating_curve"]
    assert len(rated) == 1

    RatingRun.objects.all().delete()
    rebuild.rebuild_ratings(lambda done, total: None)
    assert (secretary.ratings("mu"), secretary.statistics("A")["rating_curve"]) == resumed


def test_a_rebuild_cut_short_is_never_seen_and_the_next_clears_it_away(secretary, staff, monkeypatch):
    def crash(run):
        raise KeyboardInterrupt

    secretary.paper(None, A=1, B=0)
    secretary.ratings()
    before = staff.read("ratings/")
    secretary.paper(None, A=0, C=1)
    with monkeypatch.context() as patch:
        patch.setattr(rebuild, "_publish", crash)
        with pytest.raises(KeyboardInterrupt):
            rebuild.rebuild_ratings(lambda done, total: None)
    assert staff.read("ratings/") == before
    assert set(secretary.ratings()) == {"A", "B", "C"}
    assert RatingRun.objects.count() == 1


def test_a_match_ended_before_any_deal_rates_nobody(secretary, tablet, match):
    tablet.write(match, "finish")
    assert secretary.ratings() == {}
