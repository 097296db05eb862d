# Compiled by mypyc.
"""Trying One Card moves out: worlds that lean on what others declined, played out by the learned policy."""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.chance import QuickChance
from hanpan.core.deadline import NO_DEADLINE, Deadline
from hanpan.core.network import WIN_A_POINT
from hanpan.core.trials import head_starts
from hanpan.onecard.actions import NOTATION, card_played, is_play
from hanpan.onecard.ai.duel import CARELESS_RIVALS, Duel
from hanpan.onecard.ai.hoarding import declining_hoards
from hanpan.onecard.ai.opponent_model import OpponentModel
from hanpan.onecard.ai.playouts import LONGEST_PLAYOUT, careless_seats, goes_on, next_move, share_of_win
from hanpan.onecard.ai.policy import Policy
from hanpan.onecard.ai.public_memory import GameWithMemory
from hanpan.onecard.ai.value import Value
from hanpan.onecard.ai.weights import learned
from hanpan.onecard.cards import only
from hanpan.onecard.inference.card_swaps import CardSwaps
from hanpan.onecard.inference.worlds import Worlds
from hanpan.onecard.rules import OPEN, State
from hanpan.onecard.view import OneCardView

_WORLDS_A_ROUTING: Final = 60
_MOVES_AHEAD: Final = 20
_ROUNDS_AHEAD: Final = 2
"""After both, the value's guess is as good as playing on, and cheaper."""
_CHOICES_AHEAD: Final = 2
"""In a duel. More of the quick policy's choices would add more noise than they take error from the value."""

# In points of the policy's score.
_HEAD_START_A_POINT: Final = 0.012
_FAR_BEHIND: Final = 7.0
_FAR_BEHIND_IN_A_DUEL: Final = 11.0


class OneCardTrials:
    def __init__(self, view: OneCardView, seed: int, deadline: Deadline = NO_DEADLINE) -> None:
        self._random = Random(seed)
        self._luck = Random(seed)
        self._chance = QuickChance(self._luck)
        self._opponents = OpponentModel(view.players)
        self._worlds = Worlds(view, self._opponents, self._random, deadline)
        self._swaps = CardSwaps(self._worlds, self._chance, self._random)
        self._worlds_since_routing: i64 = 0
        self._root = self._with_memory(self._swaps.next_world())
        self._policy = Policy(vec[float](learned("policy")), self._root)
        self._value = Value(vec[float](learned("value")))
        root = self._root.state
        self._duel = Duel(root.house, self._policy) if root.still_in == 2 else None

    def candidates(self, among: tuple[str, ...] = ()) -> dict[str, float]:
        policy = self._policy
        policy.consider(self._root)
        duel = self._duel
        if duel is not None and declining_hoards(self._root.state, self._playable(among)):
            policy.keep_to_plays()
        points = policy.scores if duel is None else duel.scores(self._root)
        scores = {NOTATION.texts[policy.moves[place]]: points[place] for place in range(policy.count)}
        leads = head_starts(scores, among, _FAR_BEHIND if duel is None else _FAR_BEHIND_IN_A_DUEL)
        worth = _HEAD_START_A_POINT if duel is None else WIN_A_POINT
        return {move: lead * worth for move, lead in leads.items()}

    def play_out(self, actions: list[str], worlds: int) -> list[float]:
        moves = [NOTATION.number(action) for action in actions]
        wins = [0.0] * len(moves)
        for _ in range(worlds):
            world = self._next_world()
            careless = self._careless_seats(world) & ~(1 << world.turn)
            luck = self._random.randrange(1 << 60)
            for place, move in enumerate(moves):
                self._luck.seed(luck)
                game, duel = self._with_memory(world), self._duel
                if duel is None:
                    wins[place] += self._play_out_once(game, move, careless)
                else:
                    wins[place] += self._duel_once(duel, game, move, careless)
        return wins

    def _playable(self, among: tuple[str, ...]) -> i64:
        """Of the moves that the policy has just considered."""
        cards: i64 = 0
        for place in range(self._policy.count):
            move = self._policy.moves[place]
            if is_play(move) and (not among or NOTATION.texts[move] in among):
                cards |= only(card_played(move))
        return cards

    def _careless_seats(self, world: State) -> i64:
        if self._duel is None:
            return careless_seats(world.players, self._random)
        return 1 << world.next_in(world.turn) if self._random.random() < CARELESS_RIVALS else 0

    def _next_world(self) -> State:
        self._worlds_since_routing += 1
        # A long history makes routing slow, so it is then done less often.
        if self._worlds_since_routing > _WORLDS_A_ROUTING + len(self._worlds.knowledge.trail.tracks):
            self._swaps = CardSwaps(self._worlds, self._chance, self._random)
            self._worlds_since_routing = 0
        return self._swaps.next_world()

    def _with_memory(self, world: State) -> GameWithMemory:
        return GameWithMemory(world.copy(), self._opponents.declined[:])

    def _play_out_once(self, game: GameWithMemory, move: i64, careless: i64) -> float:
        state = game.state
        seat, already_out, last_move = state.turn, len(state.finished), state.moves_made + LONGEST_PLAYOUT
        horizon = state.moves_made + _MOVES_AHEAD + _ROUNDS_AHEAD * state.still_in
        game.perform(move)
        while state.hands[seat] and goes_on(state, already_out, last_move):
            if state.moves_made >= horizon and state.step == OPEN:
                self._value.judge(state, careless)
                return self._value.chances[seat]
            game.perform(next_move(game, self._policy, careless, self._luck))
        return share_of_win(state, seat, already_out)

    def _duel_once(self, duel: Duel, game: GameWithMemory, move: i64, careless: i64) -> float:
        """The value network is asked only where it was taught: when a careful player has a choice."""
        state = game.state
        seat, already_out, last_move = state.turn, len(state.finished), state.moves_made + LONGEST_PLAYOUT
        choices: i64 = 0
        game.perform(move)
        while state.hands[seat] and goes_on(state, already_out, last_move):
            move = next_move(game, self._policy, careless, self._luck)
            if not careless >> state.turn & 1 and self._policy.count > 1:
                if choices == _CHOICES_AHEAD:
                    chance = duel.chance(game, careless != 0)
                    return chance if state.turn == seat else 1.0 - chance
                choices += 1
            game.perform(move)
        return share_of_win(state, seat, already_out)
