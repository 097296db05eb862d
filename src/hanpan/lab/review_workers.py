"""Judging a review's pieces in several processes.

They are plain subprocesses, as `multiprocessing` would import the caller's script again.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack, suppress
from queue import SimpleQueue
from typing import TypeVar

from hanpan.core.errors import HanpanError

T = TypeVar("T")


def in_processes(work: Callable[[range], T], pieces: Sequence[range], jobs: int) -> Generator[T, None, None]:
    """Each piece's result, as it comes. Closing the generator ends the processes."""
    idle: SimpleQueue[subprocess.Popen[bytes]] = SimpleQueue()

    def run(piece: range) -> T:
        worker = idle.get()
        try:
            return _ask(worker, work, piece)
        finally:
            idle.put(worker)

    threads = ThreadPoolExecutor(jobs, thread_name_prefix="hanpan-review")
    with ExitStack() as ending:
        ending.callback(threads.shutdown, cancel_futures=True)
        for _ in range(jobs):
            worker = _start()
            ending.callback(_end, worker)
            idle.put(worker)
        for done in as_completed([threads.submit(run, piece) for piece in pieces]):
            yield done.result()


def _start() -> subprocess.Popen[bytes]:
    return subprocess.Popen(
        [sys.executable, "-P", "-c", f"from {__name__} import serve; serve()"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path))},
        # Ctrl-C is for the parent alone, or every worker would print a traceback.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def _ask(worker: subprocess.Popen[bytes], work: Callable[[range], T], piece: range) -> T:
    assert worker.stdin is not None and worker.stdout is not None
    try:
        pickle.dump((work, piece), worker.stdin)
        worker.stdin.flush()
        answer: T = pickle.load(worker.stdout)
    except (EOFError, OSError, ValueError, pickle.UnpicklingError):
        raise HanpanError(
            "worker_lost", "one of the review's processes ended before its work was done"
        ) from None
    return answer


def _end(worker: subprocess.Popen[bytes]) -> None:
    worker.kill()
    with suppress(OSError), worker:
        pass
    worker.wait()


def serve() -> None:
    with suppress(EOFError, BrokenPipeError, pickle.UnpicklingError):
        while True:
            work, piece = pickle.load(sys.stdin.buffer)
            pickle.dump(work(piece), sys.stdout.buffer)
            sys.stdout.buffer.flush()
    # The parent has gone, and a normal exit would complain of the pipe.
    os._exit(0)
