"""`hanpan study`, as a user runs it."""

import json
import re
import signal
import subprocess

import psutil
import pytest

from tests.lab.support import ENVIRONMENT, HANPAN, assert_one_line

ADVICE = ["study", "onecard", "--questions", "advice,first_seat", "--players", 2, "--games", 100]
CARDS = ["study", "urisai", "--questions", "cards", "--players", 3, "--games", 16, "--jobs", 1]


def test_the_findings_depend_on_the_seed_and_not_on_the_jobs(cli):
    one, two = (cli(*ADVICE, "--json", "--jobs", jobs) for jobs in (1, 2))
    assert (one.returncode, one.stderr, one.stdout) == (0, "", two.stdout)
    study = json.loads(one.stdout)
    assert (study["format"], study["status"], study["games"]) == (1, "complete", study["games_planned"])
    assert [each["question"] for each in study["findings"]] == ["advice"] * 12 + ["first_seat"]
    reseeded = json.loads(cli(*ADVICE, "--json", "--jobs", 1, "--seed", "other").stdout)
    assert reseeded["findings"] != study["findings"]


@pytest.mark.parametrize(("lang", "words"), [("en", "Team Yujin Interview"), ("ko", "오유진 팀 면접")])
def test_the_tables_and_a_report_that_needs_no_other_file(cli, tmp_path, lang, words):
    done = cli(*CARDS, "--lang", lang, "--seed", "<script>", "--html", "report.html")
    report = (tmp_path / "report.html").read_text(encoding="utf-8")
    assert done.returncode == 0 and "report.html" in done.stderr
    assert all(word in done.stdout and word in report for word in words.split())
    assert f'<html lang="{lang}">' in report and report.count("<circle") == 14
    assert "&lt;script&gt;" in report
    assert not re.search(r'<script|src=|url\(|@import|href="(?!data:)', report)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_progress_is_shown_and_ctrl_c_keeps_the_findings_so_far(tmp_path, stop):
    flags = [
        "--questions",
        "first_seat",
        "--games",
        "60000",
        "--jobs",
        "1",
        "--json",
        "--html",
        "so_far.html",
    ]
    with subprocess.Popen(
        [*HANPAN, "study", "onecard", *flags],
        cwd=tmp_path,
        env={**ENVIRONMENT, "TTY_COMPATIBLE": "1", "TERM": "xterm", "COLUMNS": "120"},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        progress = b""
        # The question is named once its first deal has been counted.
        while b"go first? (2 players)" not in progress:
            progress += (more := process.stderr.read1())
            assert more, progress
        workers = psutil.Process(process.pid).children()
        process.send_signal(stop)
        out, err = process.communicate()
    study = json.loads(out)
    assert (process.returncode, study["status"]) == (130, "interrupted") and b"Traceback" not in err
    assert b"%" in progress and 0 < study["games"] == 2 * study["findings"][0]["deals"] < 60000
    assert "Stopped after" in (tmp_path / "so_far.html").read_text(encoding="utf-8")
    assert workers and not any(worker.is_running() for worker in workers)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("chess", "chess"),
        ("onecard --questions advise", "advice"),
        ("onecard --questions teams", "teams"),
        ("onecard --players two", "--players"),
        ("urisai --players 4,2", "3 to 6"),
        ("onecard --games 0", "games"),
        (f"onecard --games {'9' * 400}", "at most"),
        ("onecard --playouts 0", "playouts"),
        ("onecard --jobs 0", "jobs"),
        ("onecard --jobs 1 --cluster=", "not both"),
        ("onecard --rules missing.toml", "missing.toml"),
        ("onecard --rules big.toml", "--players"),
        ("onecard --lang fr", "ko or en"),
        ("onecard --html missing/report.html", "cannot save"),
        ("onecard --html .", "cannot save"),
    ],
    ids=lambda text: text[:40],
)
def test_a_mistake_gets_one_line_and_spares_an_earlier_report(cli, tmp_path, arguments, cause):
    (tmp_path / "big.toml").write_text("hand_size = 10")
    (tmp_path / "earlier.html").write_text("kept")
    assert_one_line(cli("study", "--html", "earlier.html", *arguments.split()), cause)
    assert (tmp_path / "earlier.html").read_text() == "kept"
