"""The shared table by keyboard, by screen reader, and with sound and motion turned down."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible
from tests.browser.onecard_page import STOP_THE_STOPWATCH, deal, sit
from tests.browser.server import wait_until
from tests.browser.visitors import DESKTOP, PHONE

_NOTE_EFFECTS = """{
    window.effects = {sounds: 0, buzzes: 0, flights: 0};
    const count = (owner, method, name, counts = () => true) => {
        const real = owner[method];
        owner[method] = function (...given) {
            if (counts(this)) effects[name] += 1;
            return real.apply(this, given);
        };
    };
    count(AudioScheduledSourceNode.prototype, "stop", "sounds");
    count(Navigator.prototype, "vibrate", "buzzes");
    count(Element.prototype, "animate", "flights", (node) => node.matches(".table-flyer"));
    window.AudioContext = class extends AudioContext {
        constructor() { super(); window.audio = this; }
    };
}"""


def tab_to(page, target):
    for _ in range(20):
        page.keyboard.press("Tab")
        if target.evaluate("(node) => node.contains(document.activeElement)"):
            return
    pytest.fail(f"Tab never reached {target}")


def test_a_game_is_won_with_the_keyboard_alone(visitors, server):
    table = deal(server, "4C 7H", "KS KD 3D", stock="9C 6S 6D 6H", rules={"seven_changes_suit": True})
    board = sit(visitors, table, size=DESKTOP)
    keys = board.page.keyboard

    def other_draws(moves):
        board.after_moves(moves)
        table.act(1, "draw")
        board.after_moves(moves + 1)

    keys.press("d")
    other_draws(1)

    tab_to(board.page, board.page.get_by_role("toolbar", name="Your cards"))
    expect(board.card("7H")).to_be_focused()
    keys.press("Enter")
    expect(board.option("S")).to_be_focused()
    keys.press("Escape")
    expect(board.card("7H")).to_be_focused()
    keys.press("Enter")
    tab_to(board.page, board.option("C"))
    keys.press("Enter")
    other_draws(3)

    expect(board.card("9C")).to_be_focused()
    keys.press("ArrowLeft")
    keys.press("o")
    keys.press("Space")
    other_draws(5)
    keys.press("Enter")
    assert board.after_moves(7)["winners"] == [0]
    assert board.sent() == ["draw", "7H/C", "call", "4C", "9C"]


def test_typing_in_the_chat_makes_no_move(visitors, server):
    board = sit(visitors, deal(server, "9H 4C", "KS KD 3D"), size=DESKTOP)
    message = board.page.get_by_role("textbox", name="Message")
    message.press_sequentially("doc")
    expect(message).to_have_value("doc")
    assert board.sent() == []


def test_a_screen_reader_hears_new_events_but_not_the_history(visitors, server):
    table = deal(server, "9H 9S 4C", "8H KD 3D")
    table.act(0, "9H")
    board = sit(visitors, table)
    announcer = board.root.get_by_role("log")
    expect(board.seat(1)).to_match_aria_snapshot("- text: /Joon,.* 3 cards, playing now/")
    expect(announcer).to_be_empty()

    table.act(1, "8H")
    expect(announcer).to_have_text("Joon played the 8 of hearts.")
    expect(board.prompt).to_have_attribute("aria-live", "polite")
    expect(board.root.get_by_role("img", name="Top card: 8 of hearts")).to_be_visible()


@pytest.mark.parametrize("quiet", [False, True], ids=["lively", "muted_and_calm"])
def test_sound_buzz_and_flights_follow_the_settings(visitors, server, quiet):
    table = deal(server, "9H 9S 4C", "8H KD 3D")
    settings = f"localStorage.setItem('hanpan.settings', JSON.stringify({{muted: {str(quiet).lower()}}}));"
    board = sit(visitors, table, script=_NOTE_EFFECTS + settings, motion=not quiet)
    board.tap("9H")
    board.after_moves(1)
    assert "Your turn" not in board.page.title()
    if not quiet:
        wait_until(lambda: board.page.evaluate("audio.state") == "running")

    table.act(1, "8H")
    board.expect_top("8H")
    assert board.page.title().startswith("▶ Your turn")
    happened = {name for name, count in board.page.evaluate("effects").items() if count}
    assert happened == (set() if quiet else {"sounds", "buzzes", "flights"})


def test_input_does_not_wait_for_animations(visitors, server):
    table = deal(server, "9H 9S 4C", "8H KD 3D", turn=1)
    freeze = """const animate = Element.prototype.animate;
        Element.prototype.animate = function (...given) {
            const animation = animate.apply(this, given);
            if (window.frozen) animation.pause();
            return animation;
        };"""
    board = sit(visitors, table, script=freeze + STOP_THE_STOPWATCH, motion=True)
    expect(board.page.locator("[data-arriving], .table-flyer")).to_have_count(0)
    board.page.evaluate("window.frozen = true")
    table.act(1, "8H")
    expect(board.page.locator(".table-flyer")).to_have_count(1)

    board.tap("9H")
    assert board.after_moves(2)["discard"][-1] == "9H"


@pytest.mark.parametrize(("lang", "theme", "size"), [("ko", "light", PHONE), ("en", "dark", DESKTOP)])
def test_axe_finds_nothing_serious(visitors, server, lang, theme, size):
    hands = ["7H 7S 2H KC", "KS", "4S 4H 4D 4C 6S 6H 6D", "2C 9S 9D"]
    rules = {"preset": "party", "bankrupt_at": 11}
    table = deal(server, *hands, top="7D", suit="H", rules=rules, settings={"clock": 300})
    board = sit(visitors, table, lang=lang, theme=theme, size=size)
    board.tap("KC")
    assert_accessible(board.page)
    board.tap("7H")
    assert_accessible(board.page)
    board.option("lay").click()
    assert_accessible(board.page)

    table.act(0, ["2H", "pass"])
    expect(board.attack).to_be_visible()
    if size == PHONE:
        board.page.locator(".log-toggle").click()
    expect(board.log).to_be_visible()
    assert_accessible(board.page)


@pytest.mark.parametrize("ending", ["touchEnd", "touchCancel"])
def test_a_card_looks_pressed_only_while_a_finger_is_on_it(visitors, server, ending):
    board = sit(visitors, deal(server, "9H 4C", "KS KD"))
    card = board.card("4C")
    box = card.bounding_box()
    finger = board.page.context.new_cdp_session(board.page)
    spot = {"x": box["x"] + 20, "y": box["y"] + 20}

    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    expect(card).to_have_attribute("data-pressed", "")
    expect(card.locator(".hand-face")).to_have_css("scale", "0.96")

    finger.send("Input.dispatchTouchEvent", {"type": ending, "touchPoints": []})
    expect(board.page.locator("[data-pressed]")).to_have_count(0)
