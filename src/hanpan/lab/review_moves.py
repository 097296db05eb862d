"""Judging one move by what its player could know."""

from math import sqrt
from statistics import fmean, stdev
from typing import Literal

from msgspec import Struct

from hanpan.bots.search import Budget, best_action
from hanpan.core.coaching import Reason
from hanpan.core.game import Game
from hanpan.core.trials import Trials
from hanpan.core.view import View
from hanpan.games import GAMES
from hanpan.lab.hint import DECIMALS, call_first

Verdict = Literal["forced", "best", "close", "inaccuracy", "mistake", "blunder"]

SMALLEST_LOSSES: dict[Verdict, float] = {"blunder": 0.15, "mistake": 0.07, "inaccuracy": 0.02}

# Shares of a decision's play-outs. Only a move that looks worse at a glance gets the long look.
_CHOOSING = 0.5
_CHANCE = 0.15
_GLANCE = 0.25
_LONG_LOOK = 0.8

_BATCHES = 20
"""Worlds in a row resemble each other, so the noise is measured between batches of them."""
_SUSPICIOUS = 1.0
_SURE = 2.6
"""In standard errors. With 20 batches, an equal move passes this once in about 110 long looks."""


class Judgement(Struct, frozen=True):
    seat: int
    action: str
    best: str
    loss: float
    verdict: Verdict
    chance: float | None = None
    reason: Reason | None = None


def unjudged(game: Game, seat: int, action: str) -> Judgement:
    """All that can be said without a search."""
    if not game.is_turn_action(action):
        return Judgement(seat, action, action, 0.0, "best")
    choices = sum(map(game.is_turn_action, game.legal_actions(seat)))
    return Judgement(seat, action, action, 0.0, "forced" if choices == 1 else "close")


def judge_choice(view: View, action: str, playouts: int, seed: int) -> Judgement:
    """The best is chosen in some worlds and compared in others, or its good luck would count as the loss."""
    assert view.seat is not None
    spec = GAMES[view.game]
    coaching, trials = spec.coaching, spec.trials(view, seed)
    best = best_action(trials, Budget(int(playouts * _CHOOSING)), 0.0)
    gap = 0.0
    if best != action:
        gaps = _gaps(trials, best, action, playouts * _GLANCE)
        if _beyond_noise(gaps, _SUSPICIOUS):
            gaps = _gaps(trials, best, action, playouts * _LONG_LOOK)
            gap = fmean(gaps) if _beyond_noise(gaps, _SURE) else 0.0
        if fmean(gaps) <= 0:
            best = action
    worlds = max(_BATCHES, int(playouts * _CHANCE))
    share = coaching.wins(trials, best, worlds) / worlds
    # A sampled share may fall short of a gap that was measured more closely.
    share = min(1.0, max(share, gap))
    chance = coaching.own_chance(view, share)
    loss = chance - coaching.own_chance(view, share - gap)
    return _judgement(view.seat, action, best, loss, chance, coaching.reason(view, best))


def charge_for_silence(view: View, judged: Judgement, catcher: int, playouts: int) -> Judgement:
    """Adds what the penalty card costs to a play that was made without the call, and caught."""
    coaching, seat = GAMES[view.game].coaching, judged.seat
    worlds = max(1, int(playouts * _LONG_LOOK) // (2 * _BATCHES))
    chances, gaps = [], []
    for number in range(_BATCHES):
        safe = view.sample(number)
        safe.apply(seat, judged.action)
        caught = safe.copy()
        caught.apply(catcher, "catch")
        with_call, without = (
            coaching.open_chances(game, coaching.open_shares(game, worlds))[seat] for game in (safe, caught)
        )
        chances.append(with_call)
        gaps.append(with_call - without)
    if not _beyond_noise(gaps, _SURE) or fmean(gaps) < SMALLEST_LOSSES["inaccuracy"]:
        return judged
    chance = fmean(chances) if judged.chance is None else judged.chance
    loss = min(chance, judged.loss + fmean(gaps))
    if judged.loss > fmean(gaps):
        return _judgement(seat, judged.action, judged.best, loss, chance, judged.reason)
    return _judgement(seat, judged.action, "call", loss, chance, call_first(view, judged.action))


def _gaps(trials: Trials, best: str, played: str, playouts: float) -> list[float]:
    worlds = max(1, int(playouts) // (2 * _BATCHES))
    totals = (trials.play_out([best, played], worlds) for _ in range(_BATCHES))
    return [(better - worse) / worlds for better, worse in totals]


def _beyond_noise(gaps: list[float], errors: float) -> bool:
    return fmean(gaps) > errors * stdev(gaps) / sqrt(len(gaps))


def _judgement(
    seat: int, action: str, best: str, loss: float, chance: float, reason: Reason | None
) -> Judgement:
    loss, chance = round(loss, DECIMALS), round(chance, DECIMALS)
    for verdict, smallest in SMALLEST_LOSSES.items():
        if loss >= smallest:
            return Judgement(seat, action, best, loss, verdict, chance, reason)
    return Judgement(seat, action, best, 0.0, "best" if best == action else "close", chance, reason)
