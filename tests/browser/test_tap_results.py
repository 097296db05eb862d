"""A tap shows its result in its own frame. How long that takes is for benchmarks/page.py."""

from playwright.sync_api import expect

from tests.browser.onecard_page import deal, sit
from tests.browser.urisai_page import NAMES, Board, position

# The window hears a click last: after the page's own handlers, and before any frame or answer.
FOUND = """(selector) => addEventListener("click",
    () => (window.seen = [...document.querySelectorAll(selector)].map((it) => it.textContent)))"""


def shown_at_once(target, selector):
    target.page.evaluate(FOUND, selector)
    target.tap(position={"x": 20, "y": 20})
    return target.page.evaluate("seen")


def test_a_played_card_leaves_the_hand_and_a_drawn_one_the_stock_before_the_server_answers(visitors, server):
    board = sit(visitors, deal(server, "9H 10H 4C", "KS KD 3D"), motion=True)
    assert shown_at_once(board.card("9H"), '.hand-card[data-card="9H"][data-arriving]')

    board = sit(visitors, deal(server, "9H 10H 4C", "KS KD 3D"))
    assert shown_at_once(board.page.locator(".oc-stock"), '.oc-stock[data-look="drawing"]')


def test_a_touched_card_shows_as_chosen_with_its_question_and_then_the_seats_light_up(visitors, server):
    board = Board(visitors.sit(server.table(position=position(), names=NAMES)))
    question, card = shown_at_once(board.card("gift"), ".hand-card[aria-pressed], .tray-title")
    assert "who gets the gift" in question
    assert card.startswith("Gift")
    expect(board.page.locator(".seat-pick:visible")).to_have_count(3)
