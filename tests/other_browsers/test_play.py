"""A whole game of each kind, its replay and its lesson, by tapping."""

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser import urisai_page
from tests.browser.lesson_page import HAS_MOVED_ON, HURRY
from tests.browser.replay_page import REVIEW_MS
from tests.server.launch import wait_for

MOST_TAPS = 400
RESULT = ".result-panel"
ROUND_RESULT = ".uri-result-foot .button.primary"

ONECARD_TAPS = (".oc-call[data-due]", ".hand-card[data-look=playable]", ".oc-stock[data-look=urged]")
URISAI_TAPS = (
    ".uri-confirm:enabled",
    ".tray-options button:enabled",
    ".seat-pick[aria-pressed=false]",
    ".hand-card[data-look=playable]:not([data-arriving])",
)

# Firefox paints nothing for an image that has not loaded, and a flight is over before it may have.
WATCH_FLIGHTS = """() => {
    window.flights = [];
    new MutationObserver((changes) => {
        for (const {addedNodes: [node]} of changes)
            if (node?.matches?.(".table-flyer")) flights.push(!node.querySelector("image, img"));
    }).observe(document.querySelector(".table-overlay"), {childList: true});
}"""


def play_out(phone, table, taps):
    """Tap the first thing on offer until the game is over."""
    phone.open(f"/t/{table.code}", table=table)
    phone.wait(".play-board[data-seat]")
    phone.run(WATCH_FLIGHTS)
    game, seen = table.state()["game"], set()

    def move():
        """What was on offer may be gone by the time of the tap, since the bots play on."""
        offer = phone.wait(RESULT, ROUND_RESULT, *taps)
        if offer == RESULT:
            return offer
        phone.check(None if offer in seen else f"{game}-{len(seen)}")
        seen.add(offer)
        return phone.tap_if_there(offer)

    assert any(wait_for(move, "something to tap") == RESULT for _ in range(MOST_TAPS))
    phone.check(f"{game}-result")
    assert table.state()["status"] == "over"
    flights = phone.run("() => flights")
    assert flights
    assert all(flights)


def go_through_the_replay(phone, game):
    phone.tap(f'{RESULT} a[data-key="replay"]')
    WebDriverWait(phone, REVIEW_MS / 1000).until(lambda phone: phone.shows(".graph[data-ready]"))
    phone.tap("[aria-keyshortcuts=A]")
    # It opens on the move that mattered most, and a phone has no button for the start.
    ActionChains(phone.driver).send_keys(Keys.HOME).perform()
    phone.wait('[role=slider][aria-valuenow="0"]')
    for move in (1, 2, 3):
        phone.tap(".replay-movers [data-key=next]")
        phone.wait(f'[role=slider][aria-valuenow="{move}"]')
    phone.check(f"{game}-replay")
    phone.tap(".replay-report-opener")
    phone.wait(".report-row")
    phone.check(f"{game}-summary")
    phone.tap("dialog .segmented [aria-pressed=false]")
    phone.check(f"{game}-moves")


def test_a_whole_game_of_one_card_and_its_replay(phone, server):
    table = server.table("onecard", players=3, seed=11, rules={"hand_size": 5}, settings={"pace": "fast"})
    play_out(phone, table, ONECARD_TAPS)
    go_through_the_replay(phone, "onecard")


def test_a_whole_match_of_urisai_and_its_replay(phone, server):
    table = server.table("urisai", players=4, seed=1, rules={"tokens_to_win": 2}, settings={"pace": "fast"})
    play_out(phone, table, URISAI_TAPS)
    go_through_the_replay(phone, "urisai")


@pytest.mark.parametrize(
    ("game", "puzzle"),
    [
        ("onecard", ['[data-card="KH"]', ".oc-call", '[data-card="KS"]', '[data-card="4S"]']),
        (
            "urisai",
            ['[data-card^="gift#"]', '[data-seat="1"] .seat-pick', '[data-card^="guyoung#"]', ".uri-confirm"],
        ),
    ],
    ids=["onecard", "urisai"],
)
def test_a_whole_lesson(phone, game, puzzle):
    def step():
        return wait_for(lambda: phone.run("() => document.querySelector('.lesson')?.dataset.step"), "a step")

    phone.open(f"/learn/{game}", calm=True)
    phone.run(f"() => {HURRY}")
    while (now := step()) != "alone":
        needed = phone.wait("[data-lesson-tap]", ".lesson-tutor .button")
        phone.check(f"{game}-lesson-{now}")
        phone.run("(it) => (window.tapped = document.querySelector(it))", needed)
        phone.tap(needed)
        wait_for(lambda now=now: phone.run(f"(step) => ({HAS_MOVED_ON})(tapped, step)", now), f"{now} to end")
    for target in puzzle:
        now = step()
        phone.tap(target)
        if game == "onecard":
            wait_for(lambda now=now: step() != now, f"{now} to end")
    phone.wait(".lesson[data-step=done]")
    phone.check(f"{game}-lesson-done")


def test_a_lie_is_told_pinned_and_stamped(phone, server):
    table = server.table(position=urisai_page.position(stock=["trouble"]), names=urisai_page.NAMES)
    phone.open(f"/t/{table.code}", table=table)
    phone.tap('.uri-opener[data-place="3"]')
    phone.wait(".uri-composer")
    phone.check("talk-composer")
    phone.tap('[data-phrase="has 3 woojin"]')
    table.command(1, "say", claim="who gayoung")
    phone.wait('[data-seat="3"] .uri-pin')
    phone.wait(".uri-nudge")
    phone.check("talk-pinned")
    table.act(0, "spy 1")
    phone.wait(".uri-bluff [data-verdict=false]")
    phone.check("talk-stamped")
