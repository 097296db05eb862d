"""One phone among several people: it always knows who is holding it."""

import pytest
from playwright.sync_api import expect

from tests.browser import urisai_page
from tests.browser.scenes import button, expect_hand, from_menu, give_name, position
from tests.browser.server import wait_until
from tests.browser.urisai_page import NAMES, Board, kinds
from tests.browser.visitors import wait_for_version

THREE = {**position("9H 4C 6S", "9S 8C 10C", "9D 7C 3S"), "turn": 2}


@pytest.fixture
def table(server):
    return server.table(names=NAMES[:3], position=THREE)


@pytest.fixture
def page(visitors, table):
    """At the cover for Mina's turn, after Sora has had the phone."""
    page = visitors.sit(table, 0, 1, 2)
    button(page, "Show my hand").tap()
    page.locator(".oc-stock").tap()
    expect(page.get_by_role("heading", name="Mina’s turn")).to_be_visible()
    return page


def answer(page, name):
    button(page.get_by_role("dialog", name="Who are you?"), name).tap()


def test_at_the_cover_talk_and_renaming_ask_who(page, table):
    button(page, "Chat").tap()
    page.get_by_label("Message", exact=True).fill("hurry up")
    button(page, "Send").tap()
    answer(page, "Joon")
    expect(page.locator(".talk-name")).to_have_text(["Joon"])
    button(page, "Faces and phrases").tap()
    button(page, "Laughing").tap()
    answer(page, "Mina")
    expect(page.locator(".talk-name")).to_have_text(["Joon", "Mina"])

    from_menu(page, "Change my name")
    answer(page, "Joon")
    give_name(page, "June")
    wait_until(lambda: [seat["name"] for seat in table.state()["seats"]] == ["Mina", "June", "Sora"], page)


def test_moving_hands_over_the_seat_of_the_person_who_asks(visitors, page):
    from_menu(page, "Move to another browser")
    answer(page, "Mina")
    link = page.get_by_role("dialog", name="Move Mina’s seat").get_by_role("textbox").input_value()
    expect_hand(visitors.open(link[link.index("/t/") :]), "9H 4C 6S")
    expect(page.get_by_role("heading", name="Joon is next")).to_be_visible()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_leaving_names_the_person_and_leaves_the_others_seated(page, table):
    from_menu(page, "Leave the table")
    answer(page, "Joon")
    question = page.get_by_role("dialog", name="Is Joon leaving?")
    expect(question).to_contain_text("Mina and Sora will stay.")
    button(question, "Leave the table").tap()
    wait_until(lambda: [seat["kind"] for seat in table.state()["seats"]] == ["person", "bot", "person"], page)
    button(page, "Show my hand").tap()
    expect_hand(page, "9H 4C 6S")


def test_the_last_one_on_the_phone_still_has_to_tap(visitors, server):
    table = server.table(names=NAMES[:3], position={**THREE, "turn": 1})
    page = visitors.sit(table, 0, 1)
    button(page, "Show my hand").tap()
    expect_hand(page, "9S 8C 10C")
    table.command(1, "leave")
    for _ in ("at once", "after a reload"):
        expect(page.locator(".cover h2")).to_contain_text("Mina")
        expect_hand(page, "")
        button(page, "Show my hand").tap()
        expect_hand(page, "9H 4C 6S")
        page.reload()


@pytest.mark.parametrize(
    ("start", "move"),
    [(THREE, "draw"), (urisai_page.position(turn=3), "comeback")],
    ids=["onecard", "urisai"],
)
def test_the_cover_gives_the_cue_when_a_turn_comes_to_the_phone(visitors, server, start, move):
    table = server.table(names=NAMES[: len(start["hands"])], position=start)
    page = visitors.sit(table, 0, 1)
    expect(page.get_by_role("heading", name="Mina is next")).to_be_visible()
    expect(page.locator(".table-cue")).to_be_hidden()
    table.act(start["turn"], move)
    expect(page.get_by_role("heading", name="Mina’s turn")).to_be_visible()
    expect(page.locator(".table-cue")).to_be_visible()
    assert page.title().startswith("▶")


def test_the_next_turn_is_not_announced_over_a_hand(visitors, server):
    table = server.table(names=NAMES, position=urisai_page.position())
    board = Board(visitors.sit(table, 0, 1))
    button(board.page, "Show my hand").tap()
    board.play("spy 3")
    expect(board.slip).to_contain_text("Theo’s hand")
    assert "Joon" not in board.prompt.inner_text()
    assert board.page.locator(".seat[data-turn]").count() == 0
    button(board.page, "Hide my hand").tap()
    expect(board.page.get_by_role("heading", name="Joon’s turn")).to_be_visible()


def test_a_rounds_result_lies_over_nobodys_hand_and_leads_to_the_cover(visitors, server):
    last_card = urisai_page.position(stock=["gift"])
    table = server.table(names=NAMES, position=last_card)
    board = Board(visitors.sit(table, 0, 1))
    button(board.page, "Show my hand").tap()
    board.play("spy 3")
    expect(board.result).to_be_visible()
    assert board.page.locator(".hand-card, .uri-slip").count() == 0
    board.result.get_by_role("button").tap()
    assert board.page.locator(".hand-card, .uri-slip").count() == 0
    expect(button(board.page, "Show my hand")).to_be_visible()


@pytest.mark.parametrize("seats", [(0, 2), (0,)], ids=["shared", "own"])
def test_a_trade_made_while_the_result_is_read_has_its_slip_afterwards(visitors, server, seats):
    last_card = urisai_page.position(stock=["gift"])
    table = server.table(names=NAMES, position=last_card, seed=5, settings={"notebook": False})
    board = Board(visitors.sit(table, *seats))
    if is_shared := len(seats) > 1:
        button(board.page, "Show my hand").tap()
    board.play("spy 3")
    expect(board.result).to_be_visible()
    wait_for_version(board.page, table.act(1, "trouble 0")["version"])
    assert board.slip.count() == 0

    board.result.get_by_role("button").tap()
    if is_shared:
        button(board.page, "I’m not Sora").tap()
        answer(board.page, "Mina")
    expect(board.slip).to_contain_text("Joon")


def test_without_the_notebook_the_target_of_trouble_is_told_once_what_changed(visitors, server):
    troubling = urisai_page.position(("trouble", "gayoung", "spy", "contact"))
    # With some seeds the trade makes the pair, and ends the round.
    table = server.table(names=NAMES, position=troubling, seed=3, settings={"notebook": False})
    board = Board(visitors.sit(table, 0, 1))
    wait_for_version(board.page, table.act(0, "trouble 1")["version"])
    [trade] = [event for event in table.state(1)["view"]["history"] if event["type"] == "exchanged"]
    button(board.page, "Show my hand").tap()
    expect(board.slip).to_contain_text("Mina", timeout=10_000)
    assert kinds(board.slip) == [*trade["got"], *trade["gave"]]

    board.slip.get_by_role("button").tap()
    board.page.reload()
    button(board.page, "Show my hand").tap()
    board.expect_hand(*table.state(1)["view"]["hand"])
    assert board.slip.count() == 0


def test_someone_out_of_turn_can_take_the_phone_and_keeps_it_until_they_hide(visitors, table):
    page = visitors.sit(table, 0, 1, 2, prepare=lambda page: page.clock.install())
    button(page, "I’m not Sora").tap()
    answer(page, "Joon")
    expect_hand(page, "9S 8C 10C")
    page.clock.run_for(4_000)
    expect(page.get_by_role("heading", level=1)).to_have_text("Joon")
    button(page, "Hide my hand").tap()
    button(page, "Show my hand").tap()
    expect_hand(page, "9D 7C 3S")


def test_a_tap_meant_for_the_name_that_was_on_the_cover_shows_nothing(visitors, table):
    page = visitors.sit(table, 0, 1, 2)
    page.evaluate("""() => new MutationObserver((_, observer) => {
        observer.disconnect();
        const {send} = WebSocket.prototype, asked = [];
        WebSocket.prototype.send = (text) => asked.push(text);
        document.querySelector(".cover button").click();
        WebSocket.prototype.send = send;
        window.lateTap = {asked};
    }).observe(document.querySelector(".cover"), {childList: true})""")
    table.act(2, "draw")
    assert wait_until(lambda: page.evaluate("window.lateTap"), page) == {"asked": []}
    button(page, "Show my hand").tap()
    expect_hand(page, "9H 4C 6S")


def test_of_two_who_ran_out_of_time_only_the_one_who_says_so_is_back(visitors, own_server):
    only_draws = {**position("4C 6S", "8C 10C", "9C 3S"), "stock": [f"{rank}D" for rank in "234689JQK"]}
    table = own_server(clock_second=50).table(names=NAMES[:3], position=only_draws)
    page = visitors.sit(table, 0, 1)

    def stand_ins():
        return [seat["stand_in"] for seat in table.state()["seats"]]

    table.command(0, "configure", settings={"clock": 10})
    wait_until(lambda: table.state(2)["view"]["moves_made"] >= 5)
    table.command(0, "configure", settings={"clock": 0})
    table.command(2, "back")
    button(page.locator(".frame-notice", has_text="Joon ran out of time"), "I’m back").tap()
    wait_until(lambda: stand_ins() == ["clock", None, None], page)


def test_the_last_ticket_to_leave_leaves_the_table(visitors, server):
    table = server.table(names=NAMES[:3], position=THREE)
    page = visitors.sit(table, 0, 1)
    for name in NAMES[:2]:
        expect(page.locator(".cover h2")).to_contain_text(name)
        from_menu(page, "Leave the table")
        answer(page, name)
        button(page.get_by_role("dialog"), "Leave the table").tap()
    expect(page.get_by_role("heading", name="Fancy a game?")).to_be_visible()
