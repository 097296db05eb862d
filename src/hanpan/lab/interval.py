"""A 95% interval for the mean of independent scores between 0 and 1."""

from dataclasses import dataclass
from fractions import Fraction
from math import sqrt
from statistics import NormalDist

_Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Scores:
    """Exact running sums, so the order of adding never shows in a result."""

    count: int = 0
    total: Fraction = Fraction(0)
    squares: Fraction = Fraction(0)

    def plus(self, score: Fraction) -> "Scores":
        return Scores(self.count + 1, self.total + score, self.squares + score * score)

    def interval(self) -> tuple[float, float]:
        """The normal interval, after adding about two scores of 0 and two of 1.

        For scores that are all 0 or 1 that is the Agresti-Coull interval. The added scores keep it honest
        when there are few, or when all so far were equal.
        """
        added = _Z * _Z / 2
        count = self.count + 2 * added
        mean = (self.total + added) / count
        variance = (self.squares + added) / count - mean * mean
        margin = _Z * sqrt(variance / count)
        return max(0.0, mean - margin), min(1.0, mean + margin)
