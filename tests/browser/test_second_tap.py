"""A second tap on what answers to a touch before it is a click, or on what is slow to answer."""

from playwright.sync_api import expect

from tests.browser import urisai_page
from tests.browser.replay_page import Replay, record_of, upload
from tests.browser.scenes import button, position
from tests.browser.server import wait_until
from tests.browser.taps import CORNER, double_tap


def test_a_double_tap_on_a_seat_leaves_open_the_phrases_that_it_opened(visitors, server):
    table = server.table(position=urisai_page.position(), names=urisai_page.NAMES)
    board = urisai_page.Board(visitors.sit(table))
    opener = board.page.locator('.uri-opener[data-place="0"]')
    double_tap(opener, between=lambda: expect(board.composer).to_be_visible())
    assert board.composer.is_visible()


def test_a_double_tap_on_a_move_of_the_summary_does_not_reach_the_graph_under_it(visitors, server):
    record = record_of(position("9H 4C", "9S 8C"), ["draw"] * 8, ["Mina", "Joon"])
    replay = Replay(visitors.open(upload(server, record) + "?move=8")).reviewed()
    page, graph = replay.page, replay.slider.bounding_box()
    button(page, "Summary").tap()
    button(page, "Every move").tap()
    rows = page.locator("dialog .report-row").all()
    move = max(
        n
        for n, row in enumerate(rows)
        if 0 < row.bounding_box()["y"] + CORNER[1] - graph["y"] < graph["height"]
    )
    double_tap(rows[move], between=lambda: expect(page.locator("dialog")).to_have_count(0))
    assert replay.slider.get_attribute("aria-valuenow") == str(move)


def test_a_sheet_that_is_asked_for_again_while_it_loads_opens_once(visitors):
    page, held = visitors.open(), []
    page.route("**/start/sheet.js*", lambda route: held.append(route))
    for _ in range(2):
        page.locator(".home-solo [aria-label]").first.tap()
    wait_until(lambda: held, page)[0].continue_()
    button(page.locator("dialog[open]").last, "Close").tap()
    expect(page.locator("dialog")).to_have_count(0)
