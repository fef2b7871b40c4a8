"""A seeded tabu search that swaps players within a round until few meet twice."""

from collections.abc import Sequence
from copy import deepcopy
from math import ceil
from operator import itemgetter
from random import Random

from .odd_tables import odd_turns
from .rounds import TABLE_SIZE, Round, meetings, seated

# The search is limited by swaps considered, not by time, so that a seed gives the same plan everywhere.
EFFORT = 250_000
# A few players have few arrangements, so their search may stop sooner.
EFFORT_A_PLAYER_CUBED = 60
TABU_SWEEPS = (1, 4)


def reduce_repeats(rounds: list[Round], *, played: Sequence[Round], random: Random) -> list[Round]:
    """The best rearrangement found of `rounds`. Who sits out stays as it is."""
    return _Search(rounds, played, random).run()


class _Search:
    """A pair's nth meeting costs n − 1, so repeats that cannot be avoided are spread over many pairs."""

    def __init__(self, rounds: list[Round], played: Sequence[Round], random: Random) -> None:
        self.rounds, self.random = deepcopy(rounds), random
        before, together = meetings(played), meetings([*played, *rounds])
        size = max(high for _, high in together) + 1
        self.met = [[0] * size for _ in range(size)]
        for (low, high), times in together.items():
            self.met[low][high] = self.met[high][low] = times
        self.cost = sum(sum(range(before[pair], times)) for pair, times in together.items())
        self.odd_turns = odd_turns([*played, *rounds])
        players = {player for tables in rounds for player in seated(tables)}
        self.odd_share = ceil(sum(self.odd_turns[player] for player in players) / (len(players) or 1))
        self.tabu_until: dict[tuple[int, int], int] = {}
        self.effort = self.sweep = 0
        self.most_effort = min(EFFORT, EFFORT_A_PLAYER_CUBED * len(players) ** 3)

    def run(self) -> list[Round]:
        best, best_cost = deepcopy(self.rounds), self.cost
        places = [(number, table) for number, tables in enumerate(self.rounds) for table in tables]
        while best_cost and self.effort < self.most_effort:
            self.sweep += 1
            self.random.shuffle(places)
            for number, table in places:
                if self.cost and self.effort < self.most_effort:
                    self._swap_one(number, table)
            if self.cost < best_cost:
                best, best_cost = deepcopy(self.rounds), self.cost
        return best

    def _swap_one(self, number: int, table: list[int]) -> None:
        """Moves one player with a repeat to another table. Now and then it accepts a slightly worse plan."""
        self.effort += TABLE_SIZE
        repeating = [player for player in table if max(self.met[player][other] for other in table) > 1]
        if not repeating:
            return
        player = self.random.choice(repeating)
        swaps = self._swaps(number, table, player)
        if not swaps:
            return
        change, _, other_table, other = min(swaps)
        if change <= 0 or (change == 1 and self.random.random() < 1 / (1 + 5 * self.cost)):
            self._replace(table, player, other)
            self._replace(other_table, other, player)
            self.cost += change
            self.tabu_until[number, player] = self.sweep + self.random.randint(*TABU_SWEEPS)

    def _swaps(self, number: int, table: list[int], player: int) -> list[tuple[int, float, list[int], int]]:
        """Each swap open to `player`: its change in cost, a tie-break, and with whom."""
        mates = [other for other in table if other != player]
        with_mates, mine = itemgetter(*mates), self.met[player]
        leaving = sum(with_mates(mine)) - len(mates)
        swaps = []
        for there in self.rounds[number]:
            if there is table:
                continue
            with_those_there = itemgetter(*there)
            moving = sum(with_those_there(mine)) - leaving + len(there) - 1
            for other in self._fair_partners(player, table, there):
                if self.tabu_until.get((number, other), 0) <= self.sweep:
                    theirs = self.met[other]
                    change = moving - mine[other] + sum(with_mates(theirs)) - sum(with_those_there(theirs))
                    swaps.append((change, self.random.random(), there, other))
        self.effort += TABLE_SIZE * len(self.rounds[number])
        return swaps

    def _fair_partners(self, player: int, table: list[int], there: list[int]) -> list[int]:
        """A place at a table of three or five passes only to someone who has not had their share."""
        if len(table) == len(there):
            return there
        if len(table) == TABLE_SIZE:
            return there if self.odd_turns[player] < self.odd_share else []
        return [other for other in there if self.odd_turns[other] < self.odd_share]

    def _replace(self, table: list[int], leaving: int, joining: int) -> None:
        for other in table:
            if other != leaving:
                self.met[leaving][other] = self.met[other][leaving] = self.met[leaving][other] - 1
                self.met[joining][other] = self.met[other][joining] = self.met[joining][other] + 1
        if len(table) != TABLE_SIZE:
            self.odd_turns[leaving] -= 1
            self.odd_turns[joining] += 1
        table[table.index(leaving)] = joining
