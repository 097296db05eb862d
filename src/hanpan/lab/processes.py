"""Worker processes for the arena and for reviews.

They are plain subprocesses. `multiprocessing` would import the caller's script again under spawn, and may not
have children inside a Dask worker.
"""

import os
import subprocess
import sys
from contextlib import suppress


def usable_cores() -> int:
    if hasattr(os, "sched_getaffinity"):
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1


def start_python(*arguments: str, **environment: str) -> subprocess.Popen[bytes]:
    """It finds the modules that this process does, and is spoken to through its standard streams."""
    return subprocess.Popen(
        [sys.executable, "-P", *arguments],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, sys.path)), **environment},
        # Ctrl-C is for the parent alone: a worker that died of it would look like a fault.
        start_new_session=True,
        creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
    )


def reap(killed: subprocess.Popen[bytes]) -> None:
    """Close its pipes, which may still hold a request that it never read, and wait for it."""
    with suppress(OSError), killed:
        pass
    killed.wait()
