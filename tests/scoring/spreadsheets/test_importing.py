from datetime import timedelta

import pytest
from django.core.management import CommandError
from django.urls import reverse
from django.utils import timezone

from parlour.core.errors import Conflict
from parlour.jobs.runner import run_due
from parlour.members.models import Player
from parlour.members.players import listed_players
from scoring.leagues.models import Batch, Rating, Result
from scoring.leagues.seasons.services import add_season, close_season
from scoring.spreadsheets import services, tasks
from scoring.spreadsheets.importing import storing
from scoring.spreadsheets.models import Import, Status
from tests.conftest import WORKED_DEAL
from tests.scoring.spreadsheets.examples import CSV, NETS, nets, read

HEADER, FIRST, SECOND, THIRD = CSV.splitlines()


def lines(*rows):
    return "\n".join([HEADER, *rows])


def import_watched(season, progress):
    matches = read(CSV).matches
    return services.import_now(
        season_id=season.pk, file_name="a", matches=matches, answers={}, progress=progress
    )


@pytest.fixture
def one_at_a_time(monkeypatch):
    monkeypatch.setattr(storing, "MATCHES_A_TRANSACTION", 1)


def test_a_dry_run_prints_csv_and_stores_nothing(run_import):
    out, remarks = run_import(lines('never,"Lee, A",1.50,B,-1.5,C,0,D,-0', FIRST), "--dry-run", into=None)
    assert out.splitlines()[:6] == [
        *("match,date,player,score", '1,,"Lee, A",1.5', "1,,B,-1.5", "1,,C,0", "1,,D,0"),
        "2,2025-05-02,한별,1500",
    ]
    assert "Row 2: “never” is not a date" in remarks
    assert not Player.objects.exists()


def test_an_import_reaches_standings_and_ratings(run_import, season):
    assert run_import(CSV)[0] == "Matches added: 3. Already there: 0. New players: 5.\n"
    run_due()
    assert nets(season) == NETS
    assert listed_players().count() == Rating.objects.count() == 5


def test_the_same_file_again_adds_nothing_even_after_a_rename(run_import, season):
    run_import(CSV)
    Player.objects.filter(name="미소").update(name="Former member")
    assert run_import(CSV)[0] == "Matches added: 0. Already there: 3. New players: 0.\n"
    assert Result.objects.count() == 3


def test_a_grown_file_adds_only_its_new_rows_wherever_they_are(run_import):
    run_import(lines(FIRST, SECOND))
    out, _ = run_import(lines(THIRD, SECOND, SECOND, FIRST))
    assert out == "Matches added: 2. Already there: 2. New players: 0.\n"


def test_an_import_only_adds_to_a_season_that_has_matches(run_import, season, tablet, match):
    tablet.write(tablet.play(match, WORKED_DEAL), "finish")
    played = nets(season)
    assert played["Jun"] == 640
    run_import(CSV)
    assert nets(season) == played | NETS


def test_a_newest_first_file_is_stored_in_order_of_play(run_import):
    run_import(lines(THIRD, SECOND, FIRST))
    assert [result.scores.get(position=0).net for result in Result.objects.in_order_of_play()] == [
        1500,
        80,
        -500,
    ]


def test_surprises_are_pointed_out(run_import, season):
    run_import(CSV)
    assert "not in this file: 1." in run_import(CSV.replace("80,미소,-40", "90,미소,-50"))[1]
    later = add_season(league=season.league, name="Summer", starts=read(CSV).matches[2].day)
    remarks = run_import(CSV, into=later)[1]
    assert "all the same: 2." in remarks
    assert "rated twice: 3." in remarks


def test_names_find_their_players_and_near_ones_are_not_guessed(run_import, season):
    kept = Player.objects.create(name="Han Byeol")
    Player.objects.create(name="한 별", merged_into=kept)
    Player.objects.bulk_create([Player(name="RENÉE"), Player(name="서쥰")])
    assert "New players: 3." in run_import(CSV)[0]
    assert set(nets(season)) == {"Han Byeol", "RENÉE", "서준", "도윤", "미소"}


def test_a_name_that_fits_two_players_is_a_question(run_import, season):
    Player.objects.bulk_create([Player(name="미소", nickname="큰"), Player(name="미소", nickname="작은")])
    with pytest.raises(CommandError, match=r"“미소” could be any of: .*미소 \(큰\).*--player"):
        run_import(CSV)
    assert Player.objects.count() == 2
    run_import(CSV, "--player", "미소=미소 (작은)")
    assert nets(season)["미소 (작은)"] == -540


def test_two_names_for_one_player_in_a_match_are_refused(run_import):
    Player.objects.create(name="도윤")
    with pytest.raises(CommandError, match="Row 2: two of its names are the same player"):
        run_import(CSV, "--player", "한별=도윤")


def test_an_unclear_file_names_the_flag_that_settles_it(run_import):
    content = "date,A,B,C\n3/4/2026,2,-1,-1"
    with pytest.raises(CommandError, match=r"3/4/2026.*--date-order"):
        run_import(content)
    assert "1,2026-04-03,A,2" in run_import(content, "--dry-run", "--date-order", "dmy")[0]


def test_a_bad_last_row_stores_nothing(run_import):
    with pytest.raises(CommandError, match="Row 4, column I"):
        run_import(CSV.replace("한별,100", "한별,lots"))
    assert not Result.objects.exists()
    assert not Player.objects.exists()


def test_a_season_is_needed_and_must_be_open(run_import, season):
    with pytest.raises(CommandError, match=f"{season.pk}  Fridays · Spring"):
        run_import(CSV, into=None)
    close_season(season_id=season.pk)
    with pytest.raises(CommandError, match="is closed"):
        run_import(CSV)


def test_nothing_shows_until_all_is_stored(season, one_at_a_time):
    seen = []
    import_watched(
        season, lambda *_: seen.append((Result.objects.count(), nets(season), listed_players().count()))
    )
    assert seen == [(0, {}, 0), (1, {}, 0), (2, {}, 0)]
    assert nets(season) == NETS


def test_a_season_closed_halfway_gets_nothing(season, one_at_a_time):
    with pytest.raises(Conflict, match="is closed"):
        import_watched(season, lambda done, _: done == 2 and close_season(season_id=season.pk))
    run_due()
    assert not any(model.objects.exists() for model in (Result, Batch, Player, Import))


def test_an_import_that_is_overtaken_by_the_same_file_adds_nothing(run_import, season, one_at_a_time):
    plan = import_watched(season, lambda done, _: done == 1 and run_import(CSV))
    assert plan.matches_to_add == []
    assert nets(season) == NETS
    assert (Result.objects.count(), Player.objects.count()) == (3, 5)


def test_what_a_killed_command_staged_harms_nothing_and_is_cleared(run_import, season, one_at_a_time):
    record = Import.objects.create(season=season, file_name="a", status=Status.STORING)
    with pytest.raises(ZeroDivisionError):
        storing.store(record, read(CSV).matches, lambda done, _: 1 / (2 - done))
    assert "added: 3" in run_import(CSV)[0]
    Import.objects.update(changed_at=timezone.now() - timedelta(days=2))
    tasks.tidy.run(lambda *_: None)
    assert nets(season) == NETS
    assert (Result.objects.count(), Player.objects.count(), Import.objects.count()) == (3, 5, 1)


def test_taking_back_removes_its_matches_and_the_players_nobody_needs(run_import, season):
    run_import(lines(FIRST))
    first = Import.objects.get()
    run_import(CSV)
    run_due()
    services.take_back(import_id=Import.objects.exclude(pk=first.pk).get().pk)
    assert nets(season) == {"한별": 1500, "도윤": -300, "Renée": -1200, "서준": 0}
    assert not listed_players(search="미소").exists()
    run_due()
    assert (Result.objects.count(), Player.objects.count(), Rating.objects.count()) == (1, 4, 4)
    assert "added: 2" in run_import(CSV)[0]

    services.take_back(import_id=first.pk)
    run_due()
    assert listed_players().count() == 5
    assert nets(season)["한별"] == 80


@pytest.mark.parametrize("tidy_between", [True, False])
def test_taking_back_two_imports_in_the_order_sent_removes_all_their_players(run_import, tidy_between):
    run_import(lines(FIRST))
    run_import(CSV)
    for record in Import.objects.order_by("created_at"):
        services.take_back(import_id=record.pk)
        if tidy_between:
            run_due()
    assert not listed_players().exists()
    run_due()
    assert not Player.objects.exists()


def test_an_answer_is_remembered_until_its_import_is_taken_back(run_import, season):
    Player.objects.create(name="Miso")
    run_import(lines(SECOND), "--player", "미소=Miso")
    out, remarks = run_import(lines(SECOND, THIRD))
    assert out == "Matches added: 1. Already there: 1. New players: 1.\n"
    assert "Read as in an earlier import: 미소 → Miso." in remarks
    assert nets(season)["Miso"] == -540
    for record in Import.objects.all():
        services.take_back(import_id=record.pk)
    run_due()
    run_import(lines(SECOND))
    assert nets(season)["미소"] == -40


def test_a_renamed_player_is_not_split_by_a_grown_file(run_import, season):
    run_import(lines(SECOND))
    Player.objects.filter(name="미소").update(name="Miso")
    run_import(lines(SECOND, THIRD))
    assert nets(season)["Miso"] == -540


def test_an_answer_that_is_nobody_is_refused_by_the_name_in_the_file(run_import):
    with pytest.raises(CommandError, match="The player chosen for “미소” is not in the club"):
        run_import(CSV, "--player", "미소=00000000-0000-4000-8000-000000000000")


def test_a_future_date_and_a_corrected_one_are_warned_of(run_import):
    assert (
        "Row 4: Its date, 2062-05-16, is in the future."
        in run_import(CSV.replace("2025-05-16", "2062-05-16"))[1]
    )
    assert "Row 4: The season has a match with these players and scores on another date" in run_import(CSV)[1]


def test_correcting_the_date_of_a_match_of_ten_keeps_ten_scores(run_import, owner):
    names = [f"{letter}ana" for letter in "BCDFGHJKLM"]
    run_import(f"date,{','.join(names)}\n2025-05-02,10,20,30,40,50,-10,-20,-30,-40,-50")
    result = Result.objects.get()
    before, url = result.nets(), reverse("leagues:correct-result", args=[result.pk])
    form = owner.browser.get(url).context["form"]
    typed = {field.name: field.value() for field in form if field.value() is not None}
    assert owner.browser.post(url, typed | {"date": "2025-05-03"}).status_code == 302
    result.refresh_from_db()
    assert (str(result.day), result.nets(), len(before)) == ("2025-05-03", before, 10)
    scores = [{"player": str(player), "score": net} for player, net in before]
    assert owner.post(f"results/{result.pk}/correct/", {"scores": scores}).status_code == 200
