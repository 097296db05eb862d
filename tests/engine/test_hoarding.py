"""`expert` gets on with a game of two, where cornering the pack would win a little more often."""

from random import Random
from statistics import fmean

import pytest

import hanpan
from hanpan.core.build import is_compiled
from hanpan.games import GAMES
from hanpan.lab.hint import hint
from hanpan.onecard.actions import NOTATION
from hanpan.onecard.ai import duel_training
from hanpan.onecard.options import resolve

HOARD = "9H 2S 2C AS AD JS KC 3S 4S 5C 6C 9D 10D QS"
RIVAL = "3D 4D 5D 6D 9C 10C"


def duel(mine, theirs=RIVAL, discard="8H", **position):
    hands = [mine.split(), theirs.split()]
    return hanpan.from_position({"game": "onecard", "hands": hands, "discard": discard.split(), **position})


def considered(game, among=()):
    """Given all the legal moves but one, the search keeps even those that its policy thinks little of."""
    return set(GAMES["onecard"].trials(game.view(0), 1).candidates(among))


@pytest.mark.parametrize("playouts", [1, 50, 400])
def test_neither_expert_nor_a_hint_draws_past_an_ordinary_card(playouts):
    """A position in which networks that may hoard do so."""
    mine = "3S 3H 3D 4D 4C 5D 6H 7D 8C 9H 10D 10C JD JC QC KS KD"
    view = duel(mine, "4S 7C QS", "6S AS AD 2D RJ 8H 8D").view(0)
    assert hanpan.make_bot("expert", seed=1, playouts=playouts).choose(view) in mine.split()
    assert hint(view, playouts=playouts).action in mine.split()


def test_an_ordinary_card_that_was_just_drawn_is_played():
    game = duel(HOARD.removeprefix("9H "), stock=["9H"], rules={"play_drawn": True})
    game.apply(0, "draw")
    assert set(game.view(0).legal) == {"9H", "pass"}
    assert considered(game) == {"9H"}


@pytest.mark.parametrize(
    ("mine", "theirs", "among", "may_draw"),
    [
        ("9H 10H 4S", RIVAL, ("9H", "draw"), False),
        ("9H 10H", RIVAL, ("9H", "draw"), True),
        ("9H 10H 4S", "3D 4D", ("9H", "draw"), True),
        ("9H 2H 4S", RIVAL, ("2H", "draw"), True),
        ("9H JH 4S", RIVAL, ("JH", "draw"), True),
    ],
)
def test_it_may_still_draw_in_an_endgame_or_to_save_a_strong_card(mine, theirs, among, may_draw):
    assert ("draw" in considered(duel(mine, theirs), among)) == may_draw


def test_training_is_denied_the_same_draws():
    games, random = duel_training.self_play([resolve(2, "basic")], 1, False), Random(1)
    may_draw = set()
    for _ in range(100):
        moves = [NOTATION.texts[action] for action in list(games.menu.actions)[: games.menu.count]]
        may_draw.add("draw" in moves)
        games.step([random.randrange(len(moves))])
    assert may_draw == {True, False}


@pytest.mark.skipif(not is_compiled(), reason="too slow when interpreted")
@pytest.mark.parametrize("preset", GAMES["onecard"].presets)
def test_its_duels_are_short_even_with_no_time_to_think(preset):
    lengths = []
    for seed in range(60):
        game = hanpan.new_game("onecard", 2, seed, preset)
        bots = [hanpan.make_bot(name, seed=seed, playouts=1) for name in ("expert", "casual")]
        while not game.is_over:
            game.apply(game.turn, bots[game.turn].choose(game.view(game.turn)))
            assert len(game.moves) < 400
        lengths.append(len(game.moves))
    assert fmean(lengths) < 65
