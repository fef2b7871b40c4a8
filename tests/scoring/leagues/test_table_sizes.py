"""What matches of other sizes, and typed ones, come to in a league."""

import csv

import pytest

from parlour.members.models import Player
from scoring.tables.services import add_table
from tests.conftest import tsumo

FINE = {"outcome": "manual", "net": {"E": -500, "S": 500}}


@pytest.fixture
def five(players):
    return [*players, Player.objects.create(name="Eun")]


def test_five_players_each_have_a_standing_a_rating_and_the_deals_that_they_sat_in(
    secretary, tablet, table, five
):
    season = secretary.season(ranks_by="rank_points", other_rank_points=[[5, 3, 2, 1, 0]])
    asked = ",".join(str(player.pk) for player in five)
    assert [each["id"] for each in tablet.read(f"seasons/admitting/?players={asked}")["results"]] == [season]

    # Eun waits, wins as North while Mina waits, and sits through a fine while Jun waits.
    tablet.write(tablet.play(tablet.start(table, five), tsumo("S"), tsumo("N", 20), FINE), "finish")

    assert secretary.column(season, "net") == {"Leo": 470, "Eun": 80, "Jun": 0, "Mina": -20, "Hana": -530}
    assert secretary.column(season) == {"Leo": 5, "Eun": 3, "Jun": 2, "Mina": 1, "Hana": 0}
    assert list(secretary.ratings()) == ["Leo", "Eun", "Jun", "Mina", "Hana"]
    figures = {name: secretary.statistics(name) for name in ("Eun", "Jun", "Leo")}
    assert {name: each["deals"] for name, each in figures.items()} == {"Eun": 2, "Jun": 2, "Leo": 3}
    assert {name: each["win_rate"] for name, each in figures.items()} == {"Eun": 1, "Jun": 0.5, "Leo": 0}


def test_a_plain_match_counts_but_gives_no_rates(secretary, season, owner, players):
    match = owner.start(add_table(name="Pad", preset="plain"), players)
    owner.write(owner.play(match, {"outcome": "draw"}, FINE), "finish")

    assert secretary.column(season) == {"Jun": 4, "Hana": 1.5, "Leo": 1.5, "Mina": 0}
    assert secretary.statistics("Jun")["win_rate"] is None


def test_final_totals_alone_count_in_a_season_that_asks_for_deals(secretary, tablet, table, players):
    season = secretary.season(min_deals=4)
    tablet.write(tablet.start(table, players[:2]), "finish", totals=[2500, 1500])

    assert secretary.column(season) == {"Mina": 500, "Jun": -500}


@pytest.mark.parametrize("count", [3, 5])
def test_an_export_of_deals_names_only_those_who_sat(season, staff, tablet, table, five, count):
    tablet.write(tablet.play(tablet.start(table, five[:count]), tsumo("S"), FINE), "finish")

    text = staff.get(f"seasons/{season}/export/deals/csv/").content.decode("utf-8-sig")

    typed = list(csv.DictReader(text.splitlines()))[1]
    assert [typed[key] for key in ("East", "East Fan", "East Net score")] == ["Jun", "", "-500"]
    assert typed["North"] == {3: None, 5: "Eun"}[count]
