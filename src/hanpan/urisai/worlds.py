"""Whole games of 우리사이느은 that agree with a view."""

from librt.random import Random
from msgspec.structs import replace

from hanpan.core.chance import quick_random, seed_text
from hanpan.core.game import Game
from hanpan.core.routing import ALL_KINDS, Routing
from hanpan.core.sampling import check_history, first_success
from hanpan.urisai.cards import KINDS, NAMES
from hanpan.urisai.game import start
from hanpan.urisai.knowledge import CHARACTERS, Inference, Knowledge
from hanpan.urisai.position import Position
from hanpan.urisai.view import UrisaiView


class Worlds:
    def __init__(self, view: UrisaiView, inference: Inference, random: Random) -> None:
        check_history(view)
        self.view = view
        self.knowledge = Knowledge(view, inference)
        self.routing = Routing(self.knowledge.trail, KINDS, random)
        self._random = random

    def deal(self) -> Position:
        return first_success(self._attempt)

    def _attempt(self) -> Position | None:
        routing, knowledge = self.routing, self.knowledge
        routing.clear()
        # The characters go first, while the trail is empty: their odds are the ones that matter.
        if not (routing.route(CHARACTERS) and knowledge.allows_characters(routing.kinds_passing())):
            return None
        if not routing.route(ALL_KINDS):
            return None
        passing = routing.kinds_passing()
        if not (knowledge.allows_characters(passing) and knowledge.allows_interviews(passing)):
            return None
        return self._position()

    def _position(self) -> Position:
        view = self.view
        hands = tuple([self._cards_at(end) for end in self.knowledge.hand_ends])
        pending = view.pending
        if pending is not None and pending.action == "gift" and pending.card is None:
            giver = hands[pending.seat]
            pending = replace(pending, card=giver[self._random.randrange(len(giver))])
        return Position(
            teams=view.teams,
            hands=hands,
            stock=tuple([self._cards_at(end)[0] for end in self.knowledge.stock_ends]),
            turn=view.turn,
            tokens=view.tokens,
            round=view.round,
            pending=pending,
            last_round=view.last_round,
        )

    def _cards_at(self, end: int) -> tuple[str, ...]:
        return tuple([NAMES[kind] for kind in self.routing.cards_at(end)])


def sample(view: UrisaiView, seed: object) -> Game:
    position = Worlds(view, Inference(), quick_random(seed)).deal()
    game = start(view.players, view.rules, seed_text(seed), position)
    game.origin.sampled_from = view
    return game
