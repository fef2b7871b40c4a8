import pytest

from parlour.members.models import Player
from scoring.leagues.seasons.services import add_league, add_season
from scoring.tables.services import add_table


@pytest.fixture
def club(db):
    """24 players' ids, and 6 tables'."""
    players = Player.objects.bulk_create(Player(name=f"Player {number}") for number in range(24))
    return [str(player.pk) for player in players], [str(add_table(name=f"T{n}").pk) for n in range(6)]


@pytest.fixture
def season(db):
    return add_season(league=add_league(name="Fridays"), name="Spring")
