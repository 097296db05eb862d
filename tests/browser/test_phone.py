"""What a phone needs: a screen that stays on, a cue when it is silenced, and time on a slow network."""

import pytest
from playwright.sync_api import expect

from tests.browser.onecard_page import deal, sit
from tests.browser.scenes import LAST_CARD, PAIR, play
from tests.browser.server import wait_until
from tests.browser.wire import Wire

# Headless Chromium refuses the real one.
WAKE_LOCK = """{
    window.locks = 0;
    const request = async () => ((locks += 1), {release: async () => void (locks -= 1)});
    Object.defineProperty(navigator, "wakeLock", {value: {request}});
}"""

LOCKS_ONCE_HIDDEN_OR_BACK = """async (hidden) => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((done) => setTimeout(done));
    return locks;
}"""


def test_the_screen_stays_on_from_the_deal_to_the_result(visitors, server):
    table = server.table(names=PAIR, position=LAST_CARD, start=False)
    page = visitors.sit(table, prepare=lambda page: page.add_init_script(WAKE_LOCK))
    assert page.evaluate("locks") == 0
    server.prepare(LAST_CARD)
    table.command(0, "start")
    expect(page.locator(".hand-card")).to_be_visible()
    assert page.evaluate("locks") == 1
    assert [page.evaluate(LOCKS_ONCE_HIDDEN_OR_BACK, hidden) for hidden in (True, False)] == [0, 1]
    play(page, "9H")
    expect(page.locator(".result-panel")).to_be_visible()
    assert page.evaluate("locks") == 0


@pytest.mark.parametrize("motion", [True, False])
def test_a_frame_tells_the_turn_and_flashes_unless_motion_is_reduced(visitors, server, motion):
    table = deal(server, "9S 4C 6C", "9H KD 3D", turn=1)
    cue = sit(visitors, table, motion=motion).page.locator(".table-cue")
    expect(cue).to_be_hidden()
    table.act(1, "9H")
    expect(cue).to_be_visible()
    assert cue.evaluate("(cue) => getComputedStyle(cue, '::before').animationName != 'none'") == motion
    table.act(0, "9S")
    expect(cue).to_be_hidden()


# The player sees the play confirmed, and calls half a second later, well inside the second allowed.
CALL_AFTER_SEEING = """() => {
    const seen = new MutationObserver(() => {
        if (!document.querySelector(".near .oc-ribbon.last")) return;
        seen.disconnect();
        setTimeout(() => document.querySelector(".oc-call").click(), 500);
    });
    seen.observe(document.querySelector(".near"), {subtree: true, childList: true});
}"""


def test_a_call_in_time_on_the_players_screen_is_safe_with_300_ms_each_way(visitors, server):
    table = deal(server, "9H 4C", "KS KD 3D")
    with Wire(server) as wire:
        board = sit(visitors, table, server=wire)
        board.page.evaluate(CALL_AFTER_SEEING)
        wire.delay = 0.3
        board.tap("9H")
        wait_until(lambda: "catch" in table.state(1)["view"]["legal"])
        table.act(1, "catch")
        expect(board.log).to_contain_text("Mina called")
        assert table.state()["view"]["hand_sizes"] == [1, 3]
