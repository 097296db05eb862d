"""Learn the networks of a game's expert by self-play, into its ai/ folder.

They build on the quick policy, so run train_onecard.py or train_urisai.py first if that has changed.
It needs NumPy and the compiled engine:

    OPENBLAS_NUM_THREADS=1 .venv-compiled/bin/python scripts/train_networks.py GAME
"""

import argparse
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from random import Random
from time import process_time

import numpy as np
from networks.actor_critic import ActorCritic, examine
from networks.learning import Learner
from train_onecard import some_rules

from hanpan.core.network import WIN_A_POINT
from hanpan.core.self_play import SelfPlay
from hanpan.onecard.ai import duel_training
from hanpan.onecard.options import resolve
from hanpan.urisai.ai import network_training
from hanpan.urisai.ai.network_inputs import MOVE_COUNT
from hanpan.urisai.ai.value import VALUE_OUTPUTS

PACKAGE = Path(__file__).parents[1] / "src/hanpan"
TABLES = 1_024
EXAM_TABLES = 256
EXAM_GAMES_EACH = 40
HIGHEST_RATE = 0.003
WARM_UP_STEPS = 100
FIRST_TEMPERATURE = 0.02
REFRESHED = 1 / 3
"""The last part of a course, which --refresh takes again."""


@dataclass(frozen=True)
class Course:
    practice: Callable[[int], SelfPlay]
    exam: Callable[[int], SelfPlay]
    policy_widths: list[int]
    value_widths: list[int]
    steps: int


def duels(seed: int) -> SelfPlay:
    random = Random(seed)
    return duel_training.self_play([some_rules(2, random) for _ in range(TABLES)], seed, False)


COURSES = {
    "onecard": Course(
        practice=duels,
        exam=lambda seed: duel_training.self_play([resolve(2, "basic")] * EXAM_TABLES, seed, True),
        policy_widths=[64, 32, 1],
        value_widths=[64, 32, 2],
        steps=24_000,
    ),
    "urisai": Course(
        practice=lambda seed: network_training.self_play(
            [3, 4, 4, 4, 4, 4, 5, 6] * (TABLES // 8), seed, False
        ),
        exam=lambda seed: network_training.self_play([4] * EXAM_TABLES, seed, True),
        policy_widths=[64, 32, MOVE_COUNT],
        value_widths=[80, 32, VALUE_OUTPUTS],
        steps=30_000,
    ),
}


def train(course: Course, steps: int, seed: int, folder: Path, start: Path | None = None) -> None:
    """From nothing, or from the networks in the folder `start`."""
    random, games = np.random.default_rng(seed), course.practice(seed)
    policy = Learner([games.menu.inputs.width, *course.policy_widths], random)
    value = Learner([games.truth.width, *course.value_widths], random)
    if start:
        policy.load((start / "policy_network.json").read_text(encoding="utf-8"))
        value.load((start / "value_network.json").read_text(encoding="utf-8"))
    share = REFRESHED if start else 1
    steps = round(steps * share)
    training = ActorCritic(games, policy, value, random)
    for step in range(1, steps + 1):
        done = 1 - share + share * step / steps
        rate = HIGHEST_RATE * min(step / WARM_UP_STEPS, 1 - done)
        training.step(rate, FIRST_TEMPERATURE + done * (WIN_A_POINT - FIRST_TEMPERATURE))
        if step % max(1, steps // 3) == 0 or step == steps:
            (folder / "policy_network.json").write_text(policy.as_json(), encoding="utf-8")
            (folder / "value_network.json").write_text(value.as_json(), encoding="utf-8")
            won = examine(course.exam(seed + 1), policy, EXAM_GAMES_EACH)
            played = f"{training.games_played:,} games, {process_time():.0f} s"
            print(f"{played}: wins {won:.1%} against the quick policy", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=COURSES)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--steps", type=int, help=f"of one move at each of {TABLES:,} tables")
    parser.add_argument("--folder", type=Path, help="to write to, in place of the game's own")
    parser.add_argument(
        "--refresh", action="store_true", help="go on from the game's networks, for the course's last third"
    )
    arguments = parser.parse_args()
    course = COURSES[arguments.game]
    own = PACKAGE / arguments.game / "ai"
    start = own if arguments.refresh else None
    train(course, arguments.steps or course.steps, arguments.seed, arguments.folder or own, start)


if __name__ == "__main__":
    main()
