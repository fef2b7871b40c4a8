import os
from datetime import timedelta

import pytest
from django.utils import timezone

from parlour.ops.backups import automatic
from parlour.ops.backups.files import is_backup

pytestmark = pytest.mark.django_db
PAGE = "/admin/backups/"


@pytest.fixture(autouse=True)
def own(settings, tmp_path):
    settings.DATA_FOLDER = tmp_path / "data"
    automatic.own_folder().mkdir(parents=True)
    return automatic.own_folder()


@pytest.fixture
def usb(tmp_path):
    (tmp_path / "usb").mkdir()
    return tmp_path / "usb"


def leave_backup(folder, **age):
    path = folder / f"{(timezone.now() - timedelta(**age)).strftime(automatic.STAMP)}.parlour"
    path.touch()
    return path


@pytest.mark.parametrize(("hours", "files"), [(23, 1), (25, 2), (-100, 2)])
def test_it_backs_up_once_the_last_is_a_day_old(own, hours, files):
    leave_backup(own, hours=hours)
    automatic.keep_up()
    assert len(list(own.iterdir())) == files


def test_it_keeps_the_last_thirty_and_what_is_not_its_own(own):
    old = [leave_backup(own, days=days) for days in range(2, 40)]
    others = [own / "parlour-before-the-party.parlour", own / "parlour-20019999-999999Z.parlour"]
    for path in others:
        path.touch()
    automatic.keep_up()
    assert [path.exists() for path in old] == [True] * 29 + [False] * 9
    assert all(path.exists() for path in others)


def test_the_owner_names_a_second_folder_and_finds_a_copy_there(owner, usb):
    assert "There is no backup yet" in owner.browser.get(PAGE).text
    page = owner.browser.post(PAGE, {"folder": f'"{usb}"'}, follow=True).text
    assert "The last backup is 0\xa0minutes old" in page
    assert "in the second folder is 0\xa0minutes old" in page
    [copy] = usb.iterdir()
    with copy.open("rb") as file:
        assert is_backup(file)


def test_an_unplugged_drive_is_reported_and_catches_up(owner, own, usb):
    automatic.set_second_folder(folder=str(usb))
    usb.rmdir()
    automatic.keep_up()
    home = owner.browser.get("/admin/").text
    assert "The last backup is 0\xa0minutes old" in home
    assert "Is its drive plugged in?" in home
    usb.mkdir()
    automatic.keep_up()
    assert [path.name for path in usb.iterdir()] == [path.name for path in own.iterdir()]
    assert "second folder" not in owner.browser.get("/admin/").text


def test_a_draft_left_by_a_crash_is_cleared_away(own):
    draft = own / "parlour-20200101-000000Z.parlour.x1y2.part"
    draft.touch()
    os.utime(draft, (0, 0))
    automatic.keep_up()
    assert not draft.exists()


@pytest.mark.parametrize("folder", ["usb", "{data}/../missing", "{data}/backups", "/a\0b"])
def test_a_useless_folder_is_refused(owner, own, folder):
    response = owner.browser.post(PAGE, {"folder": folder.format(data=own.parent)})
    assert list(response.context["form"].errors) == ["folder"]
    assert automatic.backup_state().second_folder == ""


@pytest.mark.parametrize("path", [PAGE, f"{PAGE}download/"])
def test_backups_are_the_owners_alone(floor_staff, member, client, path):
    statuses = [browser.post(path).status_code for browser in (floor_staff.browser, member.browser, client)]
    assert statuses == [403, 403, 302]
