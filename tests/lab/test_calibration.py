"""The script that calibrates the chances finds a bias, and removes it."""

import importlib
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

import hanpan
from hanpan.core.coaching import fitted, recalibrated
from hanpan.games import GAMES

GAMES_NOTED = 400


@pytest.fixture
def calibrate(monkeypatch):
    monkeypatch.syspath_prepend(Path(__file__).parents[2] / "scripts")
    return importlib.import_module("calibrate")


def noted(winner):
    """A game in which seat 0 is given 85%, by the graph and by a hint."""
    hands = [["9H"], ["9S"]] if winner == 0 else [["9S"], ["9H"]]
    game = hanpan.from_position({"game": "onecard", "hands": hands, "discard": ["8H"]})
    for move in [(0, "9H")] if winner == 0 else [(0, "draw"), (1, "9H")]:
        game.apply(*move)
    return {
        "record": game.record(),
        "grades": ["expert"] * 2,
        "hints": [[0, 0.85]],
        "graph": [[0, [0.85, 0.15]]],
    }


def test_overconfidence_is_seen_and_fitted_away(calibrate, tmp_path, monkeypatch):
    games = [noted(winner=int(number % 10 >= 7)) for number in range(GAMES_NOTED)]
    (tmp_path / "onecard-fit.jsonl").write_text("".join(json.dumps(game) + "\n" for game in games))
    moments = list(calibrate.moments("onecard", "fit", GAMES_NOTED, tmp_path))
    kinds = [[moment for moment in moments if moment.kind == kind] for kind in ("own", "open")]
    with calibrate.uncalibrated("onecard"):
        assert [calibrate.widest_gap(calibrate.tenths(kind)) for kind in kinds] == pytest.approx([0.15, 0.15])

    for name, curve in calibrate.fit("onecard", moments).items():
        monkeypatch.setitem(fitted("onecard"), name, curve)
    tables = {str(number): calibrate.tenths(kind) for number, kind in enumerate(kinds)}
    assert all(calibrate.widest_gap(table) < 0.01 for table in tables.values())
    picture = ElementTree.fromstring(calibrate.plot(tables, 0.05))
    assert len(picture.findall(".//{*}circle")) == sum(map(len, tables.values()))


def test_a_bot_game_is_noted_once_with_how_each_race_ended(calibrate, tmp_path, monkeypatch):
    for budget in ("EXPERT", "HINT", "GRAPH"):
        monkeypatch.setattr(f"calibration_games.{budget}_PLAYOUTS", 1)
    first, again = (list(calibrate.moments("onecard", "check", 1, tmp_path)) for _ in range(2))
    assert first and [moment.forecasts() for moment in first] == [moment.forecasts() for moment in again]
    assert all(sum(moment.result) == pytest.approx(1) for moment in first)
    assert len((tmp_path / "onecard-check.jsonl").read_text().splitlines()) == 1


@pytest.mark.parametrize("game", GAMES)
def test_the_fitted_curves_keep_order_and_certainty(game):
    for slope, *shift in fitted(game).values():
        chances = [recalibrated(tenth / 10, slope, sum(shift)) for tenth in range(11)]
        assert chances == sorted(set(chances))
        assert (chances[0], chances[-1]) == (0, 1)
