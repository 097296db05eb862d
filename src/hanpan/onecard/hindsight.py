"""Teaches the One Card outlook who went on to win, in games played as the search's play-outs are."""

from typing import Final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from hanpan.core.chance import QuickChance
from hanpan.onecard.deal import deal
from hanpan.onecard.house import house_for
from hanpan.onecard.instinct import Instinct
from hanpan.onecard.memory import Remembered
from hanpan.onecard.options import Options
from hanpan.onecard.outlook import OUTLOOK_WEIGHT_COUNT, SEAT_MEASURE_COUNT, Outlook
from hanpan.onecard.race import LONGEST_RACE, careless_seats, is_racing, next_move, share_of_win
from hanpan.onecard.rules import OPEN

_SHARE_OF_MOMENTS: Final = 0.2


class Hindsight:
    def __init__(self, instinct_weights: list[float], seed: int) -> None:
        self.outlook = Outlook(vec[float]([0.0] * OUTLOOK_WEIGHT_COUNT))
        self._instinct_weights = vec[float](instinct_weights)
        self._random = Random(seed)

    def learn(self, options: Options, players: int, games: int, rate: float) -> None:
        for _ in range(games):
            state = deal(house_for(options), players, QuickChance(self._random))
            self._learn_from(Remembered(state, vec[i64]([0] * players)), rate)

    def _learn_from(self, game: Remembered, rate: float) -> None:
        """Gradient descent on the log loss."""
        state, outlook = game.state, self.outlook
        instinct = Instinct(self._instinct_weights, game)
        careless = careless_seats(state.players, self._random)
        seats, guesses, places = vec[i64](), vec[float](), vec[i64]()
        while is_racing(state, 0, LONGEST_RACE):
            if state.step == OPEN and self._random.random() < _SHARE_OF_MOMENTS:
                outlook.judge(state, careless)
                for seat in range(state.players):
                    if state.hands[seat]:
                        seats, guesses = append(seats, seat), append(guesses, outlook.chances[seat])
                        for measure in range(SEAT_MEASURE_COUNT):
                            places = append(places, outlook.places[seat * SEAT_MEASURE_COUNT + measure])
            game.perform(next_move(game, instinct, careless, self._random))
        for guess in range(len(seats)):
            step = rate * (share_of_win(state, seats[guess], 0) - guesses[guess])
            for measure in range(SEAT_MEASURE_COUNT):
                outlook.weights[places[guess * SEAT_MEASURE_COUNT + measure]] += step
