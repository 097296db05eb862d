"""A bot in its seat at the terminal."""

from collections.abc import Callable
from random import Random
from reprlib import repr as brief
from typing import Any, TypeVar

from msgspec.structs import replace

from hanpan.bots import BUILT_IN, make_bot
from hanpan.bots.temperaments import Temperament, temperament
from hanpan.client.asking import guarded
from hanpan.client.errors import BotFailed
from hanpan.core.errors import IllegalAction, InvalidBot
from hanpan.core.game import Game
from hanpan.core.view import View

T = TypeVar("T")


class BotPlayer:
    """A built-in bot is as absent-minded here as at a table in the browser. A user's own is left as it is."""

    def __init__(self, name: str, seat: int, chance: Random, seconds: float) -> None:
        self._name = name
        self._seat = seat
        self._chance = chance
        self._temperament = temperament(name) if name in BUILT_IN else Temperament()
        self._overlooked: set[str] = set()
        self._bot: Any = self._ask("build", lambda: make_bot(name, chance.getrandbits(60), seconds=seconds))

    def let_mind_wander(self) -> None:
        """Settle ahead whether it will miss the next call or catch, so that asking twice changes nothing."""
        odds = {"call": self._temperament.forgets_call, "catch": 1 - self._temperament.notices_exposure}
        self._overlooked = {word for word, missed in odds.items() if self._chance.random() < missed}

    def move(self, game: Game) -> None:
        view = self._view(game)
        self._apply(game, self._ask("choose", lambda: self._bot.choose(view)), is_on_turn=True)

    def react(self, game: Game) -> bool:
        """True if it called or caught."""
        view = self._view(game)
        if not hasattr(self._bot, "react") or all(map(game.is_turn_action, view.legal)):
            return False
        answer = self._ask("react", lambda: self._bot.react(view))
        if answer is not None:
            self._apply(game, answer, is_on_turn=False)
        return answer is not None

    def _view(self, game: Game) -> View:
        view = game.view(self._seat)
        return replace(view, legal=tuple(action for action in view.legal if action not in self._overlooked))

    def _apply(self, game: Game, answer: object, *, is_on_turn: bool) -> None:
        try:
            if not is_on_turn and game.is_turn_action(answer):
                raise IllegalAction("not_a_reaction", "react may only call, catch or return None")
            game.apply(self._seat, answer)
        except (IllegalAction, TypeError) as refusal:
            raise self._fault(f"the bot played {brief(answer)} illegally: {refusal}") from None

    def _ask(self, stage: str, question: Callable[[], T]) -> T:
        try:
            return guarded(stage, question)
        except BotFailed as crash:
            raise self._fault(crash.reason) from crash

    def _fault(self, reason: str) -> InvalidBot:
        return InvalidBot("bot_fault", f"{self._name} in seat {self._seat}: {reason}")
