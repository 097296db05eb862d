"""Arguments in a bot's name."""

import json

import pytest

import hanpan
from hanpan.bots.naming import LONGEST_NAME, BotName, split_bots
from hanpan.lab import plan_match, run_match
from tests.lab.support import assert_one_line

CHECKPOINT = """\
from pathlib import Path


class Saved:
    def __init__(self, path, seed=None):
        self.place = int(Path(path).read_text())

    def choose(self, view):
        return view.legal[self.place]
"""


@pytest.mark.parametrize(
    ("written", "meant"),
    [
        ("()", {}),
        ("( depth = 3, rate=-1e-3, )", {"depth": 3, "rate": -0.001}),
        ("(on=true, off=False, gap=none)", {"on": True, "off": False, "gap": None}),
        (r"(path=C:\new\run (2)\a=b.npz)", {"path": r"C:\new\run (2)\a=b.npz"}),
        ("""(a="1", b='x, y)', c=007, d=한판)""", {"a": "1", "b": "x, y)", "c": "007", "d": "한판"}),
        (
            "(layers=[64, 32], shape=(1, 2), by={'a': 1})",
            {"layers": [64, 32], "shape": (1, 2), "by": {"a": 1}},
        ),
        ("(code=exit(3))", {"code": "exit(3)"}),
    ],
)
@pytest.mark.parametrize("source", ["mine", r"C:\Program Files (x86)\Jo's bot.py", "run(lr=1)/net.py"])
def test_values_are_read_and_paths_are_left_alone(source, written, meant):
    name = f"{source}:Net{written}"
    assert split_bots(f"casual, {name} ,{source}:Net") == ["casual", name, f"{source}:Net"]
    named = BotName.of(name)
    assert (named.source, named.title, named.arguments()) == (source, "Net", meant)
    assert BotName.of(f"{source}:Net") == BotName(source, "Net", "")


def test_a_budget_in_the_name_replaces_the_matchs():
    assert (
        hanpan.make_bot("expert(playouts=7)", seconds=1.0).budget
        == hanpan.make_bot("expert", playouts=7).budget
    )
    named = run_match(plan_match("onecard", ["expert(playouts=4)", "casual"], games=6, playouts=400), jobs=1)
    shared = run_match(plan_match("onecard", ["expert", "casual"], games=6, playouts=4), jobs=1)
    assert named.to_dict()["moves"] == shared.to_dict()["moves"]


def test_two_checkpoints_meet(cli, tmp_path):
    (tmp_path / "net.py").write_text(CHECKPOINT)
    (tmp_path / "first, best").write_text("0")
    (tmp_path / "last").write_text("-1")
    bots = ["net.py:Saved(path='first, best')", "net.py:Saved(path=last)"]
    result = json.loads(cli("arena", "onecard", "--bots", ",".join(bots), "--games", 10, "--json").stdout)
    assert [(row["bot"], row["wins"]) for row in result["bots"]] == [(bots[0], 10), (bots[1], 0)]


def test_teams_take_them(cli):
    teams = "gayoung=expert(playouts=2, seed=1),yujin=casual"
    result = json.loads(cli("arena", "urisai", "--teams", teams, "--games", 1, "--json").stdout)
    assert result["bots"][0]["bot"] == "expert(playouts=2, seed=1)"


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("expert(50)", "'50' is not NAME=VALUE"),
        ("expert(playouts=)", "is not NAME=VALUE"),
        ("expert(playouts=5", "is not closed"),
        ("expert:playouts=5", "look like expert(playouts=200)"),
        ("expert(playouts=5,playouts=6)", "playouts is given twice"),
        ("expert(playouts=many)", "playouts must be a whole number"),
        ("expert(playout=5)", "unexpected keyword argument 'playout'"),
        ("casual(playouts=5)", "unexpected keyword argument 'playouts'"),
        ("exprt(playouts=5)", "'exprt'"),
        ("mine.py:Net(a)", "is not NAME=VALUE"),
        pytest.param("(" * LONGEST_NAME, f"at most {LONGEST_NAME}", id="long"),
    ],
)
def test_a_mistake_is_named_before_any_game(cli, name, words):
    assert_one_line(cli("arena", "onecard", "--bots", f"{name},casual"), words)
