import pytest

from tests.benchmarks.harness import Ratio, cpu_microseconds


@pytest.mark.parametrize(
    ("bounds", "verdict", "is_met"),
    [
        ({"at_most": 0.5}, "target at most 0.5: met", True),
        ({"at_most": 0.4}, "target at most 0.4: MISSED", False),
        ({"at_least": 0.5}, "target at least 0.5: met", True),
        ({"at_least": 2}, "target at least 2: MISSED", False),
        ({}, "no target", True),
    ],
)
def test_a_ratio_is_judged_against_its_target(bounds, verdict, is_met):
    ratio = Ratio(name="ours", measured=1, baseline=2, unit="ms", **bounds)

    assert str(ratio) == f"ours: 1.0 / 2.0 ms = 0.50 ({verdict})"
    assert ratio.is_met is is_met


def test_sides_take_turns():
    order = []
    first, second = ([lambda side=side: order.append(side)] * 3 for side in "ab")

    times = cpu_microseconds(first, second, rounds=2, turn=2)

    assert "".join(order) == "aabbab" * 2
    assert [len(side) for side in times] == [3, 3]
