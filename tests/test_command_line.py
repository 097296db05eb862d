"""What all commands share."""

import subprocess
import sys

import pytest


def hanpan(*arguments):
    return subprocess.run([sys.executable, "-m", "hanpan", *arguments], capture_output=True, encoding="utf-8")


def test_the_version_says_which_engine_is_in_use():
    assert hanpan("--version").stdout.endswith(" (interpreted engine)\n")


def test_no_command_shows_the_commands():
    shown = hanpan()
    assert shown.returncode == 0
    assert all(command in shown.stdout for command in ("serve", "arena", "replay"))


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (["srve"], "serve"),
        (["serve", "--port", "x"], "--port"),
        (["serve", "--lna"], "--lan"),
        (["replay"], "Missing"),
    ],
)
def test_a_mistake_in_the_command_gets_one_line(arguments, says):
    refused = hanpan(*arguments)
    assert (refused.returncode, refused.stdout) == (2, "")
    assert refused.stderr.count("\n") == 1 and says in refused.stderr
