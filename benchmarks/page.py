"""The pages' budgets: a first visit is under 200 KB, and with a 4x slowed CPU a tap shows within 100 ms.

The budget is held against the median time from a touch until its target looks pressed. For playing, drawing
or choosing a card, it is also held against the time from lifting the finger until the result shows.

    .venv/bin/python benchmarks/page.py

It needs the test dependencies and a Chromium, and exits with status 1 if a budget is broken.
"""

import argparse
import statistics
import sys
import tempfile
from collections import defaultdict
from pathlib import Path

sys.path.insert(0, str(Path(__file__).parents[1]))

from tests.browser import chromium
from tests.browser.first_visits import BYTES_BUDGET, FROZEN_BOTS, first_visits
from tests.browser.replay_page import Replay, record_of, upload
from tests.browser.scenes import button, card
from tests.browser.server import Server, wait_until
from tests.browser.visitors import Visitors

TAP_BUDGET_MS = 100
MOVES = {
    "onecard: play a card": ['.hand-card[data-card="9H"][data-arriving]', ".table-flyer"],
    "onecard: draw": ['.oc-stock[data-look="drawing"]'],
    "urisai: choose a card": [".hand-card[aria-pressed]", ".tray:not([hidden]) .tray-title"],
}
"""What the frame that is timed must hold, to count as each one's result."""
SLOWDOWN = 4
REST_MS = 60
"""How long the finger stays down. With no rest at all, press and result often share one late frame."""

RANKS = ("3", "4", "5", "6", "7", "8", "9", "10", "J", "Q")
THIRTY_CARDS = {
    "game": "onecard",
    "hands": [[rank + suit for rank in RANKS for suit in "HSC"], *([f"{rank}D"] for rank in RANKS[:7])],
    "discard": ["KH"],
}
SIX_SEATS = {
    "game": "urisai",
    "teams": ["gayoung", "yujin"] * 3,
    "turn": 0,
    "hands": [["spy", "gift", "contact", "trouble"]] * 5 + [["woojin", "spy", "gift", "mediate"]],
    "stock": ["gayoung", "interview", "interview", "comeback", "guyoung"],
}

BARE = "for comparison: a page of one button"
BARE_PAGE = """<meta name="viewport" content="width=device-width">
<button style="height: 44px" onpointerdown="this.style.opacity = 0.7"
  onclick="this.append('ped')">Tap</button>"""

# Event Timing gives the time from an input to the frame after its handlers, and leaves out any under 16 ms.
WATCH_TAPS = """() => {
    window.tap = {};
    new PerformanceObserver((list) => {
        for (const { name, startTime, duration, interactionId } of list.getEntries()) {
            if (!interactionId || startTime < tap.from) continue;
            if (name === "pointerdown") tap.press = duration;
            else tap.result = Math.max(tap.result, duration);
        }
    }).observe({ type: "event", durationThreshold: 16 });
    const look = (node) => [node, ...node.children].map((part) => getComputedStyle(part))
        .map(({ opacity, filter, scale }) => [opacity, filter, scale]).join();
    window.expectTap = (node, results) => (window.tap = {
        node, results, before: look(node), from: performance.now(), press: 16, result: 16 });
    addEventListener("pointerdown", () => requestAnimationFrame(
        () => (tap.pressShown = tap.clicked || look(tap.node) !== tap.before)), true);
    const changes = new MutationObserver(() => (tap.changed ||= tap.clicked));
    changes.observe(document.body, { subtree: true, childList: true, attributes: true, characterData: true });
    addEventListener("click", () => (tap.clicked = true), true);
    addEventListener("click", () => {
        tap.changedAtOnce = tap.changed || changes.takeRecords().length > 0;
        tap.missing = tap.results.filter((result) => !document.querySelector(result));
    });
}"""


def taps(visitors, server, runs):
    """Yield each tap's milliseconds to press and result. Every run is a new page, so no code is warm."""
    names = [f"Player {number}" for number in range(8)]
    for run in range(runs):
        page = visitors.device(motion=True)
        page.set_content(BARE_PAGE)
        yield BARE, timed(slow_down(page), page.get_by_role("button"))
        page.close()
        page = slowed(visitors, server.table(names=names, position=THIRTY_CARDS))
        yield "open the menu", timed(page, button(page, "Menu"))
        yield "close the menu", timed(page, button(page.get_by_role("dialog"), "Close"))
        yield "open faces and phrases", timed(page, button(page, "Faces and phrases"))
        button(page, "Faces and phrases").tap()
        yield "onecard: a card that cannot be played", timed(page, card(page, "9S"))
        if run % 2:
            yield move("onecard: draw", page.locator(".oc-stock"))
        else:
            yield move("onecard: play a card", card(page, "9H"))
        page.close()
        page = slowed(visitors, server.table(names=names[:6], position=SIX_SEATS))
        yield move("urisai: choose a card", page.locator('.hand-card[data-card^="spy"]'))
        page.close()
        page = visitors.open(upload(server, record_of(THIRTY_CARDS, ["9H"], names)), motion=True)
        Replay(page).reviewed()
        slow_down(page)
        yield "replay: open all cards", timed(page, button(page, "All cards"))
        yield "replay: next move", timed(page, button(page, "Next move"))
        page.close()


def slowed(visitors, table):
    return slow_down(visitors.sit(table, motion=True))


def slow_down(page):
    page.wait_for_timeout(2_000)
    page.evaluate(WATCH_TAPS)
    page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return page


def move(name, target):
    return name, timed(target.page, target, MOVES[name])


def timed(page, target, results=()):
    # Playwright's own checks before a tap would be slowed too, and compete with the page.
    box = target.bounding_box()
    page.wait_for_timeout(500)
    target.evaluate("(node, results) => void expectTap(node, results)", list(results))
    page.wait_for_timeout(200)
    finger, spot = page.context.new_cdp_session(page), {"x": box["x"] + 12, "y": box["y"] + 16}
    finger.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [spot]})
    page.wait_for_timeout(REST_MS)
    finger.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
    page.wait_for_timeout(1_000)
    tap = wait_until(lambda: page.evaluate("tap.clicked && tap"))
    if not tap.get("pressShown"):
        raise SystemExit(f"The frame after a touch on {target} did not show it pressed.")
    if not tap.get("changedAtOnce"):
        raise SystemExit(f"The frame after a tap on {target} showed nothing new.")
    if tap["missing"]:
        raise SystemExit(f"The frame after a tap on {target} did not show {', '.join(tap['missing'])}.")
    return tap["press"], tap["result"]


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--runs", type=int, default=10, help="new pages for each tap (default 10)")
    runs = parser.parse_args().runs
    with (
        chromium.running() as browser,
        tempfile.TemporaryDirectory() as folder,
        Server(folder, timing=FROZEN_BOTS) as server,
    ):
        visitors = Visitors(browser, server)
        print(f"Chromium {browser.version}, 360x640, touch\n\nKB received on a first visit")
        sizes = list(first_visits(visitors, server))
        for name, size in sizes:
            print(f"  {name:44}{size / 1000:7.1f}")
        times = defaultdict(list)
        for name, ms in taps(visitors, server, runs):
            times[name].append(ms)
    print(f"\n{f'ms with a CPU {SLOWDOWN}x slower':46}  press  worst result  worst  taps")
    too_slow = []
    for name, each in times.items():
        presses, results = zip(*each, strict=True)
        cells = "".join(f"{statistics.median(ms):7.0f}{max(ms):7.0f}" for ms in (presses, results))
        print(f"  {name:44}{cells}{len(each):6}")
        held = (presses, results) if name in MOVES else (presses,)
        if max(map(statistics.median, held)) > TAP_BUDGET_MS:
            too_slow.append(name)
    too_big = [name for name, size in sizes if size >= BYTES_BUDGET]
    if too_big or too_slow:
        raise SystemExit("\nOver budget: " + "; ".join(name.strip() for name in too_big + too_slow))


if __name__ == "__main__":
    main()
