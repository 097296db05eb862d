"""The bot that searches."""

from math import isfinite
from numbers import Real
from time import perf_counter

from hanpan.bots.search import Budget, best_action
from hanpan.bots.simple import AlertBot
from hanpan.core.errors import InvalidBot
from hanpan.core.options import whole_number
from hanpan.core.view import View
from hanpan.games import GAMES

DEFAULT_PLAYOUTS = 2_000


class ExpertBot(AlertBot):
    """Plays its options out in many deals that agree with what it has seen.

    A budget in `playouts` gives the same choices for the same seed; one in `seconds` does not.
    """

    def __init__(
        self, seed: int | str | None = None, playouts: int | None = None, seconds: float | None = None
    ) -> None:
        super().__init__(seed)
        count = None if playouts is None else whole_number(playouts)
        if playouts is not None and (count is None or count < 1):
            raise InvalidBot("bad_budget", f"playouts must be a whole number from 1 up, not {playouts!r}")
        if seconds is not None and not (isinstance(seconds, Real) and isfinite(seconds) and seconds > 0):
            raise InvalidBot("bad_budget", f"seconds must be a number above 0, not {seconds!r}")
        self.budget = Budget(DEFAULT_PLAYOUTS if count is None and seconds is None else count, seconds)

    def decide(self, view: View) -> str:
        if len(view.legal) == 1:
            return view.legal[0]
        began = perf_counter()
        trials = GAMES[view.game].trials(view, self.random.getrandbits(60))
        return best_action(trials, self.budget, began)
