"""Several processes on one PostgreSQL database."""

from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import pytest

from tests.server.bench import onecard
from tests.server.client import Person, ok
from tests.server.crowd import Players
from tests.server.launch import Server, wait_for

NO_POLLING = {"poll": 600_000, "node_lease": 6_000_000}
LISTENERS = "FROM pg_stat_activity WHERE datname = current_database() AND query LIKE 'LISTEN%'"


@contextmanager
def cluster(postgres, folder, timing):
    database = postgres.new_database()
    servers = [Server(folder / name, database=database, timing=timing) for name in "ab"]
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.kill)
        for server in servers:
            server.await_ready()
        wait_for(lambda: postgres.sql(database, f"SELECT count(*) {LISTENERS}") == [(2,)], "both to listen")
        yield servers
        assert not any('"level": "error"' in server.log for server in servers)


@pytest.fixture(scope="module")
def pair(postgres, tmp_path_factory):
    timing = {**NO_POLLING, "bot_pause": (20, 21), "clock_second": 10}
    with cluster(postgres, tmp_path_factory.mktemp("pair"), timing) as servers:
        yield servers


def split_table(servers, position=None, **create):
    """Ann plays through one process and Bo through the other."""
    servers[0].prepare(position)
    ann = Person.create(servers[0], name="Ann", **create)
    bo = ann.through(servers[1]).invite("Bo")
    ok(ann.post("start"))
    return ann, bo


def test_moves_talk_and_presence_reach_the_other_process(pair):
    ann, bo = split_table(pair, players=2)
    with ann.socket() as here:
        with bo.socket() as there:
            here.act("draw")
            there.until(lambda state: state["view"]["turn"] == 1 and state["seats"][0]["online"])
            there.command("say", text="hello from b")
            here.until(
                lambda state: state["version"] == there.state["version"] and state["seats"][1]["online"]
            )
            assert here.talk == there.talk
        here.until(lambda state: not state["seats"][1]["online"])


def test_the_same_move_sent_to_both_acts_once(pair):
    ann, _ = split_table(pair, players=2)
    move = {"id": "x", "version": ann.state()["version"]}
    with ThreadPoolExecutor(4) as threads:
        answers = list(threads.map(lambda server: ok(ann.through(server).act("draw", **move)), pair * 2))
    assert answers == [answers[0]] * 4
    assert [ann.through(server).state()["view"]["hand_sizes"] for server in pair] == [[8, 7]] * 2


def test_each_bot_move_and_time_out_happens_once_though_both_are_watching(pair):
    hands = ["3C 4C 6C 8C 9C", "3D 4D 6D 8D 9D", "3S 4S 6S 8S 9S"]
    position = onecard(*hands, stock=["10C", "10D", "10S", "7C", "7D", "7S"])
    ann, bo = split_table(pair, position, players=3)
    with ann.socket() as here, bo.socket() as there:
        here.command("configure", settings={"clock": 10})
        for socket in (here, there):
            socket.until(lambda state: [seat["stand_in"] for seat in state["seats"][:2]] == ["clock"] * 2)
            assert socket.state["paused"]
    drawers = [
        [event["seat"] for event in socket.events if event["type"] == "drew"] for socket in (here, there)
    ]
    assert drawers == [[0, 1, 2, 0]] * 2


def test_kill_one_and_its_players_carry_on_through_the_other(postgres, tmp_path):
    with cluster(postgres, tmp_path, {"bot_pause": (0, 5), "grace": 600_000}) as servers:
        tables = [Players(servers, game) for game in ("onecard", "urisai")]
        for table in tables:
            table.start()
        for victim in servers:
            tables[0].play_on(5)
            victim.kill()
            tables[1].play_on(5)
            victim.start()
        for table in tables:
            table.finish_and_audit()


def test_polling_covers_lost_notices_and_a_dead_process_s_players_go_offline(postgres, tmp_path):
    with cluster(postgres, tmp_path, {"poll": 50, "node_lease": 2_000}) as servers:
        ann, bo = split_table(servers, players=2)
        with ann.socket() as here, bo.socket():
            postgres.sql(servers[0].config["database"], f"SELECT pg_terminate_backend(pid) {LISTENERS}")
            ok(bo.post("say", text="unannounced"))
            here.until(lambda state: here.talk and state["seats"][1]["online"])
            servers[1].kill()
            here.until(lambda state: not state["seats"][1]["online"])
