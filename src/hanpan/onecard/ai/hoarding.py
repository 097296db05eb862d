# Compiled by mypyc.
"""The one kind of move that `expert` denies itself in a duel, in training and in search alike.

Drawing card after card corners the pack's attacks. That wins a few more games in a hundred, so a learner
finds it, but such a game takes hundreds of moves.
"""

from typing import Final

from mypy_extensions import i64

from hanpan.onecard.cards import ATTACK_CARDS, size_of
from hanpan.onecard.random_play import cards_that_keep_turn
from hanpan.onecard.rules import LAYING, State

_ENDGAME_CARDS: Final = 2
"""With so few in either hand, a draw may keep the pile from the rival's suit, or save a card to finish on."""


def declining_hoards(state: State, playable: i64) -> bool:
    """Whether to draw, or to keep a card just drawn, would pass over an ordinary card among `playable`."""
    if state.attack or state.step == LAYING:
        return False
    mine, theirs = state.hands[state.turn], state.hands[state.next_in(state.turn)]
    if min(size_of(mine), size_of(theirs)) <= _ENDGAME_CARDS:
        return False
    return playable & ~ATTACK_CARDS & ~cards_that_keep_turn(state.house, 2) != 0
