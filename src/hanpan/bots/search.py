"""Spends a budget of play-outs or seconds on finding the best of some actions, by sequential halving.

The budget is cut into equal stages. In each, every action still in the race is played out in the same
worlds, so that luck cancels between them; after it, the worse half drop out.
"""

from dataclasses import dataclass
from math import ceil, log2
from time import perf_counter

from hanpan.core.trials import Trials

# Compiled code holds the interpreter, so it works in batches short enough for a clock or Ctrl-C.
_LARGEST_BATCH = 1_000
_HEAD_START_WORLDS = 100


@dataclass(frozen=True)
class Budget:
    """Whichever is given; with both, whichever runs out first."""

    playouts: int | None = None
    seconds: float | None = None


def best_action(trials: Trials, budget: Budget, began: float) -> str:
    head_starts = trials.candidates()
    scores = {action: lead * _HEAD_START_WORLDS for action, lead in head_starts.items()}
    race = sorted(scores, key=scores.__getitem__, reverse=True)
    stages = ceil(log2(len(race)))
    spent = 0
    for stage in range(1, stages + 1):
        while worlds := _next_batch(budget, stage / stages, spent, perf_counter() - began, len(race)):
            for action, wins in zip(race, trials.play_out(race, worlds), strict=True):
                scores[action] += wins
            spent += worlds * len(race)
        race = sorted(race, key=scores.__getitem__, reverse=True)[: ceil(len(race) / 2)]
    return race[0]


def _next_batch(budget: Budget, share: float, spent: int, elapsed: float, actions: int) -> int:
    """How many worlds to try next, within `share` of the budget."""
    worlds = max(1, _LARGEST_BATCH // actions)
    if budget.playouts is not None:
        worlds = min(worlds, (int(budget.playouts * share) - spent) // actions)
    if budget.seconds is not None:
        left = budget.seconds * share - elapsed
        if left <= 0:
            return 0
        half_of_what_fits = int(spent * left / elapsed / actions / 2) if elapsed else 0
        worlds = min(worlds, max(1, half_of_what_fits))
    return max(0, worlds)
