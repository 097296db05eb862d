"""No game is lost, and no other file is."""

import json
from pathlib import Path

import pytest

import hanpan
from tests.lab.support import assert_one_line
from tests.terminal.support import onecard

NEW = ["onecard", "--seed", 2, "--players", 2, "--bots", "random"]


def saved(path):
    return json.loads(Path(path).read_bytes())


def draws(path):
    return saved(path)["moves"].count([0, "draw"])


def test_a_game_goes_on_in_its_own_file(play):
    play(*NEW, "--names", "민수", "--save", "g.json", typed=["d", "quit"])
    first = saved("g.json")
    first["meta"]["note"] = "ours"
    Path("g.json").write_text(json.dumps(first, ensure_ascii=False), "utf-16")
    assert "민수 drew" in play("--resume", "g.json", typed=["d"]).stdout
    second = saved("g.json")
    assert draws("g.json") == 2 and second["moves"][: len(first["moves"])] == first["moves"]
    assert second["meta"] == first["meta"] and [path.name for path in Path().iterdir()] == ["g.json"]


def test_continue_finds_the_latest_game_that_was_really_begun(play):
    play(*NEW, typed=["d"])
    play("onecard", typed=["quit"])
    play("--continue", typed=["d"])
    assert [draws(path) for path in Path("data/games").iterdir()] == [2]
    assert_one_line(play("urisai", "--continue"), "no unfinished game")


def test_each_move_is_on_disk_before_the_next_prompt(play):
    def typist():
        for made in range(3):
            yield "d"
            assert draws("g.json") == made + 1

    play(*NEW, "--save", "g.json", typed=typist())
    assert draws("g.json") == 3


def test_another_file_is_never_replaced(play):
    Path("essay.txt").write_text("mine")
    assert_one_line(play(*NEW, "--save", "essay.txt"), "exists already")
    assert_one_line(play(*NEW, "--save", "absent/g.json"), "folder does not exist")
    done = play(*NEW, typed=["save essay.txt", "저장 우리 판.json", "d"])
    assert "Not saved" in done.stdout and Path("essay.txt").read_text() == "mine"
    assert draws("우리 판.json") == 1


def test_a_save_that_something_else_changed_is_left_to_it(play):
    def typist():
        yield "d"
        Path("g.json").write_text("theirs")
        yield "d"

    assert "now saved in g-2.json" in play(*NEW, "--save", "g.json", typed=typist()).stdout
    assert Path("g.json").read_text() == "theirs" and draws("g-2.json") == 2


def test_a_record_from_elsewhere_is_played_on_in_a_copy(play):
    game = hanpan.new_game("onecard", 3, 1)
    game.apply(0, "draw")
    Path("theirs.json").write_text(json.dumps(game.record()))
    play("--resume", "theirs.json", "--names", "Jun", typed=["d"])
    [copy] = map(saved, Path("data/games").iterdir())
    assert saved("theirs.json") == game.record() and copy["moves"][1] == [1, "draw"]
    assert copy["meta"]["resumed_at"] == 1 and copy["meta"]["names"][1] == "Jun"


def test_without_a_data_folder_the_game_is_saved_here(play):
    Path("data").write_text("in the way")
    done = play(*NEW, typed=["d", "d"])
    assert done.stdout.count("is not being saved") == 1
    assert [draws(path) for path in Path().glob("onecard-*.json")] == [2]


def test_on_a_full_disk_the_record_is_printed(play, monkeypatch):
    def full(_):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr("os.fsync", full)
    shown = play(*NEW, typed=["d"]).stdout
    assert json.loads(shown.splitlines()[-1])["moves"][0] == [0, "draw"]
    assert [path for path in Path().rglob("*") if path.is_file()] == []


def test_a_file_cannot_ask_for_code_to_be_run(play):
    Path("theirs.py").write_text("open('ran', 'w')")
    Path("g.json").write_text(json.dumps(onecard("8H 9C", "3C 4C", bots=[None, "theirs.py:Bot"])))
    assert_one_line(play("--resume", "g.json"), "theirs.py:Bot", "--bots")
    assert not Path("ran").exists()


@pytest.mark.parametrize(
    ("moves", "flags", "says"),
    [
        ([[0, "8H"]], [], "is over"),
        ([[0, "draw"], [1, "KS"]], [], "move 2"),
        ([], ["urisai"], "a game of onecard"),
        ([], ["--names", "A,B"], "1 at the keyboard"),
    ],
)
def test_what_cannot_be_resumed_gets_one_line(play, moves, flags, says):
    Path("g.json").write_text(json.dumps({**onecard("8H", "3C 4C"), "moves": moves}))
    assert_one_line(play("--resume", "g.json", *flags), says)
