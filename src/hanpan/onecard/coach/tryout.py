"""A game in which to ask the rules what a move does, made from a view at no cost in its history."""

from itertools import islice

from hanpan.onecard.cards import NAMES
from hanpan.onecard.game import OneCardGame, start
from hanpan.onecard.inference.worlds import position_behind
from hanpan.onecard.view import OneCardView


def tryout(view: OneCardView) -> OneCardGame:
    """For the seat on turn. The cards that it cannot see lie anywhere, so read only what it would see."""
    seen = {*view.hand, *view.discard}
    unseen = (card for card in NAMES if card not in seen)
    position = position_behind(
        view,
        hands=tuple(
            view.hand if seat == view.seat else tuple(islice(unseen, size))
            for seat, size in enumerate(view.hand_sizes)
        ),
        discard=(*islice(unseen, view.face_down), *view.discard),
        stock=(),
        drawn=view.drawn,
    )
    game = start(view.players, view.rules, "0", position)
    game.origin.sampled_from = view
    return game
