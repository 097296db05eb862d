"""`hanpan replay`."""

import json
import unicodedata
from copy import deepcopy
from itertools import pairwise
from pathlib import Path

import pytest

import hanpan
from hanpan.core.plain import to_plain
from hanpan.core.shuffle_proof import prove
from tests.lab.support import assert_one_line, hanpan_process

MINE, THEIRS = "c4" * 16, "d5" * 16


def table_record(game="onecard", values=None, server_seed="ab" * 32):
    proof = prove(server_seed, {0: MINE, 1: THEIRS} if values is None else values)
    played = hanpan.new_game(game, 3, proof.seed)
    played.play_out(3)
    meta = {
        "names": ["민수", "Ann", "보리"],
        "bots": [None, None, "casual"],
        "takeovers": [{"move": 3, "seat": 1, "by": "away", "name": None}],
        "shuffle": to_plain(proof),
        "witness": {"commitment": proof.commitment, "seat": 0, "value": MINE},
    }
    return {**played.record(), "meta": meta}


@pytest.fixture
def replay(cli):
    def run(record, *flags):
        Path("game.json").write_text(json.dumps(record))
        return cli("replay", "game.json", *flags)

    return run


@pytest.mark.parametrize("game", ["onecard", "urisai"])
@pytest.mark.parametrize(
    ("lang", "won", "away"), [("en", "Won by", "stands in for Ann"), ("ko", "우승:", "Ann이 자리를")]
)
def test_it_shows_the_players_moves_and_result(replay, game, lang, won, away):
    record = table_record(game)
    names = record["meta"]["names"]
    done = replay(record, "--lang", lang)
    lines = [" ".join(line.split()) for line in done.stdout.splitlines()]
    moves = [f"{number}. {names[seat]} {move}" for number, (seat, move) in enumerate(record["moves"], 1)]
    assert done.returncode == 0 and [line for line in lines if line in moves] == moves
    assert away in lines[lines.index(moves[2]) + 1]
    assert f"{won} {', '.join(names[seat] for seat in hanpan.from_record(record).winners)}" in done.stdout


def test_the_json_report(replay):
    record = table_record("urisai")
    report = json.loads(replay(record, "--json").stdout)
    assert report["moves"] == record["moves"] and report["over"]
    assert report["winners"] == list(hanpan.from_record(record).winners)
    assert report["seats"][2] == {"seat": 2, "name": "보리", "bot": "casual"}
    assert report["rounds"][-1]["move"] == len(record["moves"])
    assert report["tokens"] == [
        sum(seat in each["scorers"] for each in report["rounds"]) for seat in range(3)
    ]
    assert report["shuffle"] == {
        "status": "witnessed",
        "reason": None,
        "commitment": record["meta"]["shuffle"]["commitment"],
        "contributors": [0, 1],
        "witnessed_seat": 0,
    }


def test_an_unfinished_game_without_meta(replay):
    done = replay(hanpan.new_game("onecard", 2, 7, {"first_seat": 1}).record())
    assert all(part in done.stdout for part in ("first_seat = 1", "Seat 1's turn", "Shuffle: not checked"))


def test_a_move_that_does_not_replay_is_named(replay):
    record = table_record()
    record["moves"][4][1] = "\x1b[2J\ncatch"
    done = replay(record)
    assert_one_line(done, "move 5")
    assert "\x1b" not in done.stderr


@pytest.mark.parametrize("lang", ["en", "ko"])
@pytest.mark.parametrize(
    ("witness", "status"),
    [(None, "consistent"), (["commitment"], "commitment_witnessed"), (["commitment", "value"], "witnessed")],
)
def test_only_a_full_witness_is_called_verified(replay, lang, witness, status):
    record = table_record(values={0: MINE})
    record["meta"]["witness"] = witness and {key: record["meta"]["witness"][key] for key in witness}
    assert json.loads(replay(record, "--json").stdout)["shuffle"]["status"] == status
    shown = replay(record, "--lang", lang).stdout
    claims = {"en": ["Shuffle: verified", "could not choose"], "ko": ["섞기: 확인했어요", "고를 수 없었어요"]}
    assert [claim in shown for claim in claims[lang]] == [status == "witnessed"] * 2


def test_other_contributors_are_named_as_unproven(replay):
    shown = replay(table_record()).stdout
    assert "could not choose" not in shown
    assert "values of Ann" in shown.partition("It does not prove")[2]


def forgeries():
    honest = table_record()
    witness = honest["meta"]["witness"]
    other_seed = table_record(server_seed="cd" * 32)
    yield "another deal", {**other_seed, "meta": honest["meta"]}
    yield "another commitment", {**other_seed, "meta": {**other_seed["meta"], "witness": witness}}
    yield "my value left out", table_record(values={1: THEIRS})
    yield "no proof", {**honest, "meta": {"witness": witness}}
    yield "a mangled proof", {**honest, "meta": {"shuffle": {"scheme": 1}}}


@pytest.mark.parametrize("record", [pytest.param(record, id=name) for name, record in forgeries()])
def test_a_failed_proof_is_loud(replay, record):
    shown, plain = replay(record), replay(record, "--json")
    assert shown.returncode == plain.returncode == 1
    assert "FAILED" in shown.stdout and "This proves" not in shown.stdout
    assert "SHUFFLE PROOF FAILED" in shown.stderr and "SHUFFLE PROOF FAILED" in plain.stderr
    assert json.loads(plain.stdout)["shuffle"]["status"] == "failed"


def test_names_stay_text(replay):
    record = table_record()
    names = ["[red]:smile:[/]{name}", "\x1b[2J\x9b\u202e\ud800\nShuffle: verified.", "가" * 100_000]
    record["meta"] = {"names": names, "bots": names, "fault": {"seat": 1, "reason": names[1]}}
    shown = replay(record).stdout
    assert shown.count(names[0]) > 3 and "가" * 50 not in shown
    assert not any(unicodedata.category(each)[0] == "C" for each in shown.replace("\n", ""))
    assert not any(line.startswith("Shuffle: verified") for line in shown.splitlines())
    assert json.loads(replay(record, "--json").stdout)["seats"][1]["name"] == names[1].replace(
        "\ud800", "\ufffd"
    )


def test_an_error_that_quotes_the_file_stays_one_harmless_line(replay):
    position = hanpan.new_game("onecard", 2, 7).position()
    done = replay({**hanpan.from_position(position).record(), "position": {**position, "odd\x1b[2J\nkey": 1}})
    assert_one_line(done, "odd")
    assert "\x1b" not in done.stderr


def test_a_terminal_without_korean_gets_no_traceback(tmp_path):
    (tmp_path / "game.json").write_text(json.dumps(table_record()))
    done = hanpan_process("replay", "game.json", cwd=tmp_path, PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "") and "Shuffle: verified" in done.stdout


def paths_in(value, path=()):
    children = (
        value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    )
    for key, child in children:
        yield (*path, key)
        yield from paths_in(child, (*path, key))


def test_no_value_anywhere_gives_a_traceback(replay):
    honest = table_record("urisai")
    honest["moves"] = honest["moves"][:1]
    for *route, last in paths_in(honest):
        for odd in (None, -1, 10**30, float("nan"), "\ud800\x1b\n", [[]], {"\ud800\x1b\n": 1}):
            record = holder = deepcopy(honest)
            for key in route:
                holder = holder[key]
            holder[last] = odd
            done = replay(record)
            assert done.returncode in (0, 1, 2)
            assert "\x1b" not in done.stdout + done.stderr and len(done.stderr.splitlines()) <= 1


def test_a_seat_that_changes_hands_goes_by_its_new_name_from_then_on(replay):
    record = table_record("onecard")
    handover = len(record["moves"]) // 2
    record["meta"]["takeovers"] = [
        {"move": handover, "seat": seat, "by": "person", "name": f"Heir{seat}"} for seat in range(3)
    ]
    lines = [" ".join(line.split()) for line in replay(record, "--lang", "en").stdout.splitlines()]
    for made, (seat, move) in enumerate(record["moves"]):
        name = record["meta"]["names"][seat] if made < handover else f"Heir{seat}"
        assert f"{made + 1}. {name} {move}" in lines
    assert f"Won by Heir{hanpan.from_record(record).winners[0]}." in lines
    assert not any("casual" in line for line in lines)
    shuffle = " ".join(lines[lines.index("", lines.index("", 3) + 1) :])
    assert "민수" in shuffle and "Heir" not in shuffle


def test_a_bankrupt_is_not_shown_as_having_no_cards_left(replay):
    hand = [f"{rank}{suit}" for rank in "34689" for suit in "SC"]
    position = {"game": "onecard", "rules": {"bankrupt_at": 11}, "hands": [hand, ["9H"]], "discard": ["5H"]}
    game = hanpan.from_position(position)
    game.apply(0, "draw")
    shown = replay(game.record(), "--lang", "en").stdout
    assert "0 Seat 0 Bankrupt" in [" ".join(line.split()) for line in shown.splitlines()]
    assert json.loads(replay(game.record(), "--json").stdout)["bankrupt"] == [0]


@pytest.mark.parametrize(
    ("lang", "hint", "resumed"),
    [
        ("en", "-- Ann took a hint.", "-- Played on from here."),
        ("ko", "-- Ann이 힌트를 봤어요.", "-- 여기부터"),
    ],
)
def test_hints_and_playing_on_are_shown_where_they_happened(replay, lang, hint, resumed):
    record = table_record()
    record["meta"] = {"names": record["meta"]["names"], "hints": [{"move": 6, "seat": 1}], "resumed_at": 4}
    lines = [line.strip() for line in replay(record, "--lang", lang).stdout.splitlines()]
    after = {line.partition(".")[0]: following for line, following in pairwise(lines)}
    assert after["4"].startswith(resumed) and after["6"] == hint
    report = json.loads(replay(record, "--json").stdout)
    assert (report["hints"], report["resumed_at"]) == ([{"move": 6, "seat": 1}], 4)


@pytest.mark.parametrize("game", ["onecard", "urisai"])
def test_stepping_into_a_pipe_shows_the_table_after_every_move(replay, game):
    record = table_record(game)
    last = len(record["moves"])
    frames = replay(record, "--step").stdout.split("\n== ")[1:]
    assert [frame.partition("\n")[0] for frame in frames] == [
        "The deal",
        *[f"Move {made} of {last}" for made in range(1, last + 1)],
    ]
    assert all(name in frame for frame in frames for name in record["meta"]["names"])


def test_stepping_shows_every_hand_or_only_one_seats(replay):
    position = {"game": "onecard", "hands": [["8H", "9S"], ["2C", "KD"]], "discard": ["5H"], "stock": ["3D"]}
    record = {**hanpan.from_position(position).record(), "moves": [[0, "8H"], [1, "draw"]]}
    assert "[2♣] [3♦] [K♦]" in replay(record, "--step").stdout.partition("Move 2")[2]
    own = replay(record, "--seat", 0).stdout
    assert "[9♠]" in own and "Seat 1 drew a card" in own and "♦" not in own
    assert_one_line(replay(record, "--seat", 2), "from 0 to 1")


def test_stepping_tells_even_a_silent_pass(replay):
    position = {"game": "onecard", "rules": "party", "hands": [["8H", "9S"], ["2C"]], "discard": ["5H"]}
    record = {**hanpan.from_position(position).record(), "moves": [[0, "8H"], [0, "pass"]]}
    assert "Move 2 of 2\nSeat 0: End turn\n" in replay(record, "--step").stdout
