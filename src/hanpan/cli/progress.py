"""Watching and stopping a long run in the arena."""

import signal
from collections.abc import Iterator
from contextlib import contextmanager

from rich.progress import BarColumn, Progress, ProgressColumn, TextColumn, TimeRemainingColumn

from hanpan.cli.terminal import Terminal

EXIT_STATUS = {"complete": 0, "fault": 1, "interrupted": 130}


@contextmanager
def stopping_once() -> Iterator[None]:
    """Ctrl-C and `kill` both stop the run. A second must not cut short the clearing up or the report."""
    signals = (signal.SIGINT, signal.SIGTERM)

    def stop(*_: object) -> None:
        for each in signals:
            signal.signal(each, signal.SIG_IGN)
        raise KeyboardInterrupt

    before = [signal.signal(each, stop) for each in signals]
    try:
        yield
    finally:
        for each, handler in zip(signals, before, strict=True):
            if signal.getsignal(each) is stop:
                signal.signal(each, handler)


def progress_bar(err: Terminal, count: ProgressColumn) -> Progress:
    return Progress(
        BarColumn(),
        count,
        TimeRemainingColumn(),
        TextColumn("{task.description}", markup=False),
        console=err.console,
        transient=True,
        refresh_per_second=4,
        speed_estimate_period=300,
        redirect_stdout=False,
        disable=not err.console.is_terminal,
    )
