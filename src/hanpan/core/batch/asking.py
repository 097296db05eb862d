# Compiled by mypyc.
"""One game as a sequence of single decisions, though several seats may be free to call or catch at once."""

from typing import Final

from mypy_extensions import i64

from hanpan.core.game import NOBODY, Game, seat_or_none

WAIT: Final[i64] = -1
"""Lets a chance to call or catch out of turn go by."""
_NOTHING: Final[i64] = -2


def is_idle_draw(rank: i64) -> bool:
    """Whether a draw at this place among the legal actions passes over a card, as those are listed first."""
    return rank > 0


class Asking:
    """The exposed seat is asked first, then the others, and last the seat on turn, which has one decision.

    The arena's referee differs: it asks that seat's bot twice, to `react` among the others and to `choose`.
    """

    def __init__(self, game: Game) -> None:
        self.game: Final = game
        self.seat = game._turn()
        """Whose decision is awaited."""
        self.may_wait = False
        self._exposed: i64 = NOBODY
        self._offered: list[int] = []
        """Those who have yet to take or leave their chance out of turn."""
        self._held: i64 = _NOTHING
        """The move of an exposed seat that is on turn. As at a table, it may not cut a catch off."""
        self._notice_exposure()
        self._ask_next()

    def awaited(self) -> int | None:
        return seat_or_none(self.seat)

    def pending(self) -> tuple[list[int], str | None]:
        """All that the game itself does not tell: who is yet to be asked, and the held move."""
        return self._offered.copy(), None if self._held == _NOTHING else self.game.notation(self._held)

    def restore(self, offered: list[int], held: str | None) -> None:
        self._offered = offered.copy()
        self._held = _NOTHING if held is None else self.game.origin.notation.number(held)
        self._ask_next()

    def attempt(self, action: str) -> None:
        """Take an action of `seat`'s, or refuse it as the game would."""
        game = self.game
        number = game.origin.notation.number(action)
        fault = game._why_not(self.seat, number)
        if fault is not None:
            raise game._refusal(fault, self.seat, number)
        self.act(number)

    def act(self, action: i64) -> None:
        """Take an action of `seat`'s, or WAIT. It must be legal: the engine is spared a second check."""
        if action == WAIT:
            self._offered.pop(0)
            if not self._offered and self._held != _NOTHING:
                self._move(self.game._turn(), self._held)
        elif self.seat == self._exposed and self.game.is_turn_action(action):
            self._held = action
            self._offer()
        else:
            self._move(self.seat, action)
        self._ask_next()

    def _ask_next(self) -> None:
        self.may_wait = len(self._offered) > 0
        self.seat = i64(self._offered[0]) if self.may_wait else self.game._turn()

    def _move(self, seat: i64, action: i64) -> None:
        self.game._move(seat, action)
        self._held = _NOTHING
        self._notice_exposure()

    def _notice_exposure(self) -> None:
        exposed = self.game.exposed
        self._exposed = NOBODY if exposed is None else exposed
        if exposed is not None and exposed != self.game.turn:
            self._offer()
        elif self.may_wait:
            self._offered.clear()

    def _offer(self) -> None:
        """The seat on turn is left out: it may call or catch as its move."""
        game = self.game
        seats = [(int(self._exposed) + step) % game.players for step in range(game.players)]
        self._offered = [seat for seat in seats if seat != game.turn and game.legal_actions(seat)]
