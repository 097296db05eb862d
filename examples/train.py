"""Trains a policy for two-player One Card with NumPy alone, then plays it in the arena against `random`.

It is an actor-critic with one hidden layer. The weights go to policy.npz in the working folder, where the
bot `train.py:Trained` looks for them.
"""

import argparse
from functools import cache
from typing import Any

import gymnasium
import numpy as np
from numpy.typing import NDArray

from hanpan.envs import onecard_v0
from hanpan.lab import plan_match, run_match

Array = NDArray[Any]
Weights = dict[str, Any]

TABLES, HORIZON, HIDDEN = 64, 16, 64
LEARNING_RATE, TRACE, EXPLORATION = 0.003, 0.8, 0.01
SAVED = "policy.npz"


def forward(weights: Weights, seen: Array, mask: Array) -> tuple[Array, Array, Array]:
    """The hidden layer, each action's chance, and the reward to expect."""
    hidden = np.tanh(seen @ weights["hidden"])
    scores = np.where(mask, hidden @ weights["actor"] + weights["bias"], -np.inf)
    odds = np.exp(scores - scores.max(-1, keepdims=True))
    return hidden, odds / odds.sum(-1, keepdims=True), hidden @ weights["critic"]


def gradients(weights: Weights, seen: Array, mask: Array, actions: Array, advantages: Array) -> Weights:
    """Uphill: towards the actions that did better than expected, a truer critic, and a little variety."""
    hidden, chances, _ = forward(weights, seen, mask)
    surprise = -np.log(chances + 1e-9)
    d_scores = advantages[:, None] * (np.eye(mask.shape[1], dtype=np.float32)[actions] - chances)
    d_scores += EXPLORATION * chances * (surprise - (chances * surprise).sum(-1, keepdims=True))
    d_hidden = d_scores @ weights["actor"].T + 0.5 * np.outer(advantages, weights["critic"])
    return {
        "hidden": seen.T @ (d_hidden * (1 - hidden**2)),
        "actor": hidden.T @ d_scores,
        "bias": d_scores.sum(0),
        "critic": hidden.T @ advantages,
    }


def train(updates: int, seed: int) -> Weights:
    random = np.random.default_rng(seed)
    tables = gymnasium.make_vec(
        "hanpan/onecard-v0",
        TABLES,
        vector_kwargs={"autoreset_mode": gymnasium.vector.AutoresetMode.SAME_STEP},
        players=2,
        opponents="random",
    )
    seen, info = tables.reset(seed=seed)
    inputs, outputs = seen.shape[1], len(onecard_v0.ACTIONS)
    shapes = {"hidden": (inputs, HIDDEN), "actor": (HIDDEN, outputs), "bias": (outputs,), "critic": (HIDDEN,)}
    weights = {name: 0.03 * random.standard_normal(shape, np.float32) for name, shape in shapes.items()}
    squares = {name: np.zeros_like(each) for name, each in weights.items()}
    results: list[float] = []

    for update in range(1, updates + 1):
        steps = []
        for _ in range(HORIZON):
            mask = info["action_mask"]
            _, chances, expected = forward(weights, seen, mask)
            actions = (chances / random.exponential(size=chances.shape)).argmax(-1)
            after, rewards, ended, _, info = tables.step(actions)
            steps.append((seen, mask, actions, expected, rewards, ended))
            results.extend(rewards[ended])
            seen = after

        # Generalised advantage estimation, from the last step back.
        *batch, values, paid, last = map(np.array, zip(*steps, strict=True))
        following = np.vstack([values[1:], forward(weights, seen, info["action_mask"])[2]])
        advantages = (paid + ~last * following - values).astype(np.float32)
        for step in reversed(range(HORIZON - 1)):
            advantages[step] += TRACE * ~last[step] * advantages[step + 1]

        # RMSProp, with a rate that falls to nothing.
        rate = LEARNING_RATE * (1 - (update - 1) / updates)
        for name, slope in gradients(weights, *map(np.concatenate, [*batch, advantages])).items():
            squares[name] += max(0.01, 1 / update) * (slope**2 - squares[name])
            weights[name] += rate * slope / (np.sqrt(squares[name]) + 0.1)

        if update % 100 == 0:
            won = np.mean(np.array(results) > 0)
            print(f"update {update} of {updates}: won {won:.1%} of the last {len(results)} games", flush=True)
            results.clear()
    return weights


@cache
def saved_weights() -> Weights:
    with np.load(SAVED) as file:
        return dict(file)


class Trained(onecard_v0.PolicyBot):
    def act(self, observation: Array, mask: Array) -> int:
        return int(forward(saved_weights(), observation, mask)[1].argmax())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--updates", type=int, default=1000, help=f"of {TABLES * HORIZON} steps each")
    parser.add_argument("--games", type=int, default=2000, help="in the arena")
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--jobs", type=int, help="the arena's processes; every core by default")
    arguments = parser.parse_args()

    np.savez(SAVED, **train(arguments.updates, arguments.seed))
    match = plan_match("onecard", [f"{__file__}:Trained", "random"], games=arguments.games)
    result = run_match(match, jobs=arguments.jobs)
    trained = result.standings[0]
    low, high = trained.interval
    print(f"Against random in {result.games} games: {trained.win_rate:.1%} (95%: {low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
