from itertools import count
from random import Random

from django.db import connection, transaction
from openskill.models import BradleyTerryFull

from scoring.leagues.changes import history_changed
from scoring.leagues.ratings.rebuild import rebuild_ratings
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


def matches_rated():
    """Brings the ratings up to date, and returns how many matches its progress report counted."""
    totals = [0]
    rebuild_ratings(lambda done, total: totals.append(total))
    return totals[-1]


def test_a_match_on_a_new_night_is_the_only_one_rated(secretary):
    for day in ("2020-03-06", "2020-03-13"):
        secretary.paper(None, day, A=1, B=0)
    assert matches_rated() == 2
    secretary.paper(None, "2020-03-20", A=0, B=1)
    assert matches_rated() == 1
    assert matches_rated() == 0
    assert secretary.ratings("matches") == {"A": 3, "B": 3}


def test_a_change_to_the_latest_night_rates_only_that_night(secretary, tablet, match):
    secretary.paper(None, "2020-03-06", A=1, B=0)
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    assert matches_rated() == 2
    tablet.write(tablet.read(f"matches/{match['id']}/"), "resume")
    assert matches_rated() == 0
    assert set(secretary.ratings()) == {"A", "B"}
    tablet.write(tablet.read(f"matches/{match['id']}/"), "finish")
    assert matches_rated() == 1
    assert len(secretary.ratings()) == 6


def test_ratings_kept_up_match_by_match_equal_those_of_the_whole_history(secretary, staff):
    def published():
        matches_rated()
        return staff.read("ratings/"), secretary.statistics("A")["rating_curve"]

    random = Random(5)
    for played, day in enumerate((2, 2, 2, 3, 3, 1, 3, 5, 5, 4, 5, 6), start=1):
        nets = {name: random.randrange(4) for name in random.sample("ABCDE", 3)}
        secretary.paper(None, f"2020-03-{day:02}", **nets)
        kept_up = published()
        with transaction.atomic():
            history_changed()
            assert matches_rated() == played
            assert published() == kept_up
            transaction.set_rollback(True)


def test_a_crash_at_any_query_leaves_whole_ratings_and_the_next_run_recovers(secretary, staff):
    def crashes_at(number):
        queries = count()

        def crash(execute, sql, *rest):
            if "SAVEPOINT" not in sql and next(queries) == number:
                raise KeyboardInterrupt
            return execute(sql, *rest)

        try:
            with connection.execute_wrapper(crash):
                matches_rated()
        except KeyboardInterrupt:
            return True
        return False

    secretary.paper(None, A=1, B=0)
    secretary.ratings()
    secretary.paper(None, A=0, C=1)
    seen = set()
    for number in count():
        with transaction.atomic():
            if not crashes_at(number):
                break
            seen.add(tuple(sorted(row["matches"] for row in staff.read("ratings/")["results"])))
            assert secretary.ratings("matches") == {"A": 2, "B": 1, "C": 1}
            transaction.set_rollback(True)
    assert seen == {(1, 1), (1, 1, 2)}


def test_a_match_ended_before_any_deal_rates_nobody(secretary, tablet, match):
    tablet.write(match, "finish")
    assert secretary.ratings() == {}


def test_a_change_made_during_a_rebuild_is_left_for_the_next(secretary, staff):
    secretary.paper(None, "2020-03-13", A=1, B=0)
    rebuild_ratings(lambda done, total: secretary.paper(None, "2020-03-06", C=1, D=0))
    assert len(staff.read("ratings/")["results"]) == 2
    assert set(secretary.ratings()) == set("ABCD")
