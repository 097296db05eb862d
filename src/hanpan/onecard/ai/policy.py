# Compiled by mypyc.
"""A learned policy for One Card, quick enough for play-outs."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from hanpan.onecard.actions import DRAW, PASS, is_play, naming
from hanpan.onecard.ai.features import FEATURE_COUNT, Features
from hanpan.onecard.ai.public_memory import GameWithMemory
from hanpan.onecard.cards import lowest, without_lowest

MOST_MOVES: Final = 72


class Policy:
    """Call `consider`; the first `count` of `moves` and `scores` then hold the answer."""

    def __init__(self, weights: vec[float], game: GameWithMemory) -> None:
        self.weights = weights
        self.features = Features(game)
        self.moves = vec[i64]([0] * MOST_MOVES)
        self.scores = vec[float]([0.0] * MOST_MOVES)
        self.count: i64 = 0

    def best(self, game: GameWithMemory) -> i64:
        self.consider(game)
        best: i64 = 0
        for place in range(1, self.count):
            if self.scores[place] > self.scores[best]:
                best = place
        return self.moves[best]

    def consider(self, game: GameWithMemory) -> None:
        state = game.state
        self.count = 0
        cards = state.playable()
        while cards:
            card = lowest(cards)
            cards = without_lowest(cards)
            if state.names_suit(card):
                for suit in range(4):
                    self._add(naming(card, suit))
            else:
                self._add(card)
        if state.can_draw():
            self._add(DRAW)
        elif state.can_pass():
            self._add(PASS)

        if self.count > 1:
            self.features.gather(game)
            for place in range(self.count):
                self.scores[place] = self._score(self.moves[place])

    def keep_to_plays(self) -> None:
        """Forget the draw or the pass, which comes last."""
        if not is_play(self.moves[self.count - 1]):
            self.count -= 1

    def _add(self, move: i64) -> None:
        self.moves[self.count] = move
        self.count += 1

    def _score(self, move: i64) -> float:
        self.features.describe(move)
        score = 0.0
        for feature in range(FEATURE_COUNT):
            score += self.weights[self.features.places[feature]]
        return score
