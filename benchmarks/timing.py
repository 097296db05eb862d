"""Timing several kinds of work side by side, in short rounds of processor time."""

import argparse
import json
import platform
import statistics
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

Work = Callable[[int], int]
"""Plays that many games, the same ones each time, and returns the number of decisions."""


def timed(work: Work, games: int) -> tuple[int, float]:
    started = time.process_time()
    decisions = work(games)
    return decisions, time.process_time() - started


def warm_up(work: Work, seconds: float) -> int:
    """How many games fill a round."""
    games = 4
    while True:
        work(games)
        _, took = timed(work, games)
        if took >= seconds / 4:
            games = max(1, round(games * seconds / took))
            work(games)
            return games
        games *= 4


def interleave(
    sides: dict[str, Work], rounds: int, seconds: float
) -> tuple[dict[str, list[float]], dict[str, float]]:
    """For each side, its decisions a second in each round, and its decisions a game."""
    games = {name: warm_up(work, seconds) for name, work in sides.items()}
    rates: dict[str, list[float]] = {name: [] for name in sides}
    lengths = {}
    for number in range(rounds):
        for name in reversed(sides) if number % 2 else sides:
            decisions, took = timed(sides[name], games[name])
            rates[name].append(decisions / took)
            lengths[name] = decisions / games[name]
    return rates, lengths


def ratio(ours: list[float], theirs: list[float]) -> dict[str, Any]:
    """Round by round, so that both sides of each quotient met the same machine."""
    ratios = [our / their for our, their in zip(ours, theirs, strict=True)]
    return {"ratio": statistics.median(ratios), "ratio_range": [min(ratios), max(ratios)]}


def processor() -> str:
    info = Path("/proc/cpuinfo")
    lines = info.read_text().splitlines() if info.exists() else []
    names = (line.partition(":")[2].strip() for line in lines if line.startswith("model name"))
    return next(names, platform.processor() or platform.machine())


def read_arguments(parser: argparse.ArgumentParser) -> argparse.Namespace:
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seconds", type=float, default=0.15, help="for each side in each round")
    parser.add_argument("--json", action="store_true")
    arguments = parser.parse_args()
    if arguments.rounds < 1 or not 0.01 <= arguments.seconds <= 60:
        parser.error("--rounds must be 1 or more, and --seconds from 0.01 to 60")
    return arguments


def publish(report: dict[str, Any], show: Callable[[dict[str, Any]], None], as_json: bool) -> None:
    if as_json:
        print(json.dumps(report, indent=2))
    else:
        show(report)
