"""Setting a slip in a finished game as a puzzle, and judging it, for the archive's workers."""

from functools import lru_cache

from msgspec import json, structs

from hanpan import locales
from hanpan.core.errors import HanpanError
from hanpan.core.game import Game
from hanpan.files.meta import Meta
from hanpan.files.people import People
from hanpan.games import from_record
from hanpan.lab.review.findings import Judgement
from hanpan.lab.review.pieces import Piece, judge_seat, split_review
from hanpan.lab.review.words import rows_in_words
from hanpan.server.archive.frames import Json
from hanpan.server.archive.posing import frames_after, moves_in_words, posed
from hanpan.server.commands import Attempt


def pose_slip(text: str, move: int, language: str) -> bytes:
    record = json.decode(text)
    _, slip = _slip(text, move)
    people = People(Meta.of(record), record["players"])
    seats = []
    for seat, name in enumerate(people.names(move)):
        person = people.at(seat, move)
        name = name or locales.text(language, "coach", "coach.unnamed", seat=seat)
        seats.append({"name": name, "bot": person.bot, "portrait": person.portrait or None})
    goal = locales.text(language, "puzzle", "puzzle.again.goal")
    return json.encode({**posed(_before(record, move), slip.seat, seats), "goal": goal})


def judge_slip(text: str, move: int, attempt: Attempt, language: str) -> bytes:
    """Its first move on turn is judged, as the review would have judged it."""
    record = json.decode(text)
    piece, slip = _slip(text, move)
    game = _before(record, move)
    trial, played = game.trial(), []
    for action in attempt.actions:
        trial.apply(slip.seat, action)
        if trial.is_turn_action(action):
            played = [trial.notation(action)]
            break
    if not played and not attempt.give_up:
        return json.encode({"result": "going", **frames_after(game, slip.seat, attempt.actions)})

    is_new = played not in ([], [slip.best], [slip.action])
    judged = _in_its_place(piece, slip.seat, played[0]) if is_new else slip
    is_as_good = judged.chance is not None and not judged.loss
    explained = judged if judged.loss else slip
    [row] = rows_in_words(record, {move: explained}, language)
    key = "puzzle.again.in_game" if explained is slip else "puzzle.again.this_time"
    lines = [
        row.get("lie_text"),
        row["reason_text"],
        is_as_good and locales.text(language, "puzzle", "puzzle.again.as_good"),
        locales.text(language, "puzzle", key, action=row["action_text"], cost=row["chance_text"]),
    ]
    names = People(Meta.of(record), record["players"]).names(move)
    verdict = moves_in_words(game.id, [explained.best], played, language, names)
    result = "solved" if is_as_good or played == [slip.best] else "failed"
    explanation = {"explanation": [line for line in lines if line]}
    return json.encode({"result": result, "frames": [], "guide": None, "verdict": verdict | explanation})


def _before(record: Json, move: int) -> Game:
    return from_record({**record, "moves": record["moves"][:move]})


@lru_cache(maxsize=8)
def _slip(text: str, move: int) -> tuple[Piece, Judgement]:
    """A piece of the review with that move alone, and what the review says of it. Each attempt asks again."""
    record = json.decode(text)
    count = len(record["moves"])
    if move >= count:
        raise HanpanError("bad_move", f"move must be less than {count}, the number of moves in this game")
    whole = next(piece for piece in split_review(record) if move in piece.moves)
    piece = structs.replace(whole, moves=range(move, move + 1))
    slip = judge_seat(piece, record["moves"][move][0], {})[move]
    if not slip.loss or not from_record({**record, "moves": []}).is_turn_action(slip.best):
        raise HanpanError("bad_move", f"the review finds no better move on turn than move {move}")
    return piece, slip


def _in_its_place(piece: Piece, seat: int, action: str) -> Judgement:
    [move] = piece.moves
    kept = move - piece.skipped
    talk = [said for said in piece.excerpt["talk"] if said[0] <= kept]
    excerpt = {**piece.excerpt, "moves": [*piece.excerpt["moves"][:kept], [seat, action]], "talk": talk}
    return judge_seat(structs.replace(piece, excerpt=excerpt), seat, {})[move]
