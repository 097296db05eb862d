import sys
from subprocess import CompletedProcess

import pytest

from hanpan.cli import main


@pytest.fixture
def cli(monkeypatch, capsys, tmp_path):
    """Runs the command in this process, in an empty folder. The arena's workers are still real processes."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LC_ALL", "C.UTF-8")

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["hanpan", *map(str, arguments)])
        with pytest.raises(SystemExit) as ended:
            main()
        return CompletedProcess(arguments, ended.value.code or 0, *capsys.readouterr())

    return run
