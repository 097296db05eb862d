"""A few processes of low priority, for work that would hold up every table if the server did it itself."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Any, TypeVar

from hanpan.server.config import Config

T = TypeVar("T")

_MOST_WORKERS = 4


class Workers:
    """They start when first needed, and again after one has died. Jobs are served in order of arrival."""

    def __init__(self, config: Config, niceness: int) -> None:
        self.count = config.bot_workers or max(1, min(_MOST_WORKERS, (os.cpu_count() or 1) - 1))
        self._niceness = niceness
        self._free = asyncio.Semaphore(self.count)
        self._pool: ProcessPoolExecutor | None = None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    async def run(self, prepare: Callable[[], Callable[[], T]]) -> T:
        """`prepare` makes the job once a worker is free, so that it can allow for the wait."""
        await self._free.acquire()
        pool = self._pool = self._pool or self._new_pool()
        try:
            job = asyncio.wrap_future(pool.submit(prepare()))
        except BaseException as fault:
            self._done(pool, fault)
            raise
        # The worker is busy until it answers, even if nobody is waiting any more.
        job.add_done_callback(lambda _: self._done(pool, None if job.cancelled() else job.exception()))
        return await asyncio.shield(job)

    def _done(self, pool: ProcessPoolExecutor, fault: BaseException | None) -> None:
        self._free.release()
        if isinstance(fault, BrokenProcessPool) and pool is self._pool:
            self._pool = None
            pool.shutdown(wait=False)

    def _new_pool(self) -> ProcessPoolExecutor:
        spawn = multiprocessing.get_context("spawn")
        return ProcessPoolExecutor(self.count, spawn, _prepare_worker, (self._niceness,))


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with, args=(multiprocessing.parent_process(),), daemon=True).start()


def _exit_with(parent: Any) -> None:
    """A server that was killed cannot stop its workers."""
    parent.join()
    os._exit(0)
