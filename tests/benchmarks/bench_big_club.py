"""A club of 1,000 players and 20,000 results, against one a tenth of its size."""

from contextlib import ExitStack
from statistics import median
from time import perf_counter

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import cpu_seconds, serving
from tests.support.servers import signed_in

PLAYERS, RESULTS = 1000, 20_000
PAGES = {
    "season": "/leagues/seasons/{season}/",
    "ratings": "/leagues/ratings/",
    "paper-match": "/admin/leagues/seasons/{season}/paper/",
}
BOARD_READS = 50
EXPORTS = 3


class Club:
    def __init__(self, stack, players, results):
        self.server = stack.enter_context(serving(None))
        build = (
            f"from tests.benchmarks.big_club import build_club; print(build_club({players}, {results}).pk)"
        )
        self.season = self.server.shell(build)
        self.browser = stack.enter_context(signed_in(self.server))

    def read(self, path):
        return self.browser.get(path.format(season=self.season)).raise_for_status()

    def page_kb(self, path):
        return len(self.read(path).content) / 1000

    def boards_ms(self):
        began = perf_counter()
        (board,) = self.read("/api/v1/floor/boards/").json()["results"]
        assert len(board["rows"]) == 10
        return (perf_counter() - began) * 1000

    def export_ms(self):
        began = cpu_seconds(self.server)
        self.read("/api/v1/seasons/{season}/export/matches/xlsx/")
        return (cpu_seconds(self.server) - began) * 1000


def measure():
    with ExitStack() as stack:
        clubs = Club(stack, PLAYERS, RESULTS), Club(stack, PLAYERS // 10, RESULTS // 10)
        for name, path in PAGES.items():
            big, small = (club.page_kb(path) for club in clubs)
            yield Ratio(name=f"the {name} page", measured=big, baseline=small, unit="KB", at_most=1.5)

        first, *later = ([club.boards_ms() for club in clubs] for _ in range(1 + BOARD_READS))
        big, small = map(median, zip(*later, strict=True))
        yield Ratio(name="floor/boards/, unchanged", measured=big, baseline=small, unit="ms", at_most=2)
        yield Ratio(name="floor/boards/, the first time", measured=first[0], baseline=first[1], unit="ms")

        rounds = [[club.export_ms() for club in clubs] for _ in range(EXPORTS)]
        big, small = map(min, zip(*rounds, strict=True))
        yield Ratio(name="the xlsx export", measured=big, baseline=small, unit="CPU ms", at_most=12)
