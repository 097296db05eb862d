"""The observations of onecard_v0. Trained policies depend on every value: a change needs a new version."""

from array import array
from collections.abc import Iterable
from functools import cache, lru_cache

import numpy as np

from hanpan.core.events import Event
from hanpan.envs.encoder import WAIT, Encoder
from hanpan.envs.layout import Layout, Values, zeros
from hanpan.onecard import events
from hanpan.onecard.actions import NOTATION
from hanpan.onecard.cards import JOKER, NUMBERS, PACK_SIZE, SUITS, each, rank_of, suit_number, suit_of
from hanpan.onecard.house import house_for
from hanpan.onecard.options import MAX_PLAYERS, Options
from hanpan.onecard.rules import OPEN, STEP_NAMES, fitting
from hanpan.onecard.view import OneCardView

_FEW = 3
_MOST_OWED = 15
_MOST_BANKRUPT_AT = 40

LAYOUT = Layout(
    hand=(PACK_SIZE,),
    drawn=(PACK_SIZE,),
    top=(PACK_SIZE,),
    discard=(PACK_SIZE,),
    reshuffled=(PACK_SIZE,),
    declined=(MAX_PLAYERS, PACK_SIZE),
    seated=(MAX_PLAYERS,),
    hand_sizes=(MAX_PLAYERS,),
    few_cards=(MAX_PLAYERS, _FEW),
    finished=(MAX_PLAYERS,),
    bankrupt=(MAX_PLAYERS,),
    turn=(MAX_PLAYERS,),
    exposed=(MAX_PLAYERS,),
    suit=(len(SUITS),),
    step=(len(STEP_NAMES),),
    under_attack=(),
    attack=(),
    can_call=(),
    stock_size=(),
    face_down=(),
    moves_made=(),
    rules=(16,),
)
(
    _HAND,
    _DRAWN,
    _TOP,
    _DISCARD,
    _RESHUFFLED,
    _DECLINED,
    _SEATED,
    _HAND_SIZES,
    _FEW_CARDS,
    _FINISHED,
    _BANKRUPT,
    _TURN,
    _EXPOSED,
    _SUIT,
    _STEP,
    _UNDER_ATTACK,
    _ATTACK,
    _CAN_CALL,
    _STOCK_SIZE,
    _FACE_DOWN,
    _MOVES_MADE,
    _RULES,
) = LAYOUT.starts.values()

_NO_CARDS = zeros(PACK_SIZE)
_STEPS = {name: step for step, name in enumerate(STEP_NAMES)}
_SUITS = {name: suit_number(name) for name in (*SUITS, None)}
_PRINTED_SUITS = {name: suit_of(card) for name, card in NUMBERS.items() if rank_of(card) != JOKER}


class OneCardEncoder(Encoder):
    game = "onecard"
    layout = LAYOUT
    actions = (*NOTATION.texts, WAIT)
    remembers_secrets = False

    def __init__(self, view: OneCardView) -> None:
        self._house = house_for(view.rules)
        self._shared = _table_values(view.players, view.rules)[:]
        """The fields that are the same for every seat and change only by events."""
        self._declined = [zeros(PACK_SIZE) for _ in range(view.players)]
        self._declined_rows = [np.frombuffer(cards, np.float32) for cards in self._declined]
        """The same memory, for work on all of a seat's cards at once."""
        self._top = 0
        self._suit = _SUITS[None]
        self._under_attack = False

    def follow(self, seen: Iterable[Event]) -> None:
        shared = self._shared
        for event in seen:
            if type(event) is events.Played:
                self._top = card = NUMBERS[event.card]
                self._suit = _SUITS[event.suit]
                self._under_attack = event.attack > 0
                shared[_DISCARD + card] = 1.0
                shared[_RESHUFFLED + card] = 0.0
            elif type(event) is events.Drew:
                if event.cause != "catch":
                    self._decline(event.seat, OPEN)
                    self._under_attack = False
                self._declined_rows[event.seat] *= _fading(event.count)
            elif type(event) is events.Passed:
                self._decline(event.seat, _STEPS[event.step])
            elif type(event) is events.Reshuffled:
                shared[_DISCARD + self._top] = 0.0
                shared[_RESHUFFLED : _RESHUFFLED + PACK_SIZE] = shared[_DISCARD : _DISCARD + PACK_SIZE]
                shared[_DISCARD : _DISCARD + PACK_SIZE] = _NO_CARDS
                shared[_DISCARD + self._top] = 1.0
            elif type(event) is events.Started:
                self._top = NUMBERS[event.discard[-1]]
                self._suit = _SUITS[event.suit]
                self._under_attack = event.attack > 0
                for name in event.discard:
                    shared[_DISCARD + NUMBERS[name]] = 1.0

    def values(self, view: OneCardView) -> Values:
        values, sizes = self._shared[:], view.hand_sizes
        for name in view.hand:
            values[_HAND + NUMBERS[name]] = 1.0
        if view.drawn is not None:
            values[_DRAWN + NUMBERS[view.drawn]] = 1.0
        values[_TOP + self._top] = 1.0

        seats = _in_order_of_play(view.seat, view.direction, view.players)
        for row, seat in enumerate(seats):
            start, size = _DECLINED + row * PACK_SIZE, sizes[seat]
            if size:
                values[start : start + PACK_SIZE] = self._declined[seat]
                values[_HAND_SIZES + row] = size / PACK_SIZE
                if size <= _FEW:
                    values[_FEW_CARDS + row * _FEW + size - 1] = 1.0
            else:
                values[(_BANKRUPT if seat in view.bankrupt else _FINISHED) + row] = 1.0
        if view.turn is not None:
            values[_TURN + seats.index(view.turn)] = 1.0
        if view.exposed is not None:
            values[_EXPOSED + seats.index(view.exposed)] = 1.0

        suit = _PRINTED_SUITS.get(view.discard[-1]) if view.suit is None else _SUITS[view.suit]
        if suit is not None:
            values[_SUIT + suit] = 1.0
        values[_STEP + _STEPS[view.step]] = 1.0
        if view.attack:
            values[_UNDER_ATTACK] = 1.0
            values[_ATTACK] = min(view.attack / PACK_SIZE, 1.0)
        if "call" in view.legal:
            values[_CAN_CALL] = 1.0
        values[_STOCK_SIZE] = view.stock_size / PACK_SIZE
        values[_FACE_DOWN] = view.face_down / PACK_SIZE
        limit = view.rules.move_limit
        values[_MOVES_MADE] = view.moves_made / limit if view.moves_made < limit else 1.0
        return np.frombuffer(values, np.float32)

    def _decline(self, seat: int, step: int) -> None:
        fits = fitting(self._house, self._top, self._suit, step, self._under_attack)
        self._declined_rows[seat][_numbers_of(fits)] = 1.0


@cache
def _numbers_of(cards: int) -> np.ndarray:
    return np.array(each(cards), np.intp)


@cache
def _fading(cards_taken: int) -> Values:
    # NumPy multiplies by an array sooner than by a Python number.
    return np.full(PACK_SIZE, 0.5**cards_taken, np.float32)


@cache
def _in_order_of_play(seat: int, direction: int, players: int) -> tuple[int, ...]:
    return tuple((seat + row * direction) % players for row in range(players))


@lru_cache(maxsize=256)
def _table_values(players: int, rules: Options) -> "array[float]":
    # `call` is left out, so that a policy trained without calls sees nothing new at a table with them.
    owed = (rules.two, rules.ace, rules.spade_ace, rules.black_joker, rules.red_joker)
    values = zeros(LAYOUT.size)
    values[_SEATED : _SEATED + players] = array("f", [1.0] * players)
    values[_RULES:] = array(
        "f",
        [
            *(cards / _MOST_OWED for cards in owed),
            rules.counter == "stronger",
            rules.counter == "none",
            rules.king == "again",
            rules.queen_again,
            rules.seven_changes_suit,
            rules.three_defends,
            rules.bankrupt_at / _MOST_BANKRUPT_AT,
            rules.finish_on_attack,
            rules.play_drawn,
            rules.same_rank,
            rules.play_on,
        ],
    )
    return values
