"""A few processes of low priority, for work that would hold up every table if the server did it itself."""

import asyncio
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import Future, ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from typing import Any, TypeVar

from hanpan.lab.processes import usable_cores
from hanpan.server.config import Config

T = TypeVar("T")

_MOST_WORKERS = 4


class Workers:
    """They start when first needed, and again after one has died. Jobs are served in order of arrival."""

    def __init__(self, config: Config, niceness: int) -> None:
        self.count = config.bot_workers or max(1, min(_MOST_WORKERS, usable_cores() - 1))
        self._niceness = niceness
        self._free = asyncio.Semaphore(self.count)
        self._pool: ProcessPoolExecutor | None = None

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(cancel_futures=True)

    async def run(self, prepare: Callable[[], Callable[[], T]]) -> T:
        """`prepare` makes the job once a worker is free, so that it can allow for the wait."""
        await self._free.acquire()
        try:
            job = asyncio.wrap_future(self._submit(prepare()))
        except BaseException:
            self._free.release()
            raise
        # The worker is busy until it answers, even if nobody is waiting any more.
        job.add_done_callback(lambda _: self._free.release())
        return await asyncio.shield(job)

    def _submit(self, job: Callable[[], T]) -> Future[T]:
        if self._pool is not None:
            with suppress(BrokenProcessPool):
                return self._pool.submit(job)
            self._pool.shutdown(wait=False)
        spawn = multiprocessing.get_context("spawn")
        self._pool = ProcessPoolExecutor(self.count, spawn, _prepare_worker, (self._niceness,))
        return self._pool.submit(job)


def _prepare_worker(niceness: int) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_exit_with, args=(multiprocessing.parent_process(),), daemon=True).start()


def _exit_with(parent: Any) -> None:
    """A server that was killed cannot stop its workers."""
    parent.join()
    os._exit(0)
