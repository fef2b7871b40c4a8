import csv
from io import BytesIO, StringIO

import pytest
from django.urls import reverse
from openpyxl import load_workbook

from parlour.members.models import Player
from scoring.leagues.models import League, Result
from scoring.leagues.people.anonymising import anonymise
from scoring.leagues.seasons.services import add_season, update_season
from scoring.leagues.wall import standings_boards
from tests.conftest import WORKED_DEAL
from tests.scoring.spreadsheets.examples import CSV, nets, read, results

AWKWARD = f"""\
Match,Date{",Player,Net score" * 5}
1,,=1+1,2100.25,@home,1899.75,007,2000,,,,
2,2025-05-02,Total,2500,'-,1500,"a;=b, ""c""\",2000,'#N/A,2000,''=x,2000
3,2025-05-02,2025-01-01,2000,East,2000,007,2010,+82,1990,,
"""


def download(caller, season, path):
    response = caller.get(f"seasons/{season.pk}/export/{path}/")
    assert response.status_code == 200
    return response.content


def rows(content):
    assert content.startswith(b"\xef\xbb\xbf")
    return list(csv.reader(StringIO(content.decode("utf-8-sig"))))


def test_standings(owner, season, run_import):
    run_import(CSV)
    assert rows(download(owner, season, "standings/csv"))[:3] == [
        ["Rank", "Player", "Matches", "Points", "Net score", "Firsts", "Qualified"],
        ["1", "한별", "3", "1580", "1580", "1", "Yes"],
        ["2", "서준", "2", "-20", "-20", "0", "Yes"],
    ]
    chat = download(owner, season, "chat").decode().splitlines()
    assert (chat[0], chat[3]) == ("Fridays · Spring", "1. 한별  +1,580 (played 3)")


@pytest.mark.parametrize("language", ["en", "ko"])
@pytest.mark.parametrize("kind", ["csv", "xlsx"])
def test_matches_import_again_unchanged(owner, season, run_import, kind, language):
    run_import(AWKWARD)
    assert {"=1+1", "-", "#N/A", "'=x", "007"} < set(nets(season))
    owner.client.credentials(HTTP_AUTHORIZATION=f"Token {owner.token}", HTTP_ACCEPT_LANGUAGE=language)
    exported = download(owner, season, f"matches/{kind}")
    assert results(read(exported)) == results(read(AWKWARD))
    run_import(exported)
    assert Result.objects.count() == 3


def test_a_name_is_never_a_formula(owner, season, run_import):
    run_import(AWKWARD)
    for report in ("standings", "matches"):
        cells = [cell for row in rows(download(owner, season, f"{report}/csv")) for cell in row]
        assert "'=1+1" in cells
        assert not [cell for cell in cells if cell.startswith(("=", "@", "+"))]
        tab = load_workbook(BytesIO(download(owner, season, f"{report}/xlsx"))).active
        assert {cell.data_type for row in tab for cell in row if cell.value == "=1+1"} == {"s"}


def test_played_matches_and_namesakes_survive_the_round_trip(owner, season, run_import, tablet, match):
    Player.objects.filter(name="Leo").update(name="Jun")
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    exported = download(owner, season, "matches/csv")
    assert "added: 0" in run_import(exported)[0]
    other = add_season(league=season.league, name="Copy")
    assert run_import(exported, into=other)[0] == "Matches added: 1. Already there: 0. New players: 0.\n"
    assert rows(download(owner, other, "standings/csv")) == rows(download(owner, season, "standings/csv"))


def test_deals(owner, season, tablet, match):
    tablet.write(tablet.play(match, WORKED_DEAL, {"outcome": "draw"}), "finish")
    _headings, first, second = rows(download(owner, season, "deals/csv"))
    assert first[2:7] == ["East 1", "0", "ron", "Jun", "Leo"]
    assert first[11:15] == ["Jun", "42", "2", "640"]
    assert second[2:8] == ["East 2", "0", "draw", "", "", "Jun"]


def test_strangers_get_only_a_public_leagues_standings(stranger, member, season):
    def status(caller, report):
        return caller.get(f"seasons/{season.pk}/export/{report}/").status_code

    assert status(stranger, "standings/csv") == status(stranger, "chat") == 401
    League.objects.update(is_public=True)
    assert status(stranger, "standings/xlsx") == status(member, "deals/xlsx") == 200
    assert status(stranger, "deals/csv") == 401
    assert status(member, "players/csv") == 404


def test_a_player_who_is_not_qualified_is_marked_everywhere(owner, season, run_import):
    run_import(CSV)
    update_season(season_id=season.pk, min_matches=3)
    chat = download(owner, season, "chat").decode().splitlines()[3:]
    assert [line.endswith(" · Not qualified") for line in chat] == [False, False, True, True, True]
    assert [row.note for row in next(standings_boards()).rows] == ["3 matches"] * 2 + ["Not qualified"] * 3
    picture = owner.browser.get(reverse("sheets:export", args=[season.pk])).context["picture"]
    assert picture["marks"] == [""] * 2 + ["Not qualified"] * 3
    for name, is_marked in (("한별", False), ("미소", True)):
        url = reverse("leagues:player-row", args=[season.pk, Player.objects.get(name=name).pk])
        assert ("Not qualified" in owner.browser.get(url).text) == is_marked


def test_a_downloads_name_holds_no_folder(owner, season, run_import):
    run_import(CSV)
    update_season(season_id=season.pk, name="../..\\2026/27: A")
    disposition = owner.get(f"seasons/{season.pk}/export/matches/csv/")["Content-Disposition"]
    assert disposition == 'attachment; filename="2026 27 A Matches.csv"'
    assert 'download="2026 27 A.png"' in owner.browser.get(reverse("sheets:export", args=[season.pk])).text


@pytest.mark.parametrize("leavers", [["Jun"], ["Mina", "Jun", "Hana", "Leo"]], ids=len)
def test_an_export_does_not_bring_back_someone_made_anonymous(
    owner, season, run_import, tablet, match, leavers
):
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    exported = download(owner, season, "matches/csv")
    for leaver in Player.objects.filter(name__in=leavers):
        anonymise(player_id=leaver.pk)
    assert run_import(exported)[0] == "Matches added: 0. Already there: 1. New players: 0.\n"
    assert not Player.objects.filter(name__in=leavers).exists()


def test_an_export_from_before_a_rename_warns(owner, season, run_import, tablet, match):
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    exported = download(owner, season, "matches/csv")
    Player.objects.filter(name="Jun").update(name="Junho")
    assert "Row 2: The season has a match with this date and these scores" in run_import(exported)[1]
