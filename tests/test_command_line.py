"""What all commands share."""

import os
import subprocess
import sys

import pytest


def hanpan(*arguments, **environment):
    command = [sys.executable, "-m", "hanpan", *arguments]
    return subprocess.run(command, env={**os.environ, **environment}, capture_output=True, encoding="utf-8")


def test_the_version_says_which_engine_is_in_use():
    assert hanpan("--version").stdout.endswith(" (interpreted engine)\n")


def test_no_command_shows_the_commands():
    shown = hanpan()
    assert shown.returncode == 0
    assert all(command in shown.stdout for command in ("serve", "play", "rules", "arena", "replay"))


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


def test_help_survives_an_encoding_without_korean():
    shown = hanpan("--help", PYTHONIOENCODING="cp1252")
    assert (shown.returncode, shown.stderr) == (0, "") and "One Card" in shown.stdout


def test_help_loads_nothing_heavy():
    command = [sys.executable, "-X", "importtime", "-m", "hanpan", "--help"]
    timings = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    loaded = {line.rpartition("|")[2].strip() for line in timings.splitlines()}
    assert {"typer", "hanpan.cli.play"} <= loaded
    heavy = {
        "hanpan.games",
        "hanpan.lab",
        "hanpan.server",
        "asyncio",
        "msgspec",
        "numpy",
        "rich",
        "sqlalchemy",
    }
    assert loaded & heavy == set()


@pytest.mark.parametrize("shell", ["bash", "zsh", "fish", "powershell"])
def test_every_shell_is_offered_a_games_own_presets(shell):
    line = "hanpan rules urisai --rules "
    asked = {"COMP_WORDS": line, "COMP_CWORD": "4", "_TYPER_COMPLETE_ARGS": line}
    offered = hanpan(
        _HANPAN_COMPLETE=f"complete_{shell}", _TYPER_COMPLETE_FISH_ACTION="get-args", **asked
    ).stdout
    assert "basic" in offered and "party" not in offered
