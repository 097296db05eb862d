"""Ways to choose a One Card action from the whole state, fast enough for play-outs."""

from librt.random import Random
from mypy_extensions import i64

from hanpan.onecard.actions import CALL, DRAW, PASS, naming
from hanpan.onecard.cards import is_single, lowest, nth, size_of
from hanpan.onecard.rules import State


def random_action(state: State, random: Random) -> i64:
    """What the bot `random` does on its turn."""
    if state.can_call(state.turn):
        return CALL
    cards = state.playable()
    if not cards:
        return DRAW if state.can_draw() else PASS
    card = lowest(cards) if is_single(cards) else nth(cards, random.randrange(size_of(cards)))
    return naming(card, random.randrange(4)) if state.names_suit(card) else card
