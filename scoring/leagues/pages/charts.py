from collections.abc import Sequence
from fractions import Fraction
from typing import Any


def series(name: str, values: Sequence[Fraction | int]) -> dict[str, Any]:
    """Returns one line of a chart in the form that `ui/js/chart.js` draws."""
    return {"name": name, "values": [float(value) for value in values]}
