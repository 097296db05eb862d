"""Small One Card positions, and the few gestures that tests of the shell make on a board."""

from playwright.sync_api import expect

from tests.browser.visitors import wait_for_table

PAIR = ("Mina", "Joon")
KAKAOTALK = "Mozilla/5.0 (iPhone) Mobile/15E148 KAKAOTALK 10.8.0"


def position(*hands):
    """Seat 0 is to play on the 5 of hearts, and nobody needs to call."""
    return {
        "game": "onecard",
        "rules": {"call": "auto"},
        "hands": [hand.split() for hand in hands],
        "discard": ["5H"],
        "stock": ["3D", "4D", "6D", "8D"],
    }


MIDGAME = position("9H 4C 6S", "9S 8C 10C")
LAST_CARD = position("9H", "9S 8C 10C")


def button(scope, name):
    return scope.get_by_role("button", name=name, exact=True)


def card(page, name):
    return page.locator(f'.hand-card[data-card="{name}"]')


def play(page, name):
    expect(card(page, name)).to_have_attribute("data-look", "playable")
    card(page, name).click()


def draw(page):
    page.locator(".oc-stock").click()


def expect_hand(page, cards):
    expect(page.locator(".hand-card")).to_have_count(len(cards.split()))
    for name in cards.split():
        expect(card(page, name)).to_be_visible()


def from_menu(page, item):
    """Choose an item of the table's menu, and return the dialog that it opens."""
    button(page, "Menu").click()
    button(page.get_by_role("dialog", name="Menu"), item).click()
    return page.get_by_role("dialog")


def give_name(page, name):
    box = page.get_by_role("textbox", name="Name", exact=True)
    box.fill(name)
    box.press("Enter")


def join(visitors, table, name, **device):
    """Come in by the table's link, as a friend does."""
    page = visitors.open(f"/t/{table.code}", server=table.server, **device)
    give_name(page, name)
    wait_for_table(page)
    return page


def code_of(page):
    wait_for_table(page)
    return page.url.rsplit("/", 1)[1]


def hear(page, messages):
    """Collect in `messages` all that the page's sockets receive."""
    page.on("websocket", lambda socket: socket.on("framereceived", lambda text: messages.append(text)))
