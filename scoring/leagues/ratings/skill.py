"""The arithmetic of ratings. It never reads the database."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from uuid import UUID

from openskill.models import BradleyTerryFull

# The figure shown is OpenSkill's cautious estimate, mu − 3 sigma, on a scale like chess's.
FIRST_VALUE = 1000
VALUE_PER_MU = 20

Placings = Sequence[tuple[UUID, int]]
"""Each player of one match, with their place."""

# Not the default, Plackett-Luce: it rates whoever comes third above two who tie for first.
_model = BradleyTerryFull()


@dataclass(slots=True)
class Skill:
    mu: float = _model.mu
    sigma: float = _model.sigma
    curve: list[int] = field(default_factory=list)
    settled: tuple[float, float, int] = (_model.mu, _model.sigma, 0)
    """Mu, sigma and the number of matches before the latest night, from which the next run can resume."""

    def settle(self) -> None:
        self.settled = (self.mu, self.sigma, len(self.curve))


def rate_match(skills: dict[UUID, Skill], placings: Placings) -> None:
    playing = [skills.setdefault(player, Skill()) for player, _place in placings]
    sides = [[_model.rating(skill.mu, skill.sigma)] for skill in playing]
    rated = _model.rate(sides, ranks=[place for _player, place in placings])
    for skill, (rating,) in zip(playing, rated, strict=True):
        skill.mu, skill.sigma = rating.mu, rating.sigma
        skill.curve.append(round(FIRST_VALUE + VALUE_PER_MU * rating.ordinal()))
