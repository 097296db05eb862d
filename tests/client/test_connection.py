import socket
import sqlite3
import threading
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer

import pytest

import hanpan
from hanpan import client
from hanpan.client.address import Address
from tests.client.conftest import HURRIED
from tests.client.support import NO_PAUSES, Relay, Witness, in_background, link, onecard_table
from tests.server.client import Person, ok
from tests.server.launch import PATIENCE, Server, wait_for


@pytest.mark.parametrize(
    ("typed", "site"),
    [
        ("http://localhost:8000/t/K7M2QX", "http://localhost:8000"),
        (" localhost:8000/t/k7m2qx/ ", "http://localhost:8000"),
        ("HTTPS://cards.example.org/t/K7M2QX?from=chat#move=AB", "https://cards.example.org"),
        ("http://[::1]:8000/t/K7M2QX", "http://[::1]:8000"),
    ],
)
def test_a_link_is_read_as_people_paste_it(typed, site):
    address = Address.of(typed)
    assert address == Address(site, "K7M2QX")
    assert address.socket == f"ws{site[4:]}/api/tables/K7M2QX/socket"


@pytest.mark.parametrize(
    "typed", ["", "K7M2QX", "http://localhost:8000", "ftp://x/t/K7M2QX", "x/g/1#move=KEY"]
)
def test_what_is_not_a_tables_link_gets_an_example(typed):
    with pytest.raises(client.Unreachable, match="looks like http://localhost:8000/t/") as mistake:
        Address.of(typed)
    assert "KEY" not in mistake.value.reason


def test_a_port_where_nothing_listens_is_named():
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        site = f"http://127.0.0.1:{silent.getsockname()[1]}"
        with pytest.raises(client.Unreachable, match=f"^cannot reach {site}: Connection refused$"):
            client.join(f"{site}/t/K7M2QX", "Robo")


def test_another_kind_of_server_is_told_apart():
    with HTTPServer(("127.0.0.1", 0), BaseHTTPRequestHandler) as other:
        in_background(other.serve_forever, 0.01)
        with pytest.raises(client.Unreachable, match=r"not answer as a hanpan server \(HTTP 501\)"):
            client.join(f"127.0.0.1:{other.server_port}/t/K7M2QX", "Robo")
        other.shutdown()


def test_a_table_that_cannot_be_joined_says_why(server):
    def refusal(url, name="Robo"):
        with pytest.raises(client.Refused) as refused:
            client.join(url, name)
        return refused.value.code

    host = Person.create(server, players=2)
    assert refusal(f"{server.url}/t/AAAAAA") == "no_table"
    assert refusal(link(host), name="") == "bad_name"
    host.invite()
    assert refusal(link(host)) == "table_full"
    ok(host.post("start"))
    assert refusal(link(host)) == "already_started"


def test_behind_a_proxy_without_websockets_the_seat_is_given_back(server):
    host = Person.create(server, players=2)
    with closing(Relay(server)) as relay:
        relay.passes_sockets = False
        with pytest.raises(client.Unreachable, match=r"cannot open a WebSocket.*HTTP 404"):
            client.join(f"{relay.url}/t/{host.code}", "Robo")
    assert host.state()["seats"][1]["kind"] == "empty"


def test_commands_are_answered_or_refused_by_code(server):
    host = onecard_table(server, "9H 9S", "4H 8C")
    with client.join(link(host), "Robo") as table:
        table.command("rename", name="로보")
        assert table.state.seats[1].name == "로보"
        for kind, fields, code in [
            ("start", {}, "not_host"),
            ("dance", {}, "bad_request"),
            ("say", {"text": "a" * 20_000}, "too_large"),
            ("say", {"text": "a" * 200_000}, "too_large"),
        ]:
            with pytest.raises(client.Refused) as refused:
                table.command(kind, **fields)
            assert refused.value.code == code
        assert not table.wait_until(lambda: table.view, timeout=0.01)
        ok(host.post("start"))
        table.wait_until(lambda: table.view)
        with pytest.raises(hanpan.IllegalAction) as illegal:
            table.act("4H")
        assert illegal.value.code == "not_your_turn"


def test_a_move_whose_answer_was_lost_is_made_once(server):
    host, changes = onecard_table(server, "9C 9S", "JH 4H 8C", turn=1), []
    with (
        closing(Relay(server)) as relay,
        client.join(f"{relay.url}/t/{host.code}", "Robo", on_connection=changes.append) as table,
    ):
        ok(host.post("start"))
        table.wait_until(lambda: table.view)
        relay.lose_next_answer = True
        answer = table.act("JH")
        assert changes == [False, True]
        assert (table.view.hand_sizes, answer["version"]) == ((2, 2), host.state()["version"])
        assert [type(event).__name__ for event in table.view.history].count("Played") == 1


def test_a_bot_plays_on_across_a_killed_server_and_a_locked_database(tmp_path):
    killed = threading.Event()

    class Interrupted(Witness):
        def choose(self, view):
            action = super().choose(view)
            assert killed.wait(PATIENCE)
            return action

    bot, changes = Interrupted(), []
    with Server(tmp_path, timing=HURRIED) as server:
        host = onecard_table(server, "9C 9S", "JH 4H", turn=1, rules={"call": "auto"})
        with client.join(link(host), "Robo", on_connection=changes.append) as table:
            ending = in_background(client.play, table, bot, NO_PAUSES)
            ok(host.post("start"))
            wait_for(lambda: bot.chose_from)
            server.kill()
            killed.set()
            server.start()
            wait_for(lambda: changes == [False, True])
            with closing(sqlite3.connect(server.config["database"])) as database:
                database.execute("BEGIN IMMEDIATE")
                with host.socket():
                    wait_for(lambda: "storage_unavailable" in server.log)
                    database.rollback()
                    last = ending()
        record = ok(host.get("/record"))
    assert record["moves"] == [[1, "JH"], [1, "4H"]]
    assert last == hanpan.from_record(record).view(1)
    assert len(bot.chose_from) == 2
