"""The routes of the daily puzzles and of slips."""

import json
import subprocess
import sys
from datetime import date, timedelta
from unittest.mock import Mock

import pytest

import hanpan
from hanpan.core.plain import to_plain
from hanpan.games import GAMES
from hanpan.puzzles import daily
from hanpan.server.archive import slips
from hanpan.server.commands import Attempt
from tests.server.client import http, ok
from tests.server.launch import wait_for

DAY = date(2027, 3, 1)


def duel(hand, top):
    """Seat 0 is to play, and seat 1 has one card left."""
    position = {"rules": {"call": "auto"}, "hands": [hand.split(), ["5S"]], "discard": [top], "stock": []}
    return hanpan.from_position({"game": "onecard", **position}, seed=1)


def first_puzzle(game, wanted=lambda puzzle: True):
    days = (DAY + timedelta(count) for count in range(366))
    return next(((day, daily(game, day)) for day in days if wanted(daily(game, day))), None)


def attempt(server, game, day, *actions, **more):
    body = {"actions": actions, **more}
    return http.post(f"{server.url}/api/puzzles/{game}/{day}/attempt?lang=en", json=body)


def refusal(response):
    return response.status_code, response.json()["error"]["code"]


def last_view(frames):
    return {key: value for frame in frames for key, value in frame["view"].items()}


@pytest.mark.parametrize("game", GAMES)
def test_a_puzzle_is_the_solvers_view_and_history_and_no_more(server, game):
    puzzle = daily(game, DAY)
    posed = ok(http.get(f"{server.url}/api/puzzles/{game}/{DAY}?lang=ko"))
    start = puzzle.start()
    view, history = start.view(puzzle.seat).to_dict(history=False), to_plain(start.events(puzzle.seat))
    assert json.loads(json.dumps(view)).items() <= last_view(posed["frames"]).items()
    assert [event for frame in posed["frames"] for event in frame["events"]] == json.loads(
        json.dumps(history)
    )
    assert {key for frame in posed["frames"] for key in frame} <= {"events", "view", "notes", "sentences"}
    assert set(posed) == {
        "game",
        "rules",
        "chosen_rules",
        "seat",
        "seats",
        "frames",
        "guide",
        "goal",
        "number",
    }
    assert GAMES[game].resolve_rules(start.players, posed["chosen_rules"]) == start.rules


@pytest.mark.parametrize("game", GAMES)
def test_an_attempt_is_solved_failed_or_given_up(server, game):
    puzzle = daily(game, DAY)
    solved = ok(attempt(server, game, DAY, *puzzle.best))
    failed = ok(attempt(server, game, DAY, puzzle.entry.tempting, "anything after it"))
    given_up = ok(attempt(server, game, DAY, give_up=True))
    assert [each["result"] for each in (solved, failed, given_up)] == ["solved", "failed", "failed"]
    for answer, played in ((solved, puzzle.best), (failed, [puzzle.entry.tempting]), (given_up, [])):
        assert [step["action"] for step in answer["verdict"]["best"]] == list(puzzle.best)
        assert [step["action"] for step in answer["verdict"]["played"]] == list(played)
        assert len(answer["frames"]) == len(puzzle.best) - 1
        assert answer["verdict"]["explanation"]


def test_a_run_goes_on_without_its_answer(server):
    day, puzzle = next(filter(None, (first_puzzle(game, lambda one: len(one.best) > 1) for game in GAMES)))
    posed = ok(http.get(f"{server.url}/api/puzzles/{puzzle.game}/{day}"))
    going = ok(attempt(server, puzzle.game, day, puzzle.best[0]))
    assert going["result"] == "going" and "verdict" not in going
    assert puzzle.best[1] in last_view(posed["frames"] + going["frames"])["legal"]


def test_each_refusal_names_its_cause(server):
    def get(path):
        return http.get(f"{server.url}/api/{path}")

    assert refusal(get(f"puzzles/chess/{DAY}")) == (422, "unknown_game")
    for day in ("2027-02-30", "today", "20270301"):
        assert get(f"puzzles/onecard/{day}").json()["error"]["cause"] == "bad_date"
    assert refusal(get(f"puzzles/onecard/{DAY}?lang=fr")) == (400, "bad_request")
    assert refusal(attempt(server, "onecard", DAY, *["draw"] * 33)) == (400, "bad_request")
    illegal = attempt(server, "onecard", DAY, "no such card")
    assert illegal.status_code == 422 and illegal.json()["error"]["rule"]
    assert refusal(get(f"games/{'0' * 32}/slip?move=0")) == (404, "no_record")
    assert refusal(get(f"games/{'0' * 32}/slip")) == (400, "bad_request")


def test_a_slip_is_judged_and_explained_as_the_review_does(server):
    game = duel("KH KS", "5H")
    game.apply(0, "draw")
    game.apply(1, "5S")
    route = f"{server.url}/api/games/" + ok(http.post(f"{server.url}/api/games", json=game.record()))["id"]

    def try_again(*actions, move=0):
        return http.post(f"{route}/slip/attempt?move={move}&lang=en", json={"actions": actions})

    [row, _] = wait_for(lambda: http.get(f"{route}/review?lang=en").json().get("moves"))
    posed = ok(http.get(f"{route}/slip?move=0"))
    assert last_view(posed["frames"])["hand"] == list(
        hanpan.from_record(game.record() | {"moves": []}).view(0).hand
    )
    assert "5S" not in json.dumps(posed)
    solved, failed = ok(try_again(row["best"])), ok(try_again("draw"))
    assert (solved["result"], failed["result"]) == ("solved", "failed")
    assert row["reason_text"] in solved["verdict"]["explanation"]
    assert row["chance_text"] in failed["verdict"]["explanation"][-1]
    assert refusal(try_again("5S", move=1)) == refusal(try_again("5S", move=2)) == (422, "bad_move")


def test_a_move_that_the_review_did_not_name_is_judged_on_its_own(server):
    # The nine ends the turn. Either way round, the jack and the king give the turns that empty the hand.
    game = duel("KH JH 9H", "5H")
    game.apply(0, "draw")
    route = f"{server.url}/api/games/" + ok(http.post(f"{server.url}/api/games", json=game.record()))["id"]
    results = {
        action: ok(http.post(f"{route}/slip/attempt?move=0", json={"actions": [action]}))["result"]
        for action in ("KH", "JH", "9H")
    }
    assert results == {"KH": "solved", "JH": "solved", "9H": "failed"}


def test_a_slip_is_searched_once_however_often_it_is_tried(monkeypatch):
    game = duel("KD KC", "5D")
    game.apply(0, "draw")
    record, search = json.dumps(game.record()), Mock(wraps=slips.judge_seat)
    monkeypatch.setattr(slips, "judge_seat", search)
    slips.pose_slip(record, 0, "en")
    for language in ("en", "ko"):
        verdict = slips.judge_slip(record, 0, Attempt(actions=("draw",)), language)
        assert json.loads(verdict)["result"] == "failed"
    assert search.call_count == 1


def test_a_server_loads_no_puzzles_until_one_is_asked_for():
    probe = "import sys, hanpan.server.run; sys.exit('hanpan.puzzles' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", probe]).returncode == 0
