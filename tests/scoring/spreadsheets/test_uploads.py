"""An upload's way through the API and the pages."""

import re
from datetime import timedelta
from itertools import chain

import pytest
from django.apps import apps
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.serializers import serialize
from django.urls import reverse

from parlour.jobs.runner import run_due
from parlour.jobs.services import enqueue
from parlour.members.models import Player
from scoring.spreadsheets import tasks
from scoring.spreadsheets.forms import ColumnsForm
from scoring.spreadsheets.models import Import, Upload
from scoring.spreadsheets.parsing import limits
from tests.scoring.spreadsheets.examples import CSV, NETS, nets, workbook
from tests.support.pages import open_page


def send(caller, season, content):
    file = SimpleUploadedFile("결과.csv", content.encode() if isinstance(content, str) else content)
    body = {"season": str(season.pk), "file": file}
    return caller.post("imports/", body, format="multipart")


def settled(owner, response):
    assert response.status_code in {200, 201}, response.json()
    assert response.json()["is_under_way"]
    run_due()
    return owner.read(f"imports/{response.json()['id']}/")


def step(owner, record, name, **body):
    return settled(owner, owner.post(f"imports/{record['id']}/{name}/", body))


def test_the_preview_comes_before_anything_is_stored(owner, season):
    Player.objects.create(name="Renee")
    record = settled(owner, send(owner, season, CSV.replace("미소,-40", "미소,-50")))
    preview = record["preview"]
    assert (record["status"], preview["match_count"], preview["new_player_count"]) == ("ready", 3, 5)
    assert preview["first_matches"][0]["seats"][0] == {"name": "한별", "score": "1500"}
    assert preview["warnings"] == ["Row 3: The scores sum to -10, not to zero. They are kept as written."]
    near = {new["name"]: [player["label"] for player in new["candidates"]] for new in preview["new_players"]}
    assert near["Renée"] == ["Renee"]
    assert (nets(season), Player.objects.count()) == ({}, 1)


def test_new_names_that_look_alike_are_pointed_out_unless_they_met(owner, season):
    content = CSV.replace("미소,-500", "미소님,-500").replace("서준", "한벌")
    preview = settled(owner, send(owner, season, content))["preview"]
    assert preview["new_player_count"] == 6
    assert [note.partition(".")[0] for note in preview["notes"]] == [
        "These new names look alike: 미소 · 미소님"
    ]


def test_stored_then_taken_back(owner, season):
    record = step(owner, settled(owner, send(owner, season, CSV)), "store")
    assert (record["status"], record["added"], record["preview"]) == ("stored", 3, None)
    assert nets(season) == NETS
    assert not Upload.objects.exists()
    assert owner.post(f"imports/{record['id']}/store/").status_code == 409
    assert owner.post(f"imports/{record['id']}/take-back/").json()["status"] == "taken_back"
    assert nets(season) == {}
    assert owner.post(f"imports/{record['id']}/take-back/").status_code == 409


def test_staff_settle_what_is_unclear_one_option_after_another(owner, season):
    record = settled(owner, send(owner, season, "date,name,x,y\n3/4/2026,A,2,4\n,B,-1,-3\n,C,-1,-1"))
    assert (record["status"], record["problem_field"]) == ("stuck", "date_order")
    record = step(owner, record, "read", date_order="mdy")
    assert record["problem_field"] == "columns"
    assert record["outline"]["columns"][3] == {
        "letter": "D",
        "title": "y",
        "values": ["4", "-3", "-1"],
        "likely_role": "skip",
    }
    step(owner, step(owner, record, "read", columns=["date", "name", "skip", "score"]), "store")
    assert nets(season) == {"A": 4, "B": -3, "C": -1}


def test_an_unanswered_question_hands_the_import_back(owner, season):
    _, second = (Player.objects.create(name="미소", nickname=nickname) for nickname in "ab")
    record = step(owner, settled(owner, send(owner, season, CSV)), "store")
    assert (record["status"], record["problem_field"], nets(season)) == ("ready", "answers", {})
    step(owner, record, "store", answers={"미소": str(second.pk)})
    assert nets(season)["미소 (b)"] == -540


def test_a_problem_is_worded_in_the_uploaders_language(owner, season):
    owner.client.credentials(HTTP_AUTHORIZATION=f"Token {owner.token}", HTTP_ACCEPT_LANGUAGE="ko")
    assert (
        settled(owner, send(owner, season, CSV.replace("-40", "")))["problem"] == "3행 E열: 점수가 없습니다."
    )


def test_a_discarded_upload_leaves_nothing(owner, season):
    assert owner.delete(f"imports/{send(owner, season, CSV).json()['id']}/").status_code == 204
    run_due()
    assert not Import.objects.exists()


def test_too_large_a_file_is_refused_at_once(owner, season, monkeypatch):
    monkeypatch.setattr(limits, "MAX_FILE_BYTES", 10)
    assert send(owner, season, CSV).status_code == 413


@pytest.mark.parametrize(
    ("who", "status"), [("stranger", 401), ("member", 403), ("tablet", 403), ("floor_staff", 403)]
)
def test_only_league_staff_import(request, season, who, status):
    caller = request.getfixturevalue(who)
    assert send(caller, season, CSV).status_code == caller.get("imports/").status_code == status
    assert caller.browser.get(reverse("sheets:imports")).status_code == (302 if status == 401 else 403)


def test_a_files_text_stays_text_on_the_page(owner, season):
    record = settled(owner, send(owner, season, CSV.replace("미소", "<b>x</b>").replace("date", "<i>")))
    page = owner.browser.get(reverse("sheets:import", args=[record["id"]])).text
    assert "&lt;b&gt;x" in page
    assert "<b>x" not in page
    assert "<i>" not in page


def test_only_the_columns_in_doubt_are_left_for_staff_to_assign(owner, season):
    rows = zip(("Ann", "Bo", "Cy", "Di"), (9, -2, -3, -4), (30, 10, -10, -30), strict=True)
    content = "Date,Name,Ours,Theirs\n" + "".join(f"2025-05-02,{n},{a},{b}\n" for n, a, b in rows)
    record = settled(owner, send(owner, season, content))
    assert record["problem"].startswith("The scores could be in column C or in column D.")
    form = ColumnsForm(outline=record["outline"], roles=[])
    assert [field.value() for field in form] == ["date", "name", "skip", "skip"]


@pytest.mark.parametrize("spelling", ["Maximilian", "MAXI MILIAN", "Maximillan"])
def test_anonymising_discards_the_waiting_files_that_name_the_leaver(owner, season, run_import, spelling):
    leaver = Player.objects.create(name="Maximilian")
    run_import(CSV.replace("미소", "Maxx"), "--player", "Maxx=Maximilian")
    Import.objects.update(file_name="Maximilian's matches.csv")
    settled(owner, send(owner, season, CSV.replace("2025", "2024").replace("미소", spelling)))
    settled(owner, send(owner, season, CSV.replace("미소", "Maxx")))
    other = settled(owner, send(owner, season, CSV.replace("2025", "2023")))
    assert owner.post(f"players/{leaver.pk}/anonymise/").status_code == 200
    assert [str(upload.pk) for upload in Upload.objects.all()] == [other["id"]]
    kept = serialize(
        "json", chain(*(model.objects.all() for model in apps.get_app_config("sheets").get_models()))
    )
    assert not re.search("maxi|maxx", kept, re.IGNORECASE)
    assert step(owner, other, "store")["added"] == 3


def test_staff_are_told_for_a_day_why_anonymising_discarded_a_file(owner, season):
    leaver = Player.objects.create(name="미소")
    record = settled(owner, send(owner, season, CSV))
    owner.post(f"players/{leaver.pk}/anonymise/")
    run_due()
    for url in (reverse("sheets:imports"), reverse("sheets:import", args=[record["id"]])):
        assert "may name someone who has been made anonymous" in owner.browser.get(url).text
    assert owner.read(f"imports/{record['id']}/")["status"] == "discarded"
    assert owner.post(f"imports/{record['id']}/store/").status_code == 404

    Import.objects.update(changed_at=Import.objects.get().changed_at - timedelta(days=1))
    enqueue(tasks.tidy)
    run_due()
    assert not Import.objects.exists()


def test_the_preview_of_a_text_file_offers_its_encoding(owner, season):
    record = settled(owner, send(owner, season, "王伟,李娜,张敏,刘洋\n3,1,-2,-2".encode("gb18030")))
    url = reverse("sheets:import", args=[record["id"]])
    open_page(owner, url).send_to("sheets:import", {"step": "encoding", "encoding": "gb18030"})
    run_due()
    assert "王伟, 李娜, 张敏, 刘洋" in owner.browser.get(url).text

    record = settled(owner, send(owner, season, workbook(games=[["A", "B", "C"], [3, -1, -2]])))
    assert 'name="encoding"' not in owner.browser.get(reverse("sheets:import", args=[record["id"]])).text


def test_a_file_that_a_colleague_had_read_another_way_is_not_stored_unseen(owner, season):
    record = settled(owner, send(owner, season, CSV))
    page = open_page(owner, reverse("sheets:import", args=[record["id"]]))
    step(owner, record, "read", stack=100)
    assert "Someone else has changed this" in page.send_to("sheets:import", {"step": "store"}).text
    assert Import.objects.get().status == "ready"
