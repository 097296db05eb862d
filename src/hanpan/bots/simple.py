"""The bots that do not search."""

from hanpan.bots.base import Bot
from hanpan.core.errors import IllegalAction
from hanpan.core.view import View
from hanpan.games import GAMES


class RandomBot(Bot):
    """Plays a card if it can, any card. It always calls and never catches."""

    def choose(self, view: View) -> str:
        return GAMES[view.game].random_choice(on_turn(view), self.random)

    def react(self, view: View) -> str | None:
        return "call" if "call" in view.legal else None


class AlertBot(Bot):
    """Never misses a call or a catch, and leaves the rest to `decide`."""

    def choose(self, view: View) -> str:
        return self.react(view) or self.decide(on_turn(view))

    def react(self, view: View) -> str | None:
        return next((word for word in ("catch", "call") if word in view.legal), None)

    def decide(self, view: View) -> str:
        raise NotImplementedError


class CasualBot(AlertBot):
    """Plays by rule of thumb."""

    def decide(self, view: View) -> str:
        return GAMES[view.game].casual_choice(view, self.random)


def on_turn(view: View) -> View:
    if view.seat is None or view.seat != view.turn:
        raise IllegalAction("not_your_turn", "a bot can choose only from the view of the seat on turn")
    return view
