"""Playing a game at a live table with a bot, and with the built-in bots' manners."""

import time
from random import SystemRandom
from typing import Any

from hanpan.bots.manners import Manners
from hanpan.client.asking import decide, exposed
from hanpan.client.errors import Refused
from hanpan.client.line import PATIENCE_SECONDS
from hanpan.client.table import Table
from hanpan.core.errors import IllegalAction
from hanpan.core.view import View

_OVERTAKEN = ("stale", "not_playing", "false_catch")


def play(table: Table, bot: Any, manners: Manners | None = None) -> View | None:
    """Wait for a deal and play that game. Returns its last view, or None if the table went on unseen."""
    table.wait_until(lambda: table.state.status == "playing")
    return _Player(table, bot, manners or Manners()).play()


class _Player:
    def __init__(self, table: Table, bot: Any, manners: Manners) -> None:
        self._table = table
        self._bot = bot
        self._manners = manners
        self._game_id = table.state.game_id
        self._chance = SystemRandom()
        self._previous: View | None = None

    def play(self) -> View | None:
        while (view := self._view()) is not None and not view.is_over:
            self._answer(view)
            self._previous = view
        return view

    def _view(self) -> View | None:
        return self._table.view if self._table.state.game_id == self._game_id else None

    def _answer(self, view: View) -> None:
        """Ask the bot about this view once, and return when the game has moved on from it."""
        table = self._table

        def moved_on() -> bool:
            return self._view() != view

        def held_up() -> bool:
            return table.state.paused or table.state.round_wait is not None

        # What came while the bot last thought may have made this view old already.
        if table.wait_until(moved_on, timeout=0):
            return
        if view.seat is not None and table.state.seats[view.seat].stand_in == "clock":
            table.command("back")
        began = time.monotonic()
        waits = self._draw_waits(view)
        action = decide(self._bot, view)
        if action is None:
            table.wait_until(moved_on)
            return
        wait = waits.get(action, waits[None]) / 1_000
        while table.wait_until(lambda: moved_on() or held_up(), began + wait - time.monotonic()):
            table.wait_until(lambda: moved_on() or not held_up())
            if moved_on():
                return
            began = time.monotonic()
        try:
            table.act(action)
        except (Refused, IllegalAction) as refusal:
            # The action was legal in this view, so the news of what came first should be on its way.
            overtaken = isinstance(refusal, IllegalAction) or refusal.code in _OVERTAKEN
            if not (overtaken and table.wait_until(moved_on, PATIENCE_SECONDS)):
                raise
        table.wait_until(moved_on)

    def _draw_waits(self, view: View) -> dict[str | None, int]:
        """Milliseconds before a catch, a call, and (None) any other action, from public facts and chance."""
        manners, previous = self._manners, self._previous
        same_seat = previous is not None and previous.turn == view.seat
        pause = manners.draw_pause(self._chance, view.game, self._table.state.settings.pace, same_seat)
        if previous is None:
            pause += manners.after_deal
        return {
            "catch": self._chance.randint(*manners.bot_catch),
            "call": 0 if exposed(view) == view.seat else pause,
            None: pause if exposed(view) is None else max(pause, manners.catch_time),
        }
