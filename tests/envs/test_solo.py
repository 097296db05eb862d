"""One seat against bots, and policies as bots."""

import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.error import ResetNeeded
from gymnasium.utils.env_checker import check_env

import hanpan
from hanpan.envs import onecard_v0, urisai_v0
from hanpan.games import GAMES
from tests.envs.support import MODULES, legal_labels

SHORT = {"onecard": {"preset": "common"}, "urisai": {"tokens_to_win": 1}}


class Drawer:
    def choose(self, view):
        return "draw" if "draw" in view.legal else view.legal[0]


class Lowest(onecard_v0.PolicyBot):
    def act(self, observation, mask):
        return mask.argmax()


class Silent(onecard_v0.PolicyBot):
    """Never calls or catches."""

    makes_calls = True

    def act(self, observation, mask):
        return next(n for n in mask.nonzero()[0] if onecard_v0.ACTIONS[n] not in ("call", "catch"))


def episode(env, seed=None):
    """Takes the lowest legal action, and returns the rewards."""
    _, info = env.reset(seed=seed)
    rewards, terminated = [], False
    while not terminated:
        _, reward, terminated, _, info = env.step(info["action_mask"].argmax())
        rewards.append(reward)
    return rewards


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("opponents", ["random", "casual"])
def test_gymnasium_s_own_checks_pass(name, opponents):
    check_env(gymnasium.make(f"hanpan/{name}-v0", opponents=opponents).unwrapped)


@pytest.mark.parametrize("name", GAMES)
def test_vectors_play_alike_in_one_process_and_in_several(name):
    def rollout(mode):
        envs = gymnasium.make_vec(f"hanpan/{name}-v0", 2, mode, players=3, rules=SHORT[name], illegal="raise")
        seen, info = envs.reset(seed=3)
        trace, ends = [seen], 0
        while ends < 3:
            seen, _, terminated, _, info = envs.step(info["action_mask"].argmax(1))
            trace.append(seen)
            ends += terminated.sum()
        envs.close()
        return np.array(trace)

    assert np.array_equal(rollout("sync"), rollout("async"))


@pytest.mark.parametrize("name", GAMES)
def test_the_learner_sees_its_own_seat_and_is_paid_its_own_result(name):
    module, seats = MODULES[name], set()
    env = module.SoloEnv(3, SHORT[name], **({"reward": "game"} if name == "urisai" else {}))
    for seed in range(8):
        seen, _ = env.reset(seed=seed)
        expected = module.observe(env.game.view(env.seat))
        assert np.array_equal(seen, expected["observation"])
        assert np.array_equal(env.action_masks(), expected["action_mask"])
        *along, last = episode(env, seed)
        assert not any(along) and (last > 0) == (env.seat in env.game.winners)
        seats.add(env.seat)
    assert seats == {0, 1, 2}


def test_a_round_that_the_bots_end_is_paid_too():
    env = urisai_v0.SoloEnv(4, {"tokens_to_win": 3}, seat=2)
    paid = [reward for reward in episode(env, 0) if reward]
    rounds = [event.result for event in env.game.events(None) if event.to_dict()["type"] == "round_ended"]
    assert paid == [1 if result.teams[2] == result.winner else -1 for result in rounds]


def test_any_bots_sit_from_the_learner_s_left(tmp_path):
    file = tmp_path / "mine.py"
    file.write_text("class First:\n    def choose(self, view):\n        return view.legal[0]\n")
    opponents = [Drawer(), "expert", f"{file}:First", Lowest()]
    env = onecard_v0.SoloEnv(6, {"move_limit": 100}, opponents=opponents, seat=np.int64(5), playouts=1)
    episode(env, 0)
    only_drew = [
        all(text in ("draw", "pass") for by, text in env.game.moves[:30] if by == seat) for seat in range(6)
    ]
    assert only_drew == [True, *[False] * 5]


def test_bots_call_and_catch_and_so_may_the_learner():
    env = onecard_v0.SoloEnv(
        3, {"preset": "common", "call": "manual"}, opponents=[Silent(), "casual"], seat=0
    )
    said, offered = set(), set()
    for seed in range(6):
        _, info = env.reset(seed=seed)
        while info["action_mask"].any():
            offered |= set(legal_labels(onecard_v0, info["action_mask"]))
            *_, info = env.step(Silent().act(None, info["action_mask"]))
        said |= {move for move in env.game.moves if move[1] in ("call", "catch")}
    assert said == {(2, "call"), (2, "catch")}
    assert {"call", "catch", "wait"} <= offered


def test_an_illegal_action_forfeits_and_says_why():
    env = onecard_v0.SoloEnv(seat=0)
    env.reset(seed=0)
    with pytest.raises(hanpan.IllegalAction, match="0 to 74"):
        env.step(75)
    _, reward, terminated, _, info = env.step(onecard_v0.ACTIONS.index("wait"))
    assert (reward, terminated, info["illegal_action"]) == (
        -1,
        True,
        "only a seat that is not on turn may wait",
    )
    with pytest.raises(ResetNeeded):
        env.step(70)


def test_or_it_raises_and_changes_nothing():
    env = urisai_v0.SoloEnv(3, illegal="raise")
    _, info = env.reset(seed=0)
    moves = env.game.moves
    with pytest.raises(hanpan.IllegalAction, match=r"spy \+5 reaches past"):
        env.step(urisai_v0.ACTIONS.index("spy +5"))
    assert env.game.moves == moves and np.array_equal(env.action_masks(), info["action_mask"])


def test_a_bot_s_illegal_move_is_not_the_learner_s():
    class Cheat:
        def choose(self, view):
            return "pass"

    env = onecard_v0.SoloEnv(2, opponents=Cheat(), seat=0)
    env.reset(seed=0)
    with pytest.raises(hanpan.InvalidBot, match="Cheat in seat 1"):
        env.step(70)


@pytest.mark.parametrize(
    ("settings", "named"),
    [
        ({"opponents": "causal"}, "did you mean 'casual'"),
        ({"opponents": Drawer}, "a built bot"),
        ({"opponents": ["random"] * 4}, "1 to 3 opponents"),
        ({"seat": 4}, "seat must be"),
        ({"seat": True}, "seat must be"),
        ({"illegal": "ignore"}, "'forfeit', 'raise'"),
    ],
)
def test_a_bad_setting_is_refused_at_once(settings, named):
    with pytest.raises(hanpan.HanpanError, match=named):
        onecard_v0.SoloEnv(**settings)


@pytest.mark.parametrize("name", GAMES)
def test_a_pickle_goes_on_alike(name):
    env = MODULES[name].SoloEnv(3, SHORT[name], opponents=["casual", "random"])
    env.reset(seed=1)
    twin = pickle.loads(pickle.dumps(env))
    for each in (env, twin):
        while each.action_masks().any():
            each.step(each.action_masks().argmax())
    assert env.game.is_over and env.game.record() == twin.game.record()
    assert episode(env) == episode(twin)


@pytest.mark.parametrize("name", GAMES)
def test_a_policy_plays_as_a_bot_just_as_it_did_in_training(name):
    class Policy(MODULES[name].PolicyBot):
        def act(self, observation, mask):
            legal = mask.nonzero()[0]
            return legal[int(observation.sum() * 1000) % len(legal)]

    env = MODULES[name].SoloEnv(3, SHORT[name], seat=2)
    seen, info = env.reset(seed=0)
    while info["action_mask"].any():
        as_bot, before = Policy().choose(env.game.view(2)), len(env.game.moves)
        seen, *_, info = env.step(Policy().act(seen, info["action_mask"]))
        assert env.game.moves[before] == (2, as_bot)


def test_a_policy_s_calls_are_made_for_it_unless_it_makes_its_own():
    game = hanpan.from_position({"game": "onecard", "hands": [["8D", "3C"], ["4C", "5C"]], "discard": ["8H"]})
    assert (Lowest().choose(game.view(0)), Silent().choose(game.view(0))) == ("call", "8D")
    game.apply(0, "8D")
    assert (Lowest().react(game.view(0)), Silent().react(game.view(0))) == ("call", None)
