"""A club of 1,000 players and 20,000 results, against one a tenth of its size."""

from contextlib import ExitStack

from tests.benchmarks.harness import Ratio
from tests.benchmarks.servers import cpu_seconds, serving
from tests.support.servers import signed_in

PLAYERS, RESULTS = 1000, 20_000
PAGES = {
    "season": "/leagues/seasons/{season}/",
    "ratings": "/leagues/ratings/",
    "paper-match": "/admin/leagues/seasons/{season}/paper/",
}
BOARDS = "/api/v1/floor/boards/"
EXPORT = "/api/v1/seasons/{season}/export/matches/xlsx/"
ROUNDS = 2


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

    def cpu_ms(self, path, times):
        """The server's CPU time for one read. The system counts it in steps of 10 ms, hence `times`."""
        began = cpu_seconds(self.server)
        for _ in range(times):
            self.read(path)
        return (cpu_seconds(self.server) - began) * 1000 / times


def cpu_ratio(name, clubs, path, *, times, at_most):
    rounds = [[club.cpu_ms(path, times) for club in clubs] for _ in range(ROUNDS)]
    big, small = map(min, zip(*rounds, strict=True))
    return Ratio(name=name, measured=big, baseline=small, unit="CPU ms", at_most=at_most)


def measure():
    with ExitStack() as stack:
        clubs = Club(stack, PLAYERS, RESULTS), Club(stack, PLAYERS // 10, RESULTS // 10)
        for name, path in PAGES.items():
            big, small = (club.page_kb(path) for club in clubs)
            yield Ratio(name=f"the {name} page", measured=big, baseline=small, unit="KB", at_most=1.5)

        for club in clubs:
            (board,) = club.read(BOARDS).json()["results"]
            assert len(board["rows"]) == 10
        yield cpu_ratio("floor/boards/, unchanged", clubs, BOARDS, times=40, at_most=2)
        for club in clubs:
            assert "All time" in club.read("/").text
        yield cpu_ratio("a member's home", clubs, "/", times=40, at_most=2)
        yield cpu_ratio("the xlsx export", clubs, EXPORT, times=1, at_most=12)
