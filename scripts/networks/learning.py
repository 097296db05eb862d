"""A dense network in NumPy, and its optimiser."""

import json
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from hanpan.core.network import NETWORK_UNIT

Array = NDArray[np.float32]

_STEPS_A_BASIS = 50
_SHRINKAGE = 0.01


class Soap:
    """Adam along the main axes of a matrix's recent gradients (Vyas and others, 2024)."""

    def __init__(self, rows: int, columns: int) -> None:
        self._steps = 0
        self._mean = np.zeros((rows, columns), np.float32)
        self._square = np.zeros((rows, columns), np.float32)
        self._spreads = [np.zeros((size, size), np.float32) for size in (rows, columns)]
        self._axes = [np.eye(size, dtype=np.float32) for size in (rows, columns)]

    def direction(self, gradient: Array) -> Array:
        self._steps += 1
        pace = max(0.01, 1 / self._steps)
        for spread, side in zip(self._spreads, (gradient, gradient.T), strict=True):
            spread += pace * (side @ side.T - spread)
        if self._steps % _STEPS_A_BASIS == 5:
            self._turn()
        left, right = self._axes
        self._mean += 0.05 * (gradient - self._mean)
        self._square += pace * ((left.T @ gradient @ right) ** 2 - self._square)
        floor = 0.01 * np.sqrt(self._square.mean()) + 1e-12
        return left @ (left.T @ self._mean @ right / (np.sqrt(self._square) + floor)) @ right.T

    def _turn(self) -> None:
        axes = [np.linalg.eigh(spread.astype(np.float64))[1].astype(np.float32) for spread in self._spreads]
        left, right = ((new.T @ old) ** 2 for new, old in zip(axes, self._axes, strict=True))
        self._square, self._axes = left @ self._square @ right.T, axes


class Learner:
    """As `hanpan.core.network.Network`. It begins by giving 0 for everything."""

    def __init__(self, widths: list[int], random: np.random.Generator) -> None:
        self.layers = [
            np.float32(random.normal(0, rows**-0.5, (rows + 1, columns)))
            for rows, columns in pairwise(widths)
        ]
        self.layers[-1][:] = 0
        self._optimisers = [Soap(*layer.shape) for layer in self.layers]
        self._seen: list[Array] = []

    def run(self, rows: Array) -> Array:
        self._seen = []
        for layer in self.layers:
            if self._seen:
                np.maximum(rows, 0, out=rows)
            self._seen.append(rows)
            rows = rows @ layer[:-1]
            rows += layer[-1]
        return rows

    def nudge(self, pull: Array, rate: float) -> None:
        """Move the outputs of the last `run` the way of `pull`."""
        for depth in reversed(range(len(self.layers))):
            layer, below = self.layers[depth], self._seen[depth]
            gradient = np.vstack([below.T @ pull, np.ones(len(pull), np.float32) @ pull])
            if depth:
                pull = np.dot(pull, layer[:-1].T)
                pull *= below > 0
            layer += rate * (self._optimisers[depth].direction(gradient) - _SHRINKAGE * layer)

    def load(self, text: str) -> None:
        """Take the weights that `as_json` gave."""
        for layer, whole in zip(self.layers, json.loads(text), strict=True):
            layer[:] = np.float32(whole) * NETWORK_UNIT

    def as_json(self) -> str:
        whole = [np.rint(layer / NETWORK_UNIT).astype(int).tolist() for layer in self.layers]
        return json.dumps(whole, separators=(",", ":")).replace("],", "],\n") + "\n"
