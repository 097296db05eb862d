"""Coming back, repeats and restarts: whatever the network does, the page ends with the right board."""

import json

import pytest
from playwright.sync_api import expect

from tests.browser.scenes import (
    MIDGAME,
    PAIR,
    button,
    card,
    draw,
    expect_hand,
    give_name,
    hear,
    play,
    position,
)
from tests.browser.server import wait_until
from tests.browser.visitors import wait_for_table, wait_for_version
from tests.browser.wire import Wire

OFFLINE = "Connection lost. Reconnecting…"


@pytest.fixture
def table(server):
    return server.table(names=PAIR, position=MIDGAME)


@pytest.fixture
def wire(server):
    with Wire(server) as wire:
        yield wire


def expect_turn(page, name):
    expect(card(page, name)).to_have_attribute("data-look", "playable")


def test_a_reload_and_a_second_tab_share_the_seat_and_closing_one_keeps_it(visitors, table):
    first = visitors.sit(table)
    first.reload()
    expect_hand(first, "9H 4C 6S")
    second = first.context.new_page()
    second.goto(first.url)
    play(second, "9H")
    expect_hand(first, "4C 6S")
    second.close()
    table.act(1, "9S")
    play(first, "6S")
    wait_until(lambda: table.state()["view"]["discard"][-1] == "6S")
    assert table.state()["seats"][0]["online"]


def test_a_dropped_network_catches_up_on_just_what_it_missed(visitors, table, wire):
    messages = []
    page = visitors.sit(table, 1, server=wire, prepare=lambda page: hear(page, messages))
    wire.cut()
    expect(page.get_by_text(OFFLINE)).to_be_visible()
    table.act(0, "9H")
    messages.clear()
    wire.mend()
    expect_turn(page, "9S")
    expect(page.get_by_text(OFFLINE)).to_be_hidden()
    sync = json.loads(messages[0])
    assert (sync["reset"], [event["type"] for event in sync["events"]]) == (False, ["played"])


@pytest.mark.parametrize("lost", ["move", "answer"])
def test_a_move_is_made_once_whichever_way_the_network_loses_it(visitors, table, wire, lost):
    page = visitors.sit(table, server=wire)
    wire.lose(up=lost == "move")
    draw(page)
    draw(page)
    if lost == "answer":
        wait_until(lambda: table.state()["view"]["turn"] == 1)
        # It is this seat's turn again, so a second draw would be legal.
        table.act(1, "draw")
    wire.close(wire.connections())
    expect_hand(page, "9H 4C 6S 3D")
    button(page, "Faces and phrases").tap()
    button(page, "Smiling").tap()
    expect(page.locator(".talk-line")).to_have_count(1)
    assert table.state()["view"]["hand_sizes"][0] == 4
    expect(page.get_by_text("The game has moved on")).to_have_count(0)


@pytest.mark.parametrize("noticed_by", ["heartbeat", "unlocking"])
def test_a_silently_dead_socket_is_replaced_and_its_late_close_is_harmless(visitors, table, wire, noticed_by):
    sockets = []

    def stop_time(page):
        page.on("websocket", lambda socket: sockets.append(socket))
        page.clock.install(time=0)
        page.clock.pause_at(3_600)

    page = visitors.sit(table, 1, server=wire, prepare=stop_time)
    wait_until(lambda: table.state(1)["you"]["entropy"])
    wait_for_version(page, table.state()["version"])
    dead = wire.connections()
    wire.lose()
    version = table.act(0, "9H")["version"]
    if noticed_by == "heartbeat":
        page.clock.run_for(10_000)
    else:
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    page.clock.run_for(5_500)
    wait_for_version(page, version)

    wire.close(dead)
    play(page, "9S")
    wait_until(lambda: table.state()["view"]["discard"][-1] == "9S")
    page.clock.run_for(1_000)
    expect(page.locator(".frame")).to_have_attribute("data-connected", "true")
    assert len(sockets) == 2


def test_a_killed_server_comes_back_with_the_board_and_takes_the_move_made_meanwhile(visitors, own_server):
    server = own_server()
    table = server.table(names=PAIR, position=MIDGAME)
    mina, joon = visitors.sit(table, 0), visitors.sit(table, 1)
    play(mina, "9H")
    expect_turn(joon, "9S")
    server.kill()
    expect(joon.get_by_text(OFFLINE)).to_be_visible()
    play(joon, "9S")
    server.start()
    expect_turn(mina, "6S")
    expect_hand(mina, "4C 6S")
    expect_hand(joon, "8C 10C")
    assert table.state()["view"]["discard"] == ["5H", "9H", "9S"]


def test_a_board_whose_files_were_lost_on_the_way_is_fetched_again(visitors, server):
    table = server.table("onecard", names=PAIR, players=2, start=False)
    loads = []

    def lose_the_board_until_a_reload(page):
        page.on("request", lambda request: request.is_navigation_request() and loads.append(request))
        page.route(
            "**/onecard/board.js",
            lambda route: route.continue_() if loads[1:] else route.abort("connectionreset"),
        )

    page = visitors.sit(table, prepare=lose_the_board_until_a_reload)
    server.prepare(MIDGAME)
    table.command(0, "start")
    expect_hand(page, "9H 4C 6S")
    assert "Failed to fetch dynamically imported module" in visitors.faults.pop()


def test_a_seat_survives_a_reload_where_storage_is_blocked(visitors, server):
    table = server.table("onecard", players=2, start=False)
    page = visitors.device()
    page.add_init_script("""for (const name of ["localStorage", "sessionStorage"])
        Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } })""")
    page.goto(f"/t/{table.code}")
    give_name(page, "Joon")
    wait_for_table(page)
    server.prepare(MIDGAME)
    table.command(0, "start")
    page.reload()
    expect_hand(page, "9S 8C 10C")


def test_a_player_who_ran_out_of_time_takes_the_seat_back(visitors, own_server):
    table = own_server(clock_second=20).table(names=PAIR, position=position("4C 6S 8S", "9S 8C 10C"))
    page = visitors.sit(table)
    table.command(0, "configure", settings={"clock": 10})
    wait_until(lambda: table.state()["view"]["moves_made"] >= 3)
    table.command(0, "configure", settings={"clock": 0})
    button(page, "I’m back").tap()
    expect(button(page, "I’m back")).to_be_hidden()
    assert table.state()["seats"][0]["stand_in"] is None
