import socket as sockets
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import ConnectionClosed

from tests.server.client import Person, http, ok, open_socket, refusal
from tests.server.launch import Server, wait_for

NEVER = 1e-6
"""A refill so slow that no test sees it."""


def from_address(address):
    """As a trusted proxy would say. These addresses are only ever text in a header."""
    return {"x-forwarded-for": address}


def create(server, **options):
    return http.post(f"{server.url}/api/tables", json={"game": "onecard", "name": "A"}, **options)


def goodbye(table_url, hello, **options):
    with open_socket(table_url, None, **options) as socket:
        if hello is not None:
            socket.send("hello", **hello)
        return socket.next("bye")["reason"]


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    limits = {
        "guesses": [3, NEVER],
        "new_tables": [2, NEVER],
        "messages": [20, NEVER],
        "sockets_per_address": 2,
        "sockets_per_table": 6,
    }
    with Server(tmp_path_factory.mktemp("strict"), limits=limits, trusted_proxies=["127.0.0.1"]) as server:
        yield server


def test_a_guesser_is_cut_off_but_members_at_that_address_and_everyone_else_play_on(strict):
    host, guesser = Person.create(strict), from_address("2001:db8::1")
    assert http.get(f"{strict.url}/t/ZZZZZZ", headers=guesser).status_code == 404
    assert goodbye(f"{strict.url}/api/tables/ZZZZZZ", {}, additional_headers=guesser) == "no_table"
    assert refusal(http.post(f"{host.table_url}/claim", json={"key": "A"}, headers=guesser)) == (
        403,
        "bad_key",
    )

    neighbour = from_address("2001:db8::2")
    for url in (host.table_url, f"{strict.url}/api/tables/YYYYYY"):
        for token in ({}, {"authorization": "Bearer guess"}):
            response = http.get(url, headers=neighbour | token)
            assert refusal(response) == (429, "rate_limited")
            assert int(response.headers["retry-after"]) > 0
    assert "Host" not in http.get(f"{strict.url}/t/{host.code}", headers=guesser).text
    ok(http.get(host.table_url, headers=guesser | {"authorization": f"Bearer {host.token}"}))
    ok(http.get(host.table_url, headers=from_address("2001:db8:1::1")))


def test_one_address_may_make_only_so_many_tables(strict):
    statuses = [create(strict, headers=from_address("192.0.2.1")).status_code for _ in range(3)]
    assert statuses == [201, 201, 429]
    ok(create(strict, headers=from_address("192.0.2.2")))


def test_sockets_are_limited_by_address_and_freed_on_closing(strict):
    url, address = Person.create(strict).table_url, {"additional_headers": from_address("192.0.2.3")}
    with open_socket(url, {}, **address), open_socket(url, {}, **address):
        assert goodbye(url, None, **address) == "too_many_sockets"

    def is_let_in():
        with open_socket(url, None, **address) as socket, suppress(ConnectionClosed):
            socket.send("hello")
            return socket.receive()["type"] == "sync"

    wait_for(is_let_in)


def test_onlookers_cannot_take_the_players_sockets(strict):
    host = Person.create(strict)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(open_socket(host.table_url, {}))
        assert goodbye(host.table_url, {}) == "too_many_sockets"
        assert stack.enter_context(host.socket()).state["you"]["host"]


def test_a_flood_closes_the_socket(strict):
    with Person.create(strict).socket() as socket:
        for _ in range(20):
            socket.send("ping")
        assert socket.next("bye") == {"type": "bye", "reason": "rate_limited", "retry": True}


def test_forwarded_addresses_count_for_nothing_unless_the_proxy_is_trusted(tmp_path):
    with Server(tmp_path, limits={"guesses": [2, NEVER], "tables": 1}) as server:
        url = f"{server.url}/api/tables/ZZZZZZ"
        assert [http.get(url, headers=from_address(f"192.0.2.{n}")).status_code for n in range(3)] == [
            404,
            404,
            429,
        ]
        ok(create(server))
        assert refusal(create(server)) == (429, "too_many_tables")
        assert http.get(f"{server.url}/metrics").status_code == 404


def test_silent_clients_are_not_waited_for(tmp_path):
    with Server(tmp_path, timing={"hello": 50, "body": 50}) as server:
        assert goodbye(f"{server.url}/api/tables/ZZZZZZ", None) == "no_hello"
        with sockets.create_connection(("127.0.0.1", server.port)) as raw:
            raw.sendall(b"POST /api/tables HTTP/1.1\r\nHost: x\r\nContent-Length: 9\r\n\r\n{")
            assert raw.recv(100).startswith(b"HTTP/1.1 408")


def test_a_class_of_forty_behind_one_address_meets_no_limit(tmp_path):
    school = from_address("192.0.2.40")
    with Server(tmp_path, trusted_proxies=["127.0.0.1"]) as server, ExitStack() as stack:
        lesson = Person.create(server)
        for pupil in range(40):
            for _ in range(3):
                assert http.get(f"{server.url}/api/tables/ZZZZZZ", headers=school).status_code == 404
            own = Person(server, ok(create(server, headers=school)))
            ticket = ok(http.post(f"{lesson.table_url}/watchers", json={"name": str(pupil)}, headers=school))
            for person in (own, Person(server, ticket)):
                tab = open_socket(person.table_url, {"token": person.token}, additional_headers=school)
                assert stack.enter_context(tab).command("say", text="안녕")["type"] == "ack"
