"""Fills an empty club with players and results. A benchmark runs it through `parlour shell`."""

from datetime import timedelta
from random import Random

from parlour.club.selectors import club_day
from parlour.members.models import Account, Player
from scoring.leagues.ratings.rebuild import rebuild_ratings
from scoring.leagues.results.batches import PastMatch, add_to_batch, open_batch, publish_batch
from scoring.leagues.seasons.services import add_league, add_season

NIGHTS = 200
MATCHES_A_WRITE = 1000


def build_club(players, results):
    """Returns the one season, which holds every result. The owner is one of the players."""
    people = Player.objects.bulk_create(Player(name=f"Member {number}") for number in range(players))
    season = add_season(league=add_league(name="Fridays"), name="All time", rank_points=[4, 2, 1, 0])
    batch, random, today = open_batch(season_id=season.pk), Random(results), club_day()

    def past_match(number):
        nets = [(player.pk, random.randrange(-3000, 3000, 20)) for player in random.sample(people, 4)]
        return PastMatch(today - timedelta(NIGHTS - number * NIGHTS // results), number, "", nets)

    for first in range(0, results, MATCHES_A_WRITE):
        add_to_batch(
            batch=batch, matches=map(past_match, range(first, min(first + MATCHES_A_WRITE, results)))
        )
    Account.objects.update(player=people[0])
    publish_batch(batch=batch)
    rebuild_ratings(lambda done, total: None)
    return season
