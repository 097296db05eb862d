# Compiled by mypyc.
"""Whole games of One Card that agree with a view."""

from librt.random import Random
from mypy_extensions import i64

from hanpan.core.chance import QuickDice, quick_random, seed_text
from hanpan.core.deadline import NO_DEADLINE, Deadline
from hanpan.core.game import Game
from hanpan.core.inference.routing import Routing
from hanpan.core.inference.sampling import check_history
from hanpan.core.pile import pile_of
from hanpan.onecard.cards import NAMES, PACK_SIZE
from hanpan.onecard.game import start
from hanpan.onecard.inference.knowledge import ChoiceModel, Knowledge
from hanpan.onecard.position import Position
from hanpan.onecard.view import OneCardView


def position_behind(
    view: OneCardView,
    hands: tuple[tuple[str, ...], ...],
    discard: tuple[str, ...],
    stock: tuple[str, ...],
    drawn: str | None,
) -> Position:
    """With the cards in these places, and all else as the view shows it."""
    return Position(
        hands=hands,
        discard=discard,
        stock=stock,
        turn=view.turn,
        direction=1 if view.direction > 0 else -1,
        attack=view.attack,
        suit=view.suit,
        face_down=view.face_down,
        drawn=drawn,
        laying=view.step == "laying",
        called=view.called,
        exposed=view.exposed,
        finished=view.finished,
        bankrupt=view.bankrupt,
        moves_made=view.moves_made,
    )


class Worlds:
    def __init__(
        self, view: OneCardView, choices: ChoiceModel, random: Random, deadline: Deadline = NO_DEADLINE
    ) -> None:
        check_history(view)
        self.view = view
        self.knowledge = Knowledge(view, choices, deadline)
        self.routing = Routing(self.knowledge.trail, PACK_SIZE, random, deadline)
        self._dice = QuickDice(random)

    def deal(self) -> Position:
        self.routing.route_all()
        view, knowledge = self.view, self.knowledge
        drawn = self._cards_at(knowledge.drawn_end)
        hands = [self._cards_at(end) for end in knowledge.hand_ends]
        if view.turn is not None:
            hands[view.turn] += drawn
        return position_behind(
            view,
            hands=tuple(hands),
            discard=self._cards_at(knowledge.face_down_end) + view.discard,
            stock=self._cards_at(knowledge.stock_end),
            drawn=drawn[0] if drawn else view.drawn,
        )

    def _cards_at(self, end: i64) -> tuple[str, ...]:
        cards = pile_of(self.routing.cards_at(end))
        cards.shuffle(self._dice)
        return tuple([NAMES[card] for card in cards.cards()])


def sample(view: OneCardView, seed: object) -> Game:
    position = Worlds(view, ChoiceModel(), quick_random(seed)).deal()
    game = start(view.players, view.rules, seed_text(seed), position)
    game.origin.sampled_from = view
    return game
