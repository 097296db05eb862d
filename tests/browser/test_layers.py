"""What lies over what on a small table."""

from playwright.sync_api import expect

from tests.browser import urisai_page
from tests.browser.checks import FINISH_ANIMATIONS

# In the layer of bubbles, where one that was spoken before the tray opened may lie.
_TRAY_IS_ON_TOP = """(tray) => {
    const bubble = document.createElement("div");
    Object.assign(bubble.style, {width: "100%", height: "100%", pointerEvents: "auto"});
    document.querySelector(".table-overlay").append(bubble);
    const {x, y, width} = tray.getBoundingClientRect();
    return tray.contains(document.elementFromPoint(x + width / 2, y + 20));
}"""


def test_no_bubble_hides_the_cards_to_choose_from(visitors, server):
    hand = ("gayoung", "interview", "gift", "spy")
    table = server.table(names=urisai_page.NAMES, position=urisai_page.position(hand))
    board = urisai_page.Board(visitors.sit(table))
    board.play("interview")
    expect(board.offer("trouble")).to_be_visible()
    assert board.tray.evaluate(_TRAY_IS_ON_TOP)


def test_a_spied_hand_shows_whole_on_a_low_table(visitors, server):
    hands = [
        ["gayoung", "gift", "spy", "contact"],
        ["woojin", "spy", "mediate", "trouble"],
        ["guyoung", "gift", "comeback", "interview"],
    ]
    position = urisai_page.position(hands=hands, teams=["gayoung", "yujin", "gayoung"], stock=["gift", "spy"])
    table = server.table(names=urisai_page.NAMES[:3], position=position)
    board = urisai_page.Board(visitors.sit(table, size=(360, 560)))
    board.play("spy 1")
    expect(board.slip).to_be_visible()
    board.page.evaluate(FINISH_ANIMATIONS)
    assert board.page.locator(".uri-slips").evaluate("(all) => all.scrollHeight - all.clientHeight") == 0
