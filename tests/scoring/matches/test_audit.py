from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command

from scoring.matches.models import Deal, Entry, Match
from tests.conftest import WORKED_DEAL, tsumo


@pytest.fixture
def played(tablet, match):
    return tablet.play(match, WORKED_DEAL, tsumo("E"), tsumo("N"))


def test_a_sound_ledger_passes(played, capsys):
    call_command("audit")

    assert "Matches replayed: 1." in capsys.readouterr().out


@pytest.mark.parametrize(
    ("damage", "report"),
    [
        (lambda: Match.objects.update(totals=[2000] * 4), "totals is [2000, 2000, 2000, 2000]"),
        (lambda: Match.objects.update(passes=0), "passes is 0"),
        (lambda: Match.objects.update(status="finished"), "status is finished"),
        (lambda: Match.objects.update(version=2), "its version is 2"),
        (lambda: Match.objects.update(version=4), "its version is 4"),
        (lambda: Match.objects.update(ended_by="rain"), "cannot be read"),
        (lambda: Deal.objects.filter(number=3).delete(), "2 deals stand"),
        (lambda: Deal.objects.filter(number=2).update(result={}), "deal 2 differs"),
    ],
)
def test_damaged_rows_are_found_and_rebuilt(tablet, played, capsys, damage, report):
    damage()

    with pytest.raises(CommandError, match="1 of 1 matches"):
        call_command("audit")
    assert report in capsys.readouterr().out

    call_command("audit", "--repair")
    assert tablet.read(f"matches/{played['id']}/") | {"server_time": 0} == played | {"server_time": 0}


def test_an_entry_whose_change_is_not_its_deals_cannot_be_repaired(played, capsys):
    forged = Entry.objects.get(version=1)
    deal_id = uuid4()
    scores = {str(deal_id): forged.scores[str(forged.pk)]}
    vars(forged).update(id=deal_id, version=4, changes=[7, -7, 0, 0], scores=scores)
    forged.save()
    Match.objects.update(version=4)

    with pytest.raises(CommandError):
        call_command("audit", "--repair")
    assert "entry 4 records (7, -7, 0, 0)" in capsys.readouterr().out
