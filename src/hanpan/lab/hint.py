"""The best move from one seat's view, with its chance and a reason. See docs/review.md."""

from time import perf_counter

from msgspec import Struct

from hanpan.bots.expert import ExpertBot
from hanpan.bots.search import Budget, best_action
from hanpan.core.coaching import Reason
from hanpan.core.errors import IllegalAction
from hanpan.core.trials import Trials
from hanpan.core.view import View
from hanpan.games import GAMES

__all__ = ["Hint", "Reason", "hint"]

DECIMALS = 3

_CHOOSING_SHARE = 0.75
_BATCH = 25
_MOST_WORLDS = 2_500
"""They give a chance to within two points."""


class Hint(Struct, frozen=True):
    action: str
    chance: float
    """Of winning, with this action and good play after it."""
    reason: Reason


def hint(
    view: View, *, seed: int | str = 0, playouts: int | None = None, seconds: float | None = None
) -> Hint:
    """For the seat on turn. The budget is as `expert`'s: one in `playouts` gives the same hint for a seed."""
    began = perf_counter()
    if view.seat is None or view.seat != view.turn:
        raise IllegalAction("not_your_turn", "a hint needs the view of the seat on turn")
    expert, spec = ExpertBot(seed, playouts, seconds), GAMES[view.game]
    budget, coaching = expert.budget, spec.coaching
    ahead = _after_catching(view) if "catch" in view.legal else view
    trials = spec.trials(ahead, expert.random.getrandbits(60))
    choosing = Budget(
        budget.playouts and int(budget.playouts * _CHOOSING_SHARE),
        budget.seconds and budget.seconds * _CHOOSING_SHARE,
    )
    action = best_action(trials, choosing, began)
    chance = round(coaching.own_chance(ahead, _share(ahead, trials, action, budget, began)), DECIMALS)

    word = _word_before(view, action)
    if word == "call" and view.sample(0).exposed is None:
        return Hint(word, chance, call_first(view, action))
    return Hint(word or action, chance, coaching.reason(view, word or action, None))


def call_first(view: View, action: str) -> Reason:
    return Reason(f"{view.game}.call_then", {"action": action})


def _share(view: View, trials: Trials, action: str, budget: Budget, began: float) -> float:
    """In new worlds, since those that made an action look best flatter it."""
    wanted = _MOST_WORLDS if budget.playouts is None else budget.playouts * (1 - _CHOOSING_SHARE)
    wins, worlds = 0.0, 0
    while worlds < min(wanted, _MOST_WORLDS):
        wins += GAMES[view.game].coaching.wins(trials, action, _BATCH)
        worlds += _BATCH
        if budget.seconds is not None and perf_counter() - began >= budget.seconds:
            break
    return wins / worlds


def _after_catching(view: View) -> View:
    """What the seat would see then. That is the same in every sample, as the penalty card is not shown."""
    game = view.sample(0)
    game.apply(view.seat, "catch")
    return game.view(view.seat)


def _word_before(view: View, action: str) -> str | None:
    """The catch or call that should come first. Neither is of use ahead of a last card."""
    if "catch" not in view.legal and "call" not in view.legal:
        return None
    game = view.sample(0)
    game.apply(view.seat, action)
    if not game.view(view.seat, history=False).hand:
        return None
    if "catch" in view.legal:
        return "catch"
    return "call" if game.exposed == view.seat else None
