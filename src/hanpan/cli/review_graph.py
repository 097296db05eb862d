"""Chances over a run of moves, drawn with block characters."""

from collections.abc import Sequence

_BLOCKS = " ▁▂▃▄▅▆▇█"
_PLAIN_BLOCKS = " ._o#"
_WIDEST_MOVE = 3
_COLUMNS_A_LABEL = 8


class Graph:
    """From `first` moves made to `last`, in at most `width` columns."""

    def __init__(self, first: int, last: int, width: int, encoding: str) -> None:
        self._first, count = first, last - first + 1
        columns = width if count > width else count * min(width // count, _WIDEST_MOVE)
        self._shown = [first + ((column + 1) * count - 1) // columns for column in range(columns)]
        """For each column, the latest moment in it."""
        can_draw = "?" not in _BLOCKS.encode(encoding, "replace").decode(encoding)
        self._blocks = _BLOCKS if can_draw else _PLAIN_BLOCKS

    def rows(self, chances: Sequence[float], height: int) -> list[str]:
        """Top first. `chances` go from `first` to `last`."""
        steps = len(self._blocks) - 1
        shown = [chances[made - self._first] for made in self._shown]
        levels = [max(chance > 0, round(chance * steps * height)) for chance in shown]
        return [
            "".join(self._blocks[min(max(level - row * steps, 0), steps)] for level in levels)
            for row in reversed(range(height))
        ]

    def marks(self, marks: dict[int, str]) -> str:
        """A line with each mark under its moment, or just after the mark that is in its way."""
        line = ""
        for made, mark in sorted(marks.items()):
            column = next(column for column, shown in enumerate(self._shown) if shown >= made)
            line = line.ljust(column) + mark
        return line

    def axis(self) -> str:
        first, last = self._shown[0], self._shown[-1]
        least = _COLUMNS_A_LABEL * (last - first + 1) / len(self._shown)
        step = next(unit * 10**power for power in range(9) for unit in (1, 2, 5) if unit * 10**power >= least)
        return self.marks({made: str(made) for made in range(first, last + 1) if made % step == 0})
