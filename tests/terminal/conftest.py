import io
import json
import sys
from pathlib import Path

import platformdirs
import pytest

from tests.lab.conftest import cli  # noqa: F401
from tests.terminal.support import Typist


@pytest.fixture
def play(cli, monkeypatch, tmp_path):  # noqa: F811
    """Runs `hanpan play` in this process, with these lines piped in."""
    monkeypatch.setattr(platformdirs, "user_data_path", lambda *_, **__: tmp_path / "data")

    def run(*arguments, typed=()):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(Typist(typed)))
        return cli("play", *arguments, "--seconds", "0.01")

    return run


@pytest.fixture
def play_at(play):
    """Plays on from a record, and adds the moves then saved to the result."""

    def run(record, *typed, flags=()):
        Path("start.json").write_text(json.dumps(record))
        Path("end.json").unlink(missing_ok=True)
        done = play("--resume", "start.json", "--save", "end.json", *flags, typed=typed)
        done.record = json.loads(Path("end.json").read_bytes())
        done.moves = [tuple(move) for move in done.record["moves"]]
        return done

    return run
