# Compiled by mypyc.
"""The duels of One Card from which its networks learn."""

from typing import final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.chance import QuickChance
from hanpan.core.network import Inputs, Menu
from hanpan.core.self_play import Practice, SelfPlay
from hanpan.onecard.ai.duel import CARELESS_RIVALS
from hanpan.onecard.ai.duel_inputs import MOVE_WIDTH, POSITION_WIDTH, DuelInputs
from hanpan.onecard.ai.hoarding import declining_hoards
from hanpan.onecard.ai.playouts import LONGEST_PLAYOUT, goes_on, share_of_win
from hanpan.onecard.ai.policy import Policy
from hanpan.onecard.ai.public_memory import GameWithMemory
from hanpan.onecard.ai.weights import learned
from hanpan.onecard.deal import deal
from hanpan.onecard.house_rules import house_for
from hanpan.onecard.options import Options
from hanpan.onecard.random_play import random_move


@final
class PracticeDuel(Practice):
    """Seat 0 learns. Seat 1 learns too, or is careless; in an exam it follows the quick policy."""

    def __init__(self, options: Options, weights: vec[float], random: Random, is_exam: bool) -> None:
        self._house = house_for(options)
        self._random = random
        self._chance = QuickChance(random)
        self._is_exam = is_exam
        self._is_careless = False
        self._inputs = DuelInputs(self._house)
        self._game = self._new_game()
        self._policy = Policy(weights, self._game)

    def _new_game(self) -> GameWithMemory:
        state = deal(self._house, 2, self._chance)
        state.turn = self._random.randrange(2)
        return GameWithMemory(state, vec[i64]([0, 0]))

    def deal(self) -> None:
        self._game = self._new_game()
        self._is_careless = not self._is_exam and self._random.random() < CARELESS_RIVALS

    def play_on(self) -> bool:
        game, state = self._game, self._game.state
        while goes_on(state, 0, LONGEST_PLAYOUT):
            if state.turn == 1 and self._is_careless:
                game.perform(random_move(state, self._random))
                continue
            move = self._policy.best(game)
            if self._policy.count > 1 and not (state.turn == 1 and self._is_exam):
                return True
            game.perform(move)
        return False

    def describe(self, menu: Menu, truth: Inputs) -> None:
        state = self._game.state
        if declining_hoards(state, state.playable()):
            self._policy.keep_to_plays()
        self._inputs.offer_moves(self._game, self._policy, menu)
        self._inputs.position(self._game, self._is_careless, truth)

    def perform(self, action: i64) -> None:
        self._game.perform(action)

    def seat(self, after_turn: i64) -> i64:
        return self._game.state.turn ^ after_turn

    def reward(self, seat: i64) -> float:
        state = self._game.state
        return share_of_win(state, seat, 0) if state.hands[seat] or len(state.finished) else 0.0


def self_play(tables: list[Options], seed: int, is_exam: bool) -> SelfPlay:
    random, weights = Random(seed), vec[float](learned("policy"))
    duels: list[Practice] = [PracticeDuel(options, weights, random, is_exam) for options in tables]
    return SelfPlay(duels, MOVE_WIDTH, POSITION_WIDTH, 2)
