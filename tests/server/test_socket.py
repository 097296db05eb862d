import json
import socket as sockets
from contextlib import suppress

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

import hanpan
from tests.server.bench import onecard
from tests.server.client import Person, http, is_my_turn_or_over, ok, open_socket, sensible_move
from tests.server.launch import Server


def farewell(socket):
    bye = socket.next("bye")
    with pytest.raises(ConnectionClosed):
        socket.receive()
    return bye["reason"], bye["retry"]


@pytest.fixture
def pair(server):
    server.prepare(onecard("6H 7H 8H 6S", "9H 10H 4H 9S"))
    ann = Person.create(server, name="Ann", players=2)
    bo = ann.invite("Bo")
    ok(ann.post("start"))
    return ann, bo


@pytest.mark.parametrize("game", ["onecard", "urisai"])
def test_a_whole_game_on_the_socket_adds_up_to_its_record(server, game):
    host = Person.create(server, game, start=True)
    with host.socket() as socket, open_socket(host.table_url, {}) as spectator:
        while True:
            state = socket.until(lambda state: state["round_wait"] or is_my_turn_or_over(state))
            if state["status"] == "over":
                break
            if state["round_wait"]:
                socket.command("dismiss", round=state["round_wait"]["round"])
            else:
                assert socket.act(sensible_move(state["view"]))["type"] == "ack"
        spectator.until(lambda state: state["status"] == "over")
    replayed = hanpan.from_record(ok(host.get("/record")))
    for client, seat in ((socket, 0), (spectator, None)):
        assert client.state["view"] | {"history": client.events} == replayed.view(seat).to_dict()


def test_the_ack_comes_before_the_update(pair):
    with pair[0].socket() as socket:
        ack = socket.act("6H")
        assert [message["type"] for message in socket.messages] == ["sync", "ack", "update"]
        assert socket.state["version"] == ack["version"]


def test_a_command_resent_on_a_new_socket_acts_once_and_the_board_catches_up(pair):
    ann, bo = pair
    with ann.socket() as socket:
        seen = socket.state["version"]
        first = socket.command("act", id="x", version=seen, action="draw")
    ok(bo.act("9H"))
    with ann.socket(since=seen) as socket:
        assert not socket.messages[0]["reset"]
        assert [event["type"] for event in socket.events] == ["drew", "played"]
        assert socket.command("act", id="x", version=seen, action="draw") == first
    assert ann.state()["view"]["hand_sizes"] == [5, 3]


def test_second_tabs_share_a_seat_and_closing_one_keeps_it_online(pair):
    ann, bo = pair
    with bo.socket() as other:
        with ann.socket() as new:
            with ann.socket() as old:
                old.act("6H")
            assert new.until(lambda state: state["view"]["turn"] == 1)["view"] == old.state["view"]
            other.command("say", text="still there?")
            assert other.state["seats"][0]["online"]
        other.until(lambda state: not state["seats"][0]["online"])


def test_one_device_shows_one_seat_at_a_time_and_keeps_all_online(pair):
    ann, bo = pair
    with bo.socket():
        pass
    with ann.socket(also=[bo.token, "no such token"]) as socket:
        assert [seat["online"] for seat in socket.state["seats"]] == [True, True]
        socket.act("6H")
        socket.send("hello", also=[ann.token, bo.token])
        assert socket.next("sync")["state"]["view"]["hand"] == []
        assert socket.command("say", text="who?")["error"]["code"] == "token_required"
        socket.command("say", text="me", **{"as": bo.ticket["member"]})
        assert socket.talk[-1]["name"] == "Bo"
        socket.send("hello", token=bo.token, also=[ann.token])
        assert socket.next("sync")["state"]["view"]["hand"] == ["4H", "9S", "9H", "10H"]

        key = ok(ann.post("transfer"))["key"]
        moved = Person(ann.server, ok(http.post(f"{ann.table_url}/claim", json={"key": key})))
        with moved.socket():
            pass
        socket.until(lambda state: not state["seats"][0]["online"])


def test_a_socket_cannot_act_for_a_member_whose_token_it_lacks(pair):
    ann, bo = pair
    with bo.socket() as socket:
        answer = socket.command("act", version=socket.state["version"], action="6H", **{"as": 1})
        assert answer["error"]["code"] == "token_required"
    assert ann.state()["view"]["turn"] == 0


def test_a_held_move_does_not_hold_up_the_call_behind_it(tmp_path):
    with Server(tmp_path, timing={"call_window": 600_000}) as server:
        server.prepare(onecard("JH 8H", "9H 10H 4H"))
        with Person.create(server, players=2, start=True).socket() as socket:
            socket.act("JH")
            socket.send("act", id="last card", version=socket.state["version"], action="8H")
            assert socket.act("call")["type"] == "ack"
            assert socket.until(lambda state: state["status"] == "over")["view"]["winners"] == [0]


def test_whoever_loses_their_token_is_told_why(server):
    host = Person.create(server)
    leaver, removed = host.invite(), host.invite()
    with leaver.socket() as socket:
        assert socket.command("leave")["type"] == "ack"
        assert farewell(socket) == ("left", False)
    with removed.socket() as socket:
        ok(host.post("remove", seat=removed.seat))
        assert farewell(socket) == ("removed", False)
    with host.socket() as socket:
        ok(http.post(f"{host.table_url}/claim", json={"key": socket.command("transfer")["key"]}))
        assert farewell(socket) == ("moved", False)


def test_a_wrong_table_or_token_is_a_final_goodbye(server):
    host = Person.create(server)
    for url, reason in ((f"{server.url}/api/tables/ZZZZZZ", "no_table"), (host.table_url, "bad_token")):
        with open_socket(url, None) as socket:
            socket.send("hello", token="wrong")
            assert farewell(socket) == (reason, False)


def test_bad_messages_are_refused_and_the_socket_lives_on(server):
    host = Person.create(server)
    with open_socket(host.table_url, None) as socket:
        assert socket.command("start")["error"]["message"] == "send hello first"
        socket.send("hello", token=host.token)
        socket.next("sync")
        for raw, command_id, code in [
            ("", None, "bad_request"),
            (b"\xff\x00", None, "bad_request"),
            ("[" * 5_000, None, "bad_request"),
            ('{"type": "start"}', None, "bad_request"),
            ('{"type": "shuffle", "id": "a"}', "a", "bad_request"),
            ('{"type": "act", "id": "b", "version": "1", "action": "draw"}', "b", "bad_request"),
            (json.dumps({"type": "say", "id": "c", "text": "x" * 20_000}), None, "too_large"),
        ]:
            socket.raw.send(raw)
            error = socket.receive()
            assert (error["id"], error["error"]["code"]) == (command_id, code)
        socket.send("ping")
        assert socket.receive()["type"] == "pong"


def test_the_socket_checks_its_origin(server):
    host = Person.create(server)
    with open_socket(host.table_url, {}, origin=server.url) as socket:
        assert socket.state["status"] == "lobby"
    for origin in ("https://elsewhere.example", "http://127.0.0.1:1", "null"):
        with pytest.raises(InvalidStatus, match="403"), open_socket(host.table_url, {}, origin=origin):
            pass


def test_a_client_that_stops_reading_is_dropped_and_holds_up_nobody(tmp_path):
    plenty = [10**6, 10**6]
    limits = {"talk": plenty, "commands": plenty, "messages": plenty, "unsent_bytes": 50_000}
    with Server(tmp_path, limits=limits) as server:
        host = Person.create(server)
        sleeper = host.invite()
        for _ in range(50):
            ok(host.post("say", text="가" * 200))
        narrow = sockets.socket()
        narrow.setsockopt(sockets.SOL_SOCKET, sockets.SO_RCVBUF, 2_048)
        narrow.connect(("127.0.0.1", server.port))
        hello = {"token": sleeper.token}
        with host.socket() as socket, open_socket(host.table_url, hello, sock=narrow, max_queue=1) as stalled:
            # Each answer holds all the talk, 35 KB. The system's own buffers take the first hundred or so.
            for _ in range(2_000):
                with suppress(ConnectionClosed):
                    stalled.send("hello", **hello)
                socket.send("ping")
                socket.next("pong")
                if not socket.state["seats"][1]["online"]:
                    break
            assert not socket.state["seats"][1]["online"]
            assert socket.command("say", text="on we go")["type"] == "ack"
            with suppress(OSError):
                narrow.shutdown(sockets.SHUT_RDWR)
            with pytest.raises(ConnectionClosed):
                stalled.next("no such message")


def test_real_timers_bring_a_stand_in_and_the_clock(tmp_path):
    with Server(tmp_path, timing={"grace": 300, "clock_second": 20}) as server:
        server.prepare(onecard("6H 7H 8H 6S 7S", "9H 10H 4H 9S 4S"))
        ann = Person.create(server, players=2)
        with ann.socket() as socket:
            bo = ann.invite()
            socket.command("start")
            socket.act("6H")
            socket.until(lambda state: state["seats"][1]["stand_in"] == "away" and state["view"]["turn"] == 0)
            socket.command("configure", settings={"clock": 10})
            socket.until(lambda state: state["paused"] and state["seats"][0]["stand_in"] == "clock")
            ok(ann.post("configure", settings={"clock": 0}))
        with ann.socket(also=[bo.token]) as socket:
            socket.until(lambda state: [seat["stand_in"] for seat in state["seats"]] == [None, None])
