"""Intervals for the mean of independent scores."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

CONFIDENCE = 0.95


@dataclass(frozen=True)
class Scores:
    """Exact running sums, so the order of adding never shows in a result."""

    count: int = 0
    total: Fraction = Fraction(0)
    squares: Fraction = Fraction(0)

    def plus(self, score: Fraction) -> "Scores":
        return Scores(self.count + 1, self.total + score, self.squares + score * score)

    def interval(self, least: float = 0.0, most: float = 1.0, *, among: int = 1) -> tuple[float, float]:
        """The normal interval, after adding about two scores at each end of their range.

        For scores that are all 0 or 1 that is the Agresti-Coull interval. The added scores keep it honest
        when there are few, or when all so far were equal.
        """
        z = _z(among)
        added = z * z / 2
        count = self.count + 2 * added
        mean = (self.total + added * (least + most)) / count
        variance = (self.squares + added * (least * least + most * most)) / count - mean * mean
        margin = z * sqrt(variance / count)
        return max(least, mean - margin), min(most, mean + margin)

    def unbounded_interval(self, *, among: int = 1) -> tuple[float, float]:
        """The normal interval for scores that have no range. It needs some dozens of them."""
        mean = self.total / self.count
        margin = _z(among) * sqrt((self.squares / self.count - mean * mean) / (self.count - 1))
        return mean - margin, mean + margin


def _z(among: int) -> float:
    """Wide enough for `among` intervals to hold all at once (Bonferroni)."""
    return NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / among)
