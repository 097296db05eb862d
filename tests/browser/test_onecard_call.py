"""The call and the catch."""

import pytest
from playwright.sync_api import expect

from tests.browser.onecard_page import deal, sit
from tests.browser.server import wait_until
from tests.browser.visitors import DESKTOP, LANDSCAPE, PHONE

HANDS = ("9H 4C", "KS KD 3D")
FOR_EVER_MS = 600_000


def test_an_uncalled_last_card_is_caught(visitors, server):
    table = deal(server, *HANDS, stock="QC")
    board = sit(visitors, table, 1)
    table.act(0, "9H")
    expect(board.seat(0).locator(".oc-ribbon")).to_have_text("Last card")
    board.catch.click()

    expect(board.log).to_contain_text("Joon caught Mina not calling!")
    expect(board.seat(0).locator(".seat-count")).to_have_text("2")


def test_the_page_is_the_same_whether_or_not_someone_can_be_caught(visitors, server):
    def picture(exposed):
        table = deal(server, "4C", "KS KD 3D", turn=1, exposed=exposed)
        table.state(0)
        board = sit(visitors, table, 1)
        assert ("catch" in table.state(1)["view"]["legal"]) == (exposed is not None)
        expect(board.page.locator("[data-arriving], [data-absence], .table-flyer")).to_have_count(0)
        return board.root.inner_html()

    assert picture(exposed=0) == picture(exposed=None)


def test_hammering_catch_does_not_beat_a_call_made_in_time(visitors, own_server):
    table = deal(own_server(call_window=FOR_EVER_MS), *HANDS)
    caller, catcher = sit(visitors, table, 0), sit(visitors, table, 1)
    caller.tap("9H")
    catcher.after_moves(1)
    played = table.state()["version"]
    catcher.catch.click(click_count=5)
    wait_until(lambda: table.state()["version"] > played)

    caller.call.click()
    expect(catcher.log).to_contain_text("Mina called “One card!”")
    assert table.state()["view"]["hand_sizes"] == [1, 3]


def test_a_call_follows_a_play_that_is_still_on_its_way(visitors, server):
    board = sit(visitors, deal(server, "8H 8S 4C", "KS KD 3D", rules={"same_rank": True}))
    board.lag()
    board.tap("8H")
    board.option("all").click()
    board.call.dblclick()
    board.stop_lagging()

    expect(board.log).to_contain_text("Mina called")
    assert board.sent() == [["8H", "8S", "pass"], "call"]
    assert board.table.state()["view"]["exposed"] is None


def test_a_false_catch_locks_the_button(visitors, own_server):
    board = sit(visitors, deal(own_server(catch_lock=FOR_EVER_MS), *HANDS), 1)
    board.catch.click()
    expect(board.catch).to_be_disabled()
    board.catch.click(force=True)
    assert board.sent() == ["catch"]


def test_the_lock_on_catch_lifts_by_itself(visitors, server):
    board = sit(visitors, deal(server, *HANDS), 1)
    board.catch.click()
    assert board.explanation()
    board.catch_up()
    board.catch.click()
    assert board.sent() == ["catch", "catch"]


def test_a_call_out_of_place_is_explained(visitors, server):
    board = sit(visitors, deal(server, *HANDS), 1)
    board.call.click()
    assert board.explanation() == "Call “One card!” as you go from two cards to one."
    assert board.sent() == []


@pytest.mark.parametrize("size", [PHONE, LANDSCAPE, DESKTOP], ids=["phone", "landscape", "desktop"])
def test_the_suit_choice_never_covers_the_call(visitors, server, size):
    board = sit(visitors, deal(server, "7H 4C", "KS KD 3D", rules={"seven_changes_suit": True}), size=size)
    board.tap("7H")
    tray = board.tray.bounding_box()
    for button in (board.call.bounding_box(), board.catch.bounding_box()):
        assert tray["y"] + tray["height"] <= button["y"] or tray["x"] + tray["width"] <= button["x"]

    board.call.click()
    expect(board.call).to_have_accessible_name("Called")
    board.option("C").click()
    assert board.after_moves(1)["exposed"] is None
