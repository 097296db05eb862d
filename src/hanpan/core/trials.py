"""What a game gives to search: a way to try actions out in worlds that agree with a view."""

from typing import Protocol


class Trials(Protocol):
    """Built from a view and a seed, and from nothing else."""

    def candidates(self) -> dict[str, float]:
        """The actions worth trying, each with a head start: what the game's own policy makes of it.

        A head start is in the units of `play_out`, and counts for less the more play-outs there are.
        """

    def play_out(self, actions: list[str], worlds: int) -> list[float]:
        """Play each action out in the same `worlds` new worlds. Returns each one's total of wins."""
