import json
import os
import subprocess
import sys
from pathlib import Path

PLAYERS = Path(__file__).with_name("players.py")
HANPAN = [sys.executable, "-m", "hanpan"]
ENVIRONMENT = {**os.environ, "LC_ALL": "C.UTF-8"}


def player(name):
    return f"{PLAYERS}:{name}"


def hanpan_process(*arguments, cwd=None, **environment):
    command = [*HANPAN, *map(str, arguments)]
    env = {**ENVIRONMENT, **environment}
    return subprocess.run(command, cwd=cwd, env=env, capture_output=True, encoding="utf-8", timeout=300)


def assert_one_line(done, *words):
    assert (done.returncode, done.stdout) == (2, "")
    assert len(done.stderr.splitlines()) == 1
    assert all(word in done.stderr for word in words), done.stderr


def read_json(path):
    return json.loads(Path(path).read_bytes())
