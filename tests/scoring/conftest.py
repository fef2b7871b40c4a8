import pytest

from tests.conftest import WORKED_DEAL, sign_up
from tests.scoring.leagues.secretary import Secretary


@pytest.fixture
def staff(db):
    return sign_up("secretary", roles=["leagues"])


@pytest.fixture
def secretary(staff):
    return Secretary(staff)


@pytest.fixture
def season(secretary, players):
    """Open, and ranked by 4, 2, 1, 0."""
    return secretary.season(rank_points=[4, 2, 1, 0])


@pytest.fixture
def finished(season, tablet, table, players):
    """The worked deal and no more: Jun +640, Hana +16, Mina 0, Leo −656."""
    return tablet.write(tablet.play(tablet.start(table, players), WORKED_DEAL), "finish")
