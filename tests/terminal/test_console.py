"""Real processes, on a real terminal or a pipe."""

import json
import os
import re
import select
import shutil
import signal
import subprocess
import sys
from contextlib import contextmanager

import pytest

from tests.lab.support import ENVIRONMENT, HANPAN
from tests.terminal.support import onecard

pty = pytest.importorskip("pty", reason="Windows has no pseudo-terminals of this kind")

COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3|4|9|10)[0-7][;m]")


class Screen:
    def __init__(self, process, master):
        self.process, self._master = process, master
        self._output, self._seen = b"", 0

    @property
    def text(self):
        return self._output.decode(errors="replace")

    def wait_for(self, text):
        while (found := self._output.find(text.encode(), self._seen)) < 0:
            assert select.select([self._master], [], [], 120)[0], self.text
            self._output += os.read(self._master, 65_536)
        self._seen = found + len(text.encode())

    def answer(self, prompt, keys):
        self.wait_for(prompt)
        os.write(self._master, keys.encode())


@contextmanager
def terminal(command, folder, **environment):
    master, slave = pty.openpty()
    plain = {key: value for key, value in ENVIRONMENT.items() if "COLOR" not in key}
    env = {**plain, "TERM": "xterm", "COLUMNS": "100", "XDG_DATA_HOME": str(folder), **environment}
    with subprocess.Popen(
        command, cwd=folder, env=env, stdin=slave, stdout=slave, stderr=slave, start_new_session=True
    ) as process:
        try:
            yield Screen(process, master)
        finally:
            process.kill()
            os.close(slave)
            os.close(master)


def resuming(folder, record):
    (folder / "start.json").write_text(json.dumps(record))
    return [*HANPAN, "play", "--resume", "start.json", "--save", "end.json", "--pause", "0"]


def moves(folder):
    return json.loads((folder / "end.json").read_bytes())["moves"]


def test_ctrl_c_saves_and_korean_can_be_rubbed_out(tmp_path):
    with terminal(resuming(tmp_path, onecard("8H 9C 3D", "3C 4C")), tmp_path) as screen:
        screen.answer("Mina> ", "하트가\x7f 8\r")
        screen.wait_for("Mina played")
        screen.wait_for("Mina> ")
        # Python's readline misses a signal that comes just before it starts to wait, until the next key.
        screen.process.send_signal(signal.SIGINT)
        screen.answer("", "\r")
        screen.wait_for("--resume end.json")
        assert screen.process.wait(120) == 130
    assert moves(tmp_path)[0] == [0, "8H"] and COLOUR.search(screen.text) and "Traceback" not in screen.text


def test_no_color_and_ctrl_d(tmp_path):
    with terminal(resuming(tmp_path, onecard("8H 9C 3D", "3C 4C")), tmp_path, NO_COLOR="1") as screen:
        screen.answer("Mina> ", "\x04")
        screen.wait_for("--resume end.json")
        assert screen.process.wait(120) == 0
    assert "[8♥]" in screen.text and not COLOUR.search(screen.text)


def test_hands_on_a_shared_keyboard_never_reach_the_scrollback(tmp_path):
    record = onecard("8H 9C 3D", "JS 4C", stock=["KD"], bots=[None, None])
    with terminal(resuming(tmp_path, record), tmp_path) as screen:
        for prompt, keys in [("on> ", ""), ("Mina> ", "draw"), ("on> ", ""), ("on> ", ""), ("Bori> ", "q")]:
            screen.answer(prompt, f"{keys}\r")
        screen.wait_for("--resume end.json")
    opening, minas, between, boris, closing = re.split(r"\x1b\[\?1049[hl]", screen.text)
    cards = [set(re.findall(r"\w+[♠♥♦♣]", re.sub(r"\x1b\[[\d;]*m", "", part))) for part in (minas, boris)]
    assert cards == [{"5♥", "8♥", "9♣", "3♦", "K♦"}, {"5♥", "J♠", "4♣"}]
    assert len(re.findall("[♠♥♦♣]", opening + between + closing)) == 1 and "Mina drew a card" in between


def test_a_replay_steps_forward_back_and_to_a_move(tmp_path):
    record = {**onecard("8H 9C 3D", "JS 4C"), "moves": [[0, "8H"], [1, "draw"], [0, "draw"]]}
    (tmp_path / "g.json").write_text(json.dumps(record))
    with terminal([*HANPAN, "replay", "g.json", "--step"], tmp_path) as screen:
        for keys in ("", "3", "b", "9", "0", "q"):
            screen.answer("quit> ", f"{keys}\r")
        screen.wait_for("Unfinished")
    assert re.findall(r"== (The deal|Move \d)", screen.text) == [
        "The deal",
        "Move 1",
        "Move 3",
        "Move 2",
        "The deal",
    ]
    assert "from 0 to 3" in screen.text


def test_a_reader_that_goes_away_loses_no_move(tmp_path):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    command = resuming(tmp_path, onecard("8H 9C 3D", "3C 4C"))
    with subprocess.Popen(command, cwd=tmp_path, env=ENVIRONMENT, **pipes) as process:
        process.stdin.write(b"8h\n")
        process.stdin.flush()
        next(line for line in process.stdout if b"Mina played" in line)
        process.stdout.close()
        process.stdin.close()
        assert process.stderr.read() == b""
    assert moves(tmp_path)[0] == [0, "8H"]


@pytest.mark.parametrize(
    ("encoding", "lang", "hand"),
    [("cp949", "ko", "내 카드: [◆3] [♥8]"), ("ascii", "en", "Your cards: [3D] [8H]")],
)
def test_an_encoding_without_every_sign_stays_readable(tmp_path, encoding, lang, hand):
    command = [*resuming(tmp_path, onecard("8H 3D", "3C 4C")), "--lang", lang]
    env = {**ENVIRONMENT, "PYTHONIOENCODING": encoding}
    done = subprocess.run(command, cwd=tmp_path, env=env, input=b"?\nrules\n", capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert hand in done.stdout.decode(encoding) and b"\\u" not in done.stdout


@pytest.mark.skipif(not shutil.which("bash"), reason="bash is not installed")
def test_completion_in_bash(tmp_path):
    command = tmp_path / "hanpan"
    command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m hanpan "$@"\n')
    command.chmod(0o755)
    (tmp_path / "house.toml").touch()
    environment = {
        "PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}",
        "PS1": "ready$ ",
        "HOME": str(tmp_path),
    }
    with terminal(["bash", "--norc"], tmp_path, **environment) as screen:
        screen.answer("ready$ ", "hanpan --install-completion && . .bashrc\r")
        screen.answer("ready$ ", "hanpan pl\to\t--bo\tcasual,e\t--rules ho\t")
        screen.wait_for("hanpan play onecard --bots casual,expert --rules house.toml")
