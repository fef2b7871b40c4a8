"""It takes the same SIMULATION_SEEDS and SIMULATION_STEPS as `test_simulation.py`."""

from dataclasses import replace

import pytest

from scoring.phones.models import OpenDeal
from tests.faults.phones import METHODS, PhoneSimulation, Request
from tests.faults.test_simulation import FIRST, LAST, STEPS

pytestmark = pytest.mark.django_db

MISHAPS = {"deal_closed", "stale_revision", "stale_version", "no_seat", "not_your_hand"}


@pytest.fixture(autouse=True)
def unthrottled(settings):
    settings.THROTTLE = False


@pytest.mark.parametrize("seed", range(int(FIRST), int(LAST or FIRST) + 1))
def test_a_hand_reaches_only_its_own_seat_and_deal_and_each_deal_is_saved_once(seed):
    seen = PhoneSimulation(seed).run(STEPS // 2)
    if seed == 1:
        assert {*METHODS, *MISHAPS} - seen.keys() == set()


def test_a_server_that_lets_a_late_hand_into_the_next_deal_is_caught():
    def faulty(request):
        if request.kind == "hand" and (latest := OpenDeal.objects.filter(is_closed=False).first()):
            request = replace(request, path=request.path.replace(request.about[0], str(latest.pk)))
        return Request.send(request)

    with pytest.raises(AssertionError, match="deal_closed"):
        PhoneSimulation(1, send=faulty).run(250)
