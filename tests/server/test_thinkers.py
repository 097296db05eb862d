import asyncio
import os
import re

import psutil

from hanpan.bots import BUILT_IN
from hanpan.server.config import Config
from hanpan.server.workers import Workers
from tests.server.bench import Bench
from tests.server.client import Person, http, is_my_turn_or_over, sensible_move
from tests.server.launch import Server, wait_for


def has_exited(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_experts_think_in_a_bounded_pool_that_survives_its_workers_and_dies_with_the_server(tmp_path):
    def searches_in_time():
        found = re.search(r'searches_total\{outcome="in_time"\} (.+)', http.get(f"{server.url}/metrics").text)
        return float(found[1]) if found else 0

    def workers():
        return [
            child
            for child in psutil.Process(server.process.pid).children()
            if "spawn_main" in str(child.cmdline())
        ]

    def play_until_a_search_is_used():
        before = searches_in_time()

        def one_more_turn():
            state = socket.until(is_my_turn_or_over)
            socket.command("start") if state["status"] == "over" else socket.act(sensible_move(state["view"]))
            return searches_in_time() > before

        wait_for(one_more_turn, "a search to finish in time")

    with Server(
        tmp_path, timing={"bot_pause": (500, 501), "thinking": 20}, metrics=True, bot_workers=1
    ) as server:
        with Person.create(server, players=3, start=True, grade="expert").socket() as socket:
            play_until_a_search_is_used()
            (first,) = workers()
            first.kill()
            wait_for(lambda: has_exited(first))
            play_until_a_search_is_used()
            play_until_a_search_is_used()
            (second,) = workers()
        assert second.pid != first.pid
    wait_for(lambda: has_exited(second), "the worker to exit")


def test_a_worker_that_died_while_idle_does_not_cost_the_next_job():
    async def scenario():
        workers = Workers(Config("", bot_workers=1), niceness=0)
        try:
            first = await workers.run(lambda: os.getpid)
            psutil.Process(first).kill()
            wait_for(lambda: not psutil.pid_exists(first), "the pool to notice")
            assert await workers.run(lambda: os.getpid) != first
        finally:
            workers.close()

    asyncio.run(scenario())


def test_a_bot_that_crashes_still_makes_a_legal_move(monkeypatch, caplog):
    monkeypatch.setattr(BUILT_IN["casual"], "choose", lambda self, view: 1 / 0)
    bench = Bench.playing("Ann", players=2)
    bench.act("Ann", "draw")
    bench.time_to_next_move()
    assert bench.game.moves[1][0] == 1
    assert caplog.messages == ["bot_failed"]
