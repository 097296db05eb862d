"""Where a game was won or lost. See docs/review.md.

A review is planned as short pieces, which may be judged in any order and any process, and then assembled.
"""

from collections.abc import Callable, Iterable, Mapping
from functools import partial
from typing import Any, Literal

from msgspec import Struct

from hanpan.core.build import is_compiled
from hanpan.core.errors import HanpanError
from hanpan.core.game import Game
from hanpan.core.options import whole_number
from hanpan.core.plain import to_plain
from hanpan.games import GAMES, from_record
from hanpan.lab.hint import DECIMALS
from hanpan.lab.replay import replay_record
from hanpan.lab.review_moves import Judgement, charge_for_silence, judge_choice, unjudged

__all__ = ["Review", "assemble", "judge", "plan_review", "review"]

Record = Mapping[str, Any]

REVIEW_FORMAT = 1

_COMPILED_PLAYOUTS = 3_000
_INTERPRETED_PLAYOUTS = 300
_USUAL_MOVES = 120
"""A longer game shares out the play-outs of this many moves."""
_SMALLEST_SHARE = 0.2
_MOST_JUDGED = 600
_GRAPH_SHARE = 0.1
_MOVES_A_PIECE = 4

_SMALLEST_SWING = 0.12
_TURNING_POINTS = 3
"""And one more for each race that was finished."""


class TurningPoint(Struct, frozen=True):
    move: int
    seat: int
    swing: float
    cause: Literal["choice", "luck"]


class SeatSummary(Struct, frozen=True):
    decisions: int
    inaccuracies: int
    mistakes: int
    blunders: int
    loss: float


class Review(Struct, frozen=True, kw_only=True):
    game: str
    players: int
    playouts: int
    names: list[str | None]
    moves: list[Judgement]
    chances: list[list[float]]
    turning_points: list[TurningPoint]
    seats: list[SeatSummary]
    rounds: list[int]

    def to_dict(self) -> dict[str, Any]:
        return {"format": REVIEW_FORMAT, **to_plain(self)}


class Step(Struct, frozen=True):
    """A move, and everyone's chances in the race that it belongs to."""

    judgement: Judgement
    after: list[float]
    next_race: list[float] | None
    """If it ended a race: the chances in the one that follows, or `after` again at the game's end."""


class Part(Struct, frozen=True):
    start: int
    playouts: int
    opening: list[float] | None
    steps: list[Step]


def review(
    record: Record,
    *,
    playouts: int | None = None,
    jobs: int | None = None,
    progress: Callable[[int, int], object] | None = None,
) -> Review:
    """`jobs` above 1 starts that many processes. `progress` gets the number of pieces done, and of all."""
    _check_count("playouts", playouts)
    _check_count("jobs", jobs)
    pieces = plan_review(record)
    work = partial(judge, record, playouts=playouts)
    parts: list[Part] = []

    def collect(done: Iterable[Part]) -> None:
        for part in done:
            parts.append(part)
            if progress is not None:
                progress(len(parts), len(pieces))

    collect(map(work, pieces))
    return assemble(record, parts)


def plan_review(record: Record) -> list[range]:
    """Runs of moves. There is always one, if only for the opening chances."""
    count = len(replay_record(record).game.moves)
    skipped = max(0, count - _MOST_JUDGED)
    starts = [*range(0, skipped, 25 * _MOVES_A_PIECE), *range(skipped, count, _MOVES_A_PIECE)] or [0]
    return [range(start, stop) for start, stop in zip(starts, [*starts[1:], count], strict=True)]


def judge(record: Record, piece: range, *, playouts: int | None = None) -> Part:
    moves = record["moves"]
    game = from_record({**record, "moves": moves[: piece.start]})
    coaching = GAMES[game.id].coaching
    playouts = playouts or _default_playouts(len(moves))

    def chances() -> list[float]:
        shares = coaching.open_shares(game, max(1, int(playouts * _GRAPH_SHARE)))
        return [round(chance, DECIMALS) for chance in coaching.open_chances(game, shares)]

    opening = chances() if piece.start == 0 else None
    steps = []
    for number in piece:
        judgement = _judge_move(game, moves, number, playouts)
        before = game.copy()
        game.apply(*moves[number])
        result = coaching.result(before, game)
        if result is None:
            steps.append(Step(judgement, chances(), None))
        else:
            result = [round(share, DECIMALS) for share in result]
            steps.append(Step(judgement, result, result if game.is_over else chances()))
    return Part(piece.start, playouts, opening, steps)


def assemble(record: Record, parts: Iterable[Part]) -> Review:
    replay = replay_record(record)
    game, ordered = replay.game, sorted(parts, key=lambda part: part.start)
    steps = [step for part in ordered for step in part.steps]
    opening = ordered[0].opening if ordered else None
    if opening is None or len(steps) != len(game.moves):
        raise HanpanError("incomplete_review", "a review needs one part for each piece of its plan")
    moves = [step.judgement for step in steps]
    return Review(
        game=game.id,
        players=game.players,
        playouts=ordered[0].playouts,
        names=[replay.name(seat) for seat in range(game.players)],
        moves=moves,
        chances=[opening, *[step.after for step in steps]],
        turning_points=_turning_points(opening, steps),
        seats=[_summary([move for move in moves if move.seat == seat]) for seat in range(game.players)],
        rounds=[ended["move"] for ended in replay.rounds()],
    )


def _check_count(name: str, value: object) -> None:
    if value is not None and (whole_number(value) or 0) < 1:
        raise HanpanError(f"bad_{name}", f"{name} must be a whole number from 1 up, not {value!r}")


def _default_playouts(moves: int) -> int:
    full = _COMPILED_PLAYOUTS if is_compiled() else _INTERPRETED_PLAYOUTS
    return int(full * max(_SMALLEST_SHARE, _USUAL_MOVES / max(moves, _USUAL_MOVES)))


def _judge_move(game: Game, moves: list[Any], number: int, playouts: int) -> Judgement:
    seat, action = moves[number][0], game.notation(moves[number][1])
    judged = unjudged(game, seat, action)
    if judged.verdict != "close" or number < len(moves) - _MOST_JUDGED:
        return judged
    view = game.view(seat)
    judged = judge_choice(view, action, playouts, seed=number)
    catcher = _catcher(game, moves, number) if "call" in view.legal else None
    return judged if catcher is None else charge_for_silence(view, judged, catcher, playouts)


def _catcher(game: Game, moves: list[Any], number: int) -> int | None:
    """Who caught the mover for going down to one card with this move."""
    if game.exposed == moves[number][0]:
        return None
    later = game.copy()
    for seat, action in moves[number:]:
        later.apply(seat, action)
        if later.exposed != moves[number][0]:
            return int(seat) if later.notation(action) == "catch" else None
    return None


def _turning_points(opening: list[float], steps: list[Step]) -> list[TurningPoint]:
    points, before = [], opening
    for number, step in enumerate(steps):
        mover = step.judgement.seat
        swings = [round(new - old, DECIMALS) for old, new in zip(before, step.after, strict=True)]
        before = step.next_race or step.after
        if step.judgement.loss > 0 and -swings[mover] >= _SMALLEST_SWING:
            points.append(TurningPoint(number, mover, swings[mover], "choice"))
            continue
        seat = max(range(len(swings)), key=lambda seat: (round(abs(swings[seat]), 2), seat == mover))
        if abs(swings[seat]) >= _SMALLEST_SWING:
            points.append(TurningPoint(number, seat, swings[seat], "luck"))
    points.sort(key=lambda point: -abs(point.swing))
    wanted = _TURNING_POINTS + sum(step.next_race is not None for step in steps)
    return sorted(points[:wanted], key=lambda point: point.move)


def _summary(moves: list[Judgement]) -> SeatSummary:
    verdicts = [move.verdict for move in moves if move.chance is not None]
    return SeatSummary(
        decisions=len(verdicts),
        inaccuracies=verdicts.count("inaccuracy"),
        mistakes=verdicts.count("mistake"),
        blunders=verdicts.count("blunder"),
        loss=round(sum((move.loss for move in moves), 0.0), DECIMALS),
    )
