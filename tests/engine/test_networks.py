"""The networks of `expert`: that they run as they were trained, see what they may, and add strength."""

import json
from random import Random

import numpy as np
import pytest

import hanpan
from hanpan.core.network import NETWORK_UNIT, Network
from hanpan.games import GAMES
from hanpan.onecard.ai import duel_training
from hanpan.onecard.ai import weights as onecard_weights
from hanpan.onecard.options import resolve
from hanpan.urisai.ai import network_training
from hanpan.urisai.ai import weights as urisai_weights
from hanpan.urisai.ai.network_inputs import MOVE_COUNT
from hanpan.urisai.ai.value import VALUE_OUTPUTS
from scripts.networks.actor_critic import ActorCritic, Decisions
from scripts.networks.learning import Learner
from tests.engine.games import any_rules, how_many

NETWORKS = {"onecard": onecard_weights.network, "urisai": urisai_weights.network}
OUTPUTS = {"onecard": (1, 2), "urisai": (MOVE_COUNT, VALUE_OUTPUTS)}


def self_play(game, size, is_exam=False):
    if game == "urisai":
        return network_training.self_play([3, 4, 5, 6] * (size // 4), 1, is_exam)
    rules = ["basic" if is_exam else any_rules("onecard", 2, Random(table)) for table in range(size)]
    return duel_training.self_play([resolve(2, each) for each in rules], 1, is_exam)


def trained(game, steps):
    games, random = self_play(game, 8), np.random.default_rng(1)
    policy = Learner([games.menu.inputs.width, 7, 5, OUTPUTS[game][0]], random)
    value = Learner([games.truth.width, 7, 5, OUTPUTS[game][1]], random)
    training = ActorCritic(games, policy, value, random)
    for _ in range(steps):
        training.step(rate=0.05, temperature=0.01)
    return games, policy


@pytest.mark.parametrize("game", GAMES)
def test_a_network_scores_in_the_engine_as_it_did_in_training(game):
    games, policy = trained(game, 30)
    network = Network(json.loads(policy.as_json()))
    policy.layers = [np.rint(layer / NETWORK_UNIT) * NETWORK_UNIT for layer in policy.layers]
    decisions = Decisions(games)
    expected = decisions.scores(policy.run(decisions.rows))
    assert np.abs(expected - decisions.quick_scores).max() > 0.01
    assert list(games.menu.scores(network)) == pytest.approx(expected, abs=1e-4)


@pytest.mark.parametrize("game", GAMES)
def test_training_repeats_by_seed(game):
    assert trained(game, 18)[1].as_json() == trained(game, 18)[1].as_json()


def test_training_can_go_on_from_saved_weights():
    games, policy = trained("onecard", 18)
    again = Learner([games.menu.inputs.width, 7, 5, 1], np.random.default_rng(2))
    again.load(policy.as_json())
    assert again.as_json() == policy.as_json()


@pytest.mark.parametrize("game", GAMES)
def test_the_packaged_value_tells_who_will_win(game):
    games, waiting, errors = self_play(game, 4, is_exam=True), [[] for _ in range(4)], []
    outputs = OUTPUTS[game][1]
    while len(errors) < how_many(600, 10_000):
        chances = 1 / (1 + np.exp(-np.array(list(NETWORKS[game]("value").run(games.truth)))))
        for table in range(4):
            waiting[table].append((games.seats[table * outputs], chances[table * outputs]))
        games.step(
            Decisions(games).best(np.array(list(games.menu.scores(NETWORKS[game]("policy"))))).tolist()
        )
        for table in np.flatnonzero(games.ended):
            errors += [games.rewards[int(table) * outputs + seat] - chance for seat, chance in waiting[table]]
            waiting[table] = []
    assert np.mean(np.square(errors)) < 0.22, "a guess of one half gives 0.25"


def test_a_duel_is_judged_alike_whatever_the_rival_holds():
    def opinion(rival, stock):
        position = {"game": "onecard", "hands": [["9H", "2H", "JS", "5C"], rival], "stock": stock}
        view = hanpan.from_position(position | {"discard": ["5H"], "turn": 0}).view(0)
        return [GAMES["onecard"].trials(view, seed).candidates() for seed in (1, 2)]

    first, second = opinion(["BJ", "RJ"], ["3C", "4C"])
    assert len(first) > 1
    assert first == second == opinion(["3C", "4C"], ["BJ", "RJ"])[0]
