"""What the puzzles cost the server: checking a game, and a day's ranking as its players grow tenfold."""

import json

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import serving


def measure():
    with serving(None) as server:
        token = server.api.token
        server.stop()
        found = server.shell(f"from tests.benchmarks.puzzle_costs import report; report({token!r})")
    yield from (Ratio(**ratio) for ratio in json.loads(found))
