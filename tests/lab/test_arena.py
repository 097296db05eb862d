"""`hanpan arena`, with real worker processes."""

import gc
import json
import signal
import subprocess
import sys
from contextlib import closing

import psutil
import pytest

import hanpan
from hanpan.lab import BotFault, Outcome, Result, plan_match, play_deals, reproduce, run_match
from tests.lab.support import ENVIRONMENT, HANPAN, PLAYERS, assert_one_line, hanpan_process, player, read_json


def test_the_result_is_the_same_at_any_jobs_and_prints_do_not_spoil_it():
    match = ["arena", "onecard", "--bots", f"{player('Untidy')},casual", "--games", 40, "--json"]
    alone, together = (hanpan_process(*match, "--jobs", jobs, PYTHONHASHSEED=jobs) for jobs in ("1", "3"))
    assert alone.stdout == together.stdout
    result = json.loads(alone.stdout)
    assert (alone.returncode, result["status"], result["games"], result["deals"]) == (0, "complete", 40, 20)
    assert "thinking" in alone.stderr and "below Python" in alone.stderr


def test_saved_records_account_for_the_result(cli, tmp_path):
    (tmp_path / "house.toml").write_text("tokens_to_win = 1")
    flags = ["--games", 10, "--seed", "한판", "--rules", "house.toml", "--records", "kept/here", "--json"]
    result = json.loads(cli("arena", "urisai", "--bots", "casual, random", *flags).stdout)
    records = [read_json(path) for path in (tmp_path / "kept/here").iterdir()]
    assert len(records) == result["games"] == 12
    wins = 0
    for record in records:
        winners = hanpan.from_record(record).winners
        assert record["rules"]["tokens_to_win"] == 1
        wins += sum(record["meta"]["names"][seat] == "casual" for seat in winners) / len(winners)
    assert result["bots"][0]["wins"] == pytest.approx(wins)
    assert result["moves"] == sum(len(record["moves"]) for record in records)
    assert reproduce(records[0]).record == records[0]


@pytest.mark.parametrize(("lang", "team"), [("en", "Team Gayoung"), ("ko", "도가영 팀")])
def test_the_table(cli, lang, team):
    done = cli("arena", "urisai", "--teams", "gayoung=casual,yujin=random", "--games", 20, "--lang", lang)
    match = plan_match("urisai", teams={"gayoung": "casual", "yujin": "random"}, games=20)
    standing = run_match(match, jobs=1).standings[0]
    [row] = [line for line in done.stdout.splitlines() if line.startswith("casual")]
    assert all(part in row for part in (team, f"{standing.win_rate:.1%}", f"{standing.interval[1]:.1%}"))


@pytest.mark.parametrize(
    ("name", "kind", "reason", "line"),
    [
        ("Raises", "crash", "KeyError", "in fail"),
        ("Exits", "exit", "sys.exit(0)", "in fail"),
        ("Vanishes", "exit", "exit status 0", ""),
        ("LeavesAChild", "exit", "exit status 3", ""),
        ("Segfaults", "crash", "Segmentation fault", "in fail"),
        ("HangsInC", "hang", "within 5 s", "in fail"),
        ("Cheats", "illegal", "'pass'", ""),
        ("Forgets", "illegal", "None", ""),
    ],
)
def test_a_faulty_bot_is_named_with_a_record_that_reproduces_it(cli, name, kind, reason, line):
    timeout = ["--timeout", 5] if kind == "hang" else []
    done = cli("arena", "onecard", "--bots", f"casual,{player(name)}", "--jobs", 1, "--json", *timeout)
    result = json.loads(done.stdout)
    fault = result["fault"]
    assert (done.returncode, result["status"], fault["bot"], fault["kind"]) == (
        1,
        "fault",
        player(name),
        kind,
    )
    assert reason in fault["reason"] and line in fault["traceback"]
    assert player(name) in done.stderr and fault["record"] in done.stderr and "\x1b" not in done.stderr
    assert result["deals"] == (fault["game"] - 1) // 2

    record = read_json(fault["record"])
    game = hanpan.from_record(record)
    assert game.turn == fault["seat"] and record["meta"]["names"][game.turn] == player(name)
    assert {"BJ", "RJ"} <= set(game.view(game.turn).hand) and game.moves
    assert fault["reason"] in cli("replay", fault["record"]).stdout


def test_the_first_fault_is_the_same_at_any_jobs_and_in_a_debugger():
    match = plan_match("onecard", [player("Raises"), "random"])
    records = []
    for jobs in (1, 3):
        with pytest.raises(BotFault) as fault:
            run_match(match, jobs=jobs)
        records.append(fault.value.record)
    with pytest.raises(BotFault) as fault:
        reproduce(records[0])
    assert records[0] == records[1] == fault.value.record
    assert isinstance(fault.value.__cause__, KeyError)


@pytest.mark.parametrize(("bot", "stage"), [(player("CannotStart"), "build"), ("quits.py:Bot", "load")])
def test_a_bot_that_never_gets_to_play_is_named(cli, tmp_path, bot, stage):
    (tmp_path / "quits.py").write_text("import os; os._exit(0)")
    fault = json.loads(cli("arena", "onecard", "--bots", f"random,{bot}", "--jobs", 1, "--json").stdout)[
        "fault"
    ]
    assert (fault["bot"], fault["stage"], fault["seat"]) == (bot, stage, 1)


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM])
def test_ctrl_c_prints_the_result_so_far_and_leaves_nothing_behind(tmp_path, stop):
    (tmp_path / "temp").mkdir()
    flags = ["--bots", f"{player('Stalls')},random", "--jobs", "1", "--timeout", "600", "--records", "kept"]
    with subprocess.Popen(
        [*HANPAN, "arena", "onecard", *flags, "--json"],
        cwd=tmp_path,
        env={**ENVIRONMENT, "TMPDIR": str(tmp_path / "temp")},
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
    ) as arena:
        worker = int(arena.stderr.readline().split()[1])
        # The second deal's records show that the first has been counted.
        while len(list((tmp_path / "kept").glob("*.json"))) < 4:
            with pytest.raises(subprocess.TimeoutExpired):
                arena.wait(0.02)
        arena.send_signal(stop)
        out, err = arena.communicate()
    result = json.loads(out)
    assert (arena.returncode, result["status"], err) == (130, "interrupted", "")
    assert 0 < result["games"] < result["games_planned"]
    assert sum(bot["wins"] for bot in result["bots"]) == result["games"]
    assert not psutil.pid_exists(worker) and not list((tmp_path / "temp").iterdir())


def test_memory_does_not_grow_with_the_games():
    match = plan_match("urisai", teams={"gayoung": "random", "yujin": "random"}, games=10**12)
    result, sizes = Result.empty(match), []
    children, outcomes = set(psutil.Process().children()), live_outcomes()
    with closing(play_deals(match, jobs=1)) as deals:
        for until in (200, 1_400):
            while result.deals < until:
                result = result.plus(next(deals))
            [worker] = set(psutil.Process().children()) - children
            sizes.append(worker.memory_info().rss)
        assert live_outcomes() - outcomes < 700
    # Keeping the games would take over 10 MB.
    assert sizes[1] - sizes[0] < 4_000_000


def live_outcomes():
    return sum(type(each) is Outcome for each in gc.get_objects())


def test_a_script_needs_no_main_guard_under_spawn_and_finds_modules_beside_it(tmp_path):
    (tmp_path / "mine.py").write_bytes(PLAYERS.read_bytes())
    (tmp_path / "study.py").write_text(
        "import multiprocessing\n"
        "from hanpan.lab import plan_match, run_match\n"
        "multiprocessing.set_start_method('spawn')\n"
        "print(run_match(plan_match('onecard', ['mine:Careless', 'random'], games=6), jobs=2).games)\n"
    )
    assert subprocess.check_output([sys.executable, tmp_path / "study.py"], text=True) == "6\n"


def test_a_module_in_the_working_folder_is_found_and_hides_nothing(cli, tmp_path):
    (tmp_path / "mine.py").write_bytes(PLAYERS.read_bytes())
    (tmp_path / "random.py").write_text("raise SystemExit")
    assert cli("arena", "onecard", "--bots", "mine:Careless,random", "--games", 2).returncode == 0


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("poker --bots random", "no game 'poker'"),
        ("onecard", "--bots"),
        ("onecard --bots casul,random", "did you mean 'casual'"),
        ("onecard --bots casual,", "no bot ''"),
        ("onecard --bots absent.py:Bot", "cannot load absent.py"),
        ("onecard --bots json:JSONDecoder", "no method choose"),
        ("onecard --bots __main__:Bot", "put it in a file"),
        ("onecard --bots random,random,random --players 2", "3 bots do not fit in 2 seats"),
        ("onecard --bots random --players 9", "2 to 8 players"),
        ("onecard --bots random --games 0", "games must be"),
        ("onecard --bots random --jobs 0", "jobs must be"),
        ("onecard --bots random --playouts 5 --seconds 1", "not both"),
        ("onecard --bots random --seconds nan", "seconds must be"),
        ("onecard --bots random --seconds 2 --timeout 1", "no time to think"),
        ("onecard --bots random --rules comon", "basic, common, party"),
        ("onecard --bots random --rules absent.toml", "No such file"),
        ("onecard --bots random --records /dev/null/kept", "cannot save records"),
        ("onecard --bots random --lang fr", "ko or en"),
        ("onecard --teams gayoung=random,yujin=random", "no teams"),
        ("urisai --teams gayoung=random", "gayoung and yujin"),
        ("urisai --teams casual,random", "looks like"),
        ("urisai --teams yujin=casual,yujin=random", "looks like"),
    ],
)
def test_a_mistake_gets_one_line(cli, arguments, cause):
    assert_one_line(cli("arena", *arguments.split()), cause)
