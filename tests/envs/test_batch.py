"""A batch plays the engine's games, and shows each seat only what its view holds."""

from random import Random

import numpy as np
import pytest
from msgspec.structs import replace

import hanpan
from hanpan.core.batch.asking import Asking
from hanpan.envs import Batch, BatchBot
from hanpan.envs.batch.encoding import encoding_of
from hanpan.envs.draws import without_idle_draw
from hanpan.games import GAMES
from tests.engine.games import any_rules, how_many, moments
from tests.envs.support import MODULES, any_actions, same


def tables():
    """Every preset at every size of table, and then drawn house rules."""
    for name, spec in GAMES.items():
        for players in range(spec.min_players, spec.max_players + 1):
            for preset in spec.presets:
                short = {"move_limit": 100} if name == "onecard" else {}
                yield pytest.param(
                    name, players, {"preset": preset, **short}, id=f"{name}-{players}-{preset}"
                )
            for seed in range(how_many(2, 12)):
                rules = any_rules(name, players, Random(f"{players} {seed}"))
                if name == "onecard":
                    rules |= {"call": ["manual", "auto"][seed % 2], "move_limit": 100}
                yield pytest.param(name, players, rules, id=f"{name}-{players}-drawn{seed}")


def shown(batch, row):
    return {"observation": batch.observation[row], "action_mask": batch.mask[row]}


def fields_of(view):
    return encoding_of(view.game).layout.split(Batch.observe(view)["observation"])


def table_env(batch, row):
    """PettingZoo's environment, whose episode is made to play the game that this row has just dealt."""
    record = batch.game(row).record()
    env = MODULES[record["game"]].env(batch.players, batch.game(row).rules)
    env.reset()
    episode = env._episode
    episode.game = hanpan.new_game(record["game"], batch.players, record["seed"], record["rules"])
    episode.seat, episode._asking = episode.game.turn, Asking(episode.game)
    return episode


@pytest.mark.parametrize(("name", "players", "rules"), list(tables()))
def test_it_is_the_engines_game_as_each_seat_sees_it(name, players, rules):
    batch, random = Batch(name, size=2, players=players, rules=rules, seed=1), np.random.default_rng(1)
    episodes = [table_env(batch, row) for row in range(batch.size)]
    finished = 0
    while finished < how_many(2, 12):
        assert batch.mask.any(axis=1).all()
        assert 0 <= batch.observation.min() <= batch.observation.max() <= 1
        actions = any_actions(batch, random)
        for row, episode in enumerate(episodes):
            assert batch.seat[row] == episode.seat
            view = episode.game.view(episode.seat)
            assert same(Batch.observe(view), shown(batch, row))
            offered = {Batch.action_text(view, action) for action in batch.mask[row].nonzero()[0]}
            assert offered == {*view.legal, *([None] if view.seat != view.turn else [])}
            episode.act(Batch.action_text(view, actions[row]) or "wait")

        rewards, done = batch.step(actions)
        for row, game in enumerate([episode.game for episode in episodes]):
            assert done[row] == game.is_over
            end = game.view(None, history=False)
            assert batch.truncated[row] == (end.standings().ending == "move_limit")
            assert rewards[row].tolist() == pytest.approx(game.returns())
            if done[row]:
                assert batch.finished(row).record() == game.record()
                assert batch.finished(row).position() == game.position()
                episodes[row] = table_env(batch, row)
                finished += 1


def test_seats_are_asked_out_of_turn_only_where_calls_are_manual():
    for call, asked in [("manual", {"call", "catch", "wait"}), (None, set())]:
        batch = Batch("onecard", size=8, players=3, rules=call and {"call": call}, seed=1)
        random, offered = np.random.default_rng(1), np.zeros(len(batch.actions), bool)
        for _ in range(100):
            offered |= batch.mask.any(axis=0)
            batch.step(any_actions(batch, random))
        assert {batch.actions[number] for number in offered.nonzero()[0]} & {"call", "catch", "wait"} == asked


def test_forced_draws_are_those_of_the_other_environments_and_let_any_policy_finish():
    batch = Batch("onecard", size=4, players=2, rules={"call": "manual"}, seed=1, draws="forced")
    draw, ends, refused = batch.actions.index("draw"), 0, 0
    while ends < 8:
        actions = np.where(batch.mask[:, draw], draw, batch.mask.argmax(axis=1))
        view = batch.game(0).view(batch.seat[0])
        assert same(Batch.observe(without_idle_draw(view)), shown(batch, 0))
        can_play = bool(set(view.legal) - {"draw", "pass", "call", "catch"})
        assert batch.mask[0, draw] == ("draw" in view.legal and not can_play)
        if "draw" in view.legal and not batch.mask[0, draw]:
            with pytest.raises(hanpan.IllegalAction, match="row 0: with draws='forced'"):
                batch.step([draw, *actions[1:]])
            refused += 1
        ends += batch.step(actions)[1].sum()
        assert not batch.truncated.any()
    assert refused


def test_teams_are_paid_for_each_round():
    batch, random = Batch("urisai", size=3, players=5, seed=1, reward="team"), np.random.default_rng(1)
    paid, ends = [], []
    while not any(ends):
        rewards, done = batch.step(any_actions(batch, random))
        ends.append(done[0])
        if rewards[0].any():
            paid.append(rewards[0].tolist())
    results = [event.round_result for event in batch.finished(0).events(None) if event.round_result]
    assert len(results) > 1
    assert paid == [[1 if seat in each.winning_seats else -1 for seat in range(5)] for each in results]


def other_values(option):
    if option["kind"] == "int":
        return [0] * option["can_be_off"] + list(range(option["min"], min(option["max"], option["min"] + 3)))
    return {"bool": [False, True], "seats": [(), (0,), (1,), (0, 1), (1, 0)]}.get(option["kind"]) or option[
        "choices"
    ]


@pytest.mark.parametrize("name", GAMES)
def test_it_sees_every_house_rule(name):
    view = hanpan.new_game(name, 4, seed=1).view(0)
    for option in GAMES[name].describe()["options"]:
        values = other_values(option)
        views = [replace(view, rules=replace(view.rules, **{option["name"]: value})) for value in values]
        seen = {Batch.observe(each)["observation"].tobytes() for each in views}
        assert len(seen) == len(values) > 1, f"add {option['name']} to envs/{name}_batch.py"


@pytest.mark.parametrize("name", GAMES)
def test_any_seats_view_can_be_observed_at_any_moment_and_from_a_position(name):
    for game in moments(name, games=how_many(3, 30), every=17):
        for each in (game, hanpan.from_position(game.position())):
            for seat in range(game.players):
                values = Batch.observe(each.view(seat))["observation"]
                assert 0 <= values.min() <= values.max() <= 1


def test_one_cards_fields():
    position = {
        "game": "onecard",
        "rules": {"play_on": True, "call": "auto"},
        "hands": [["9S", "8D", "2H"], ["QH"], ["4C", "5C"], ["3C", "6H", "6S"]],
        "discard": ["4S", "8H"],
        "stock": ["KC", "10C"],
        "turn": 2,
    }
    game = hanpan.from_position(position)
    for seat, action in [(2, "draw"), (3, "6H"), (0, "draw"), (1, "QH")]:
        game.apply(seat, action)
    seen = fields_of(game.view(0))

    def cards(field):
        return {game.notation(card) for card in seen[field].nonzero()[0]}

    assert cards("hand") == {"9S", "8D", "2H", "10C"}
    assert (cards("playable"), cards("top")) == ({"2H"}, {"QH"})
    assert cards("discard") == {"4S", "8H", "6H", "QH"}
    assert len(cards("fits")) == 13 + 3 + 2
    # The queen turned the play round, and its player is out: the rows are seats 0, 3, 2 and 1.
    assert (seen["hand_sizes"] * 20).round().tolist() == [4, 2, 3, 0, 0, 0, 0, 0]
    assert seen["few_cards"][:4].argmax(axis=1).tolist() == [4, 2, 3, 0]
    assert np.argwhere(seen["declined"]).tolist() == [[0, 1], [2, 1]]
    assert seen["declined"][2, 1] == 7 / 8


def characters(game, seat):
    """Each character's chances as this seat is shown them, and where it is: hands, then the stock."""
    seen = fields_of(game.view(seat))
    position = game.position()
    hands = position["hands"][seat:] + position["hands"][:seat]
    places = [*hands, *[[card] for card in position["stock"]]]
    chances = np.vstack([seen["chance_in_hands"][: game.players], seen["chance_in_stock"]])
    for column, name in enumerate(["gayoung", "woojin", "guyoung"]):
        yield chances[:, column], next(place for place, cards in enumerate(places) if name in cards)


def test_the_chances_of_the_characters_are_honest_and_forget_nothing_that_was_seen():
    said, truths = [], []
    for game in moments("urisai", games=how_many(12, 60), every=3):
        for seat in range(0 if game.is_over else game.players):
            traced = MODULES["urisai"].fields(MODULES["urisai"].observe(game.view(seat))["observation"])
            known = np.vstack([traced["known_hands"][: game.players], traced["known_stock"]])[:, 7:]
            for column, (chances, place) in enumerate(characters(game, seat)):
                assert chances[place] > 0
                assert chances.sum() == pytest.approx(1, abs=0.003)
                assert (chances[known[:, column] > 0] == 1).all()
                said += chances.tolist()
                truths += [each == place for each in range(len(chances))]
    said, truths = np.array(said), np.array(truths)
    for low, high in [(0, 0.2), (0.2, 0.5), (0.5, 1)]:
        band = (low < said) & (said < high)
        assert truths[band].mean() == pytest.approx(said[band].mean(), abs=0.08)


def test_a_spy_is_private_and_follows_the_hand_through_a_mediation():
    position = {
        "game": "urisai",
        "teams": ["gayoung", "yujin", "gayoung", "yujin"],
        "hands": [
            ["spy", "gift", "gift", "gift"],
            ["mediate", "spy", "spy", "spy"],
            ["woojin", "contact", "contact", "contact"],
            ["trouble", "trouble", "trouble", "trouble"],
        ],
        "stock": ["comeback", "comeback", "gayoung", "guyoung"],
        "turn": 0,
    }
    game = hanpan.from_position(position)
    game.apply(0, "spy 2")
    game.apply(1, "mediate 2 3")
    spy, other = (fields_of(game.view(seat)) for seat in (0, 1))
    assert spy["chance_in_hands"][:, 1].tolist() == [0, 0, 0, 1, 0, 0]
    assert 0 < other["chance_in_hands"][2, 1] < 0.5
    assert 0 < spy["public_chance"][3, 1] < 0.5
    assert np.argwhere(other["spied"]).tolist() == [[3, 1]]


class Watching(BatchBot):
    def __init__(self):
        super().__init__()
        self.shown = []

    def act(self, observation, mask):
        self.shown.append({"observation": observation, "action_mask": mask})
        return mask.argmax()


@pytest.mark.parametrize("name", GAMES)
def test_a_bot_is_shown_what_it_was_trained_on_though_its_table_has_calls(name):
    batch, bot = Batch(name, size=1, players=3, seed=1), Watching()
    game = hanpan.new_game(name, 3, batch.game(0).record()["seed"])
    while not game.is_over:
        asked = len(bot.shown)
        game.apply(game.turn, bot.choose(game.view(game.turn)))
        if len(bot.shown) > asked:
            assert same(bot.shown[-1], shown(batch, 0))
            batch.step(batch.mask.argmax(axis=1))
    assert batch.finished(0).moves == [move for move in game.moves if move[1] != "call"]
    assert (name == "onecard") == any(action == "call" for _, action in game.moves)
