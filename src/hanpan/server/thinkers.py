"""Search, in a few worker processes. When many bots think at once, each thinks less."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any

from hanpan.core.game import Game
from hanpan.core.view import View
from hanpan.server.config import Config
from hanpan.server.table import bots
from hanpan.server.table.schedule import BotTurn

log = logging.getLogger(__name__)

_MOST_WORKERS = 4
_NICENESS = 10
_USABLE_SHARE = 0.7
"""Of the time left. The rest is for getting the question there and the answer back."""


class Thinkers:
    def __init__(self, config: Config) -> None:
        self._config = config
        self._workers = config.bot_workers or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._free = asyncio.Semaphore(self._workers)
        self._pool: ProcessPoolExecutor | None = None
        self.thinking = 0

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    async def choose(self, game: Game, turn: BotTurn) -> list[str] | None:
        """A turn's action, after a call if there is one. None if the bot fails. `game` must be a copy."""
        self.thinking += 1
        try:
            actions: list[str] = []
            while not any(map(game.is_turn_action, actions)):
                actions.append(game.notation(await self._ask(game.view(turn.seat), turn)))
                game.apply(turn.seat, actions[-1])
        except Exception:
            log.exception("bot_failed", extra={"grade": turn.grade})
            return None
        finally:
            self.thinking -= 1
        return actions

    async def _ask(self, view: View, turn: BotTurn) -> int | str:
        await self._free.acquire()
        pool = self._pool = self._pool or self._new_pool()
        try:
            left = (turn.at - self._config.clock()) * _USABLE_SHARE
            # However long the queue, it is through in about the time that one bot alone would take.
            share = min(left, self._config.timing.thinking * min(1, self._workers / self.thinking))
            seed = self._config.chance.getrandbits(60)
            job = asyncio.wrap_future(pool.submit(bots.think, turn.grade, seed, view, max(share, 1) / 1_000))
        except BaseException as fault:
            self._done(pool, fault)
            raise
        # The worker is busy until it answers, even if the table has moved on and nobody is waiting.
        job.add_done_callback(lambda _: self._done(pool, None if job.cancelled() else job.exception()))
        return await asyncio.shield(job)

    def _done(self, pool: ProcessPoolExecutor, fault: BaseException | None) -> None:
        self._free.release()
        if isinstance(fault, BrokenProcessPool) and pool is self._pool:
            self._pool = None
            pool.shutdown(wait=False)

    def _new_pool(self) -> ProcessPoolExecutor:
        return ProcessPoolExecutor(self._workers, multiprocessing.get_context("spawn"), _prepare_worker)


def _prepare_worker() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(_NICENESS)
    threading.Thread(target=_exit_with, args=(multiprocessing.parent_process(),), daemon=True).start()


def _exit_with(parent: Any) -> None:
    """A server that was killed cannot stop its workers."""
    parent.join()
    os._exit(0)
