from random import Random

import pytest
from django.db import transaction
from openskill.models import BradleyTerryFull

from scoring.leagues.models import Rating, RatingRun
from scoring.leagues.ratings import rebuild
from tests.conftest import WORKED_DEAL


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
    def crash(*given):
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


def test_a_change_to_the_latest_night_reads_only_that_night(secretary, tablet, match, monkeypatch):
    secretary.paper(None, "2020-03-06", A=1, B=0)
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    secretary.ratings()
    read, history = [], rebuild._history
    monkeypatch.setattr(rebuild, "_history", lambda since: read.append(history(since)) or read[-1])
    tablet.write(tablet.read(f"matches/{match['id']}/"), "resume")
    assert set(secretary.ratings()) == {"A", "B"}
    tablet.write(tablet.read(f"matches/{match['id']}/"), "finish")
    assert len(secretary.ratings()) == 6
    rebuild.rebuild_ratings(lambda done, total: None)
    assert [len(matches) for matches in read] == [0, 1]


def test_resumed_ratings_are_those_of_a_fresh_start(secretary):
    def published():
        return list(Rating.objects.order_by("player").values("player", "mu", "sigma", "curve", "settled"))

    random = Random(5)
    for day in (2, 2, 2, 3, 3, 1, 3, 5, 5, 4, 5, 6):
        secretary.paper(
            None, f"2020-03-{day:02}", **{n: random.randrange(4) for n in random.sample("ABCDE", 3)}
        )
        secretary.ratings()
        resumed = published()
        with transaction.atomic():
            RatingRun.objects.all().delete()
            rebuild.rebuild_ratings(lambda done, total: None)
            assert published() == resumed
            transaction.set_rollback(True)


def test_a_change_made_during_a_rebuild_is_left_for_the_next(secretary):
    secretary.paper(None, "2020-03-13", A=1, B=0)
    rebuild.rebuild_ratings(lambda done, total: secretary.paper(None, "2020-03-06", C=1, D=0))
    assert Rating.objects.count() == 2
    assert set(secretary.ratings()) == set("ABCD")
