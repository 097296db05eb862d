"""A browser under WebDriver, used as a phone is, and the checks that each screen must pass."""

import json
import math
import os
import time
from pathlib import Path

from selenium.webdriver.common.actions.action_builder import ActionBuilder

from tests.browser.checks import FIND_LAYOUT_FAULTS, FIND_OVERLAPS, FINISH_ANIMATIONS
from tests.other_browsers.engines import HEIGHT, WIDTH
from tests.server.launch import wait_for

BETWEEN_TAPS = 0.4
"""Seconds. Any sooner, a second tap in the same place is a double tap."""

PAINTING = 0.4
"""Seconds that WebKit's screenshots lag behind the page."""

KEPT_APART = (
    ".app-picture, .home-game h2, .home-pitch, .home-game .button, .home-next-words, .home-go, .home-ways a",
    ".app-picture, .app-message :is(h1, p, form)",
    ".lobby-scroll :is(.button, .segmented, .setting-words, .switch, .lobby-qr)",
    ".seat, .prompt, .hand, .table-dock-side > *, .oc-stock, .oc-discard, .uri-goal, .uri-piles, .graph",
    ".seat, .uri-slips",
    ".uri-result-head > *",
    ".near :is(.avatar, .oc-ribbon, .seat-count)",
    ".lesson-bar > *, .lesson-tutor, .lesson-stage",
    ".replay-bar > *:not(h1), .replay-stage, .graph, .caption, .replay-controls > *",
    "dialog :is(.button, .setting-words, .switch, .input, .report-row)",
    ".result-panel :is(h2, .button)",
)

# A point of the first match that nothing covers, once it has stopped moving.
_FIND_SPOT = """async (selector, words) => {
    const node = [...document.querySelectorAll(selector)].find((each) => each.checkVisibility()
        && (!words || [each.textContent.trim(), each.ariaLabel].includes(words)));
    if (!node) return null;
    node.scrollIntoView({block: "nearest"});
    const before = node.getBoundingClientRect();
    await new Promise(requestAnimationFrame);
    const {x, y, width, height} = node.getBoundingClientRect();
    const spot = [x + Math.min(20, width / 2), y + Math.min(22, height / 2)].map(Math.round);
    window.missed = false;
    window.onpointerdown = () => (window.missed = true);
    node.addEventListener("click", () => (window.missed = false), {once: true});
    return x === before.x && y === before.y && node.contains(document.elementFromPoint(...spot)) && spot;
}"""

# In one go, so that nothing new is caught in the middle of popping up.
_FIND_FAULTS = f"""(exempt, groups) => {{
    ({FINISH_ANIMATIONS})();
    const zooming = [...document.querySelectorAll("input, select, textarea")]
        .filter((box) => box.checkVisibility() && parseFloat(getComputedStyle(box).fontSize) < 16)
        .map((box) => `iOS zooms in on ${{box.outerHTML.slice(0, 120)}}`);
    return [...({FIND_LAYOUT_FAULTS})(exempt), ...groups.flatMap({FIND_OVERLAPS}), ...zooming];
}}"""


class Phone:
    def __init__(self, name, driver, server):
        self.name = name
        self.driver = driver
        self.server = server
        self._last_tap = (0, (0, 0))

    def open(self, path, *, lang="ko", table=None, seats=(0,), calm=False):
        """As a new visitor, or as the holder of these seats."""
        # With no tables at all, the page would restore the last test's from its cookie.
        kept = {"language": lang, "settings": {"muted": True, "calm": calm}, "tables": {}}
        if table:
            tickets = [table.tickets[seat] for seat in seats]
            kept["tables"] = {table.code: {"at": time.time() * 1000, "tickets": tickets}}
        self.driver.get(f"{self.server.url}/static/icon.svg")
        self.run(
            "(kept) => { localStorage.clear(); for (const key in kept) localStorage[key] = kept[key] }",
            {f"hanpan.{key}": json.dumps(value) for key, value in kept.items()},
        )
        self.driver.get(self.server.url + path)
        wait_for(lambda: self.run("() => [innerWidth, innerHeight]") == [WIDTH, HEIGHT], "a phone's size")

    def run(self, function, *arguments):
        return self.driver.execute_script(f"return ({function})(...arguments)", *arguments)

    def shows(self, selector):
        return self.run(
            "(it) => [...document.querySelectorAll(it)].some((n) => n.checkVisibility())", selector
        )

    def wait(self, *selectors):
        """The first of these that comes to show."""
        return wait_for(lambda: next(filter(self.shows, selectors), None), " or ".join(selectors))

    def tap(self, selector="button, a", words=None):
        wait_for(lambda: self.tap_if_there(selector, words), f"{selector} {words}")

    def tap_if_there(self, selector, words=None):
        if not (spot := self.run(_FIND_SPOT, selector, words)):
            return False
        when, where = self._last_tap
        if math.dist(spot, where) < 30:
            time.sleep(max(0, when + BETWEEN_TAPS - time.monotonic()))
        finger = ActionBuilder(self.driver, duration=0)
        finger.pointer_action.move_to_location(*spot).click()
        finger.perform()
        self._last_tap = (time.monotonic(), spot)
        # On a busy machine it may move before the finger lifts, or two taps may arrive as a double tap.
        return not self.run("() => window.missed")

    def check(self, screen=None):
        """Nothing scrolls sideways or overlaps. With HANPAN_SCREENSHOTS, a named screen is saved there."""
        if screen and (folder := os.environ.get("HANPAN_SCREENSHOTS")):
            self.run(FINISH_ANIMATIONS)
            time.sleep(PAINTING)
            self.driver.save_screenshot(Path(folder) / f"{self.name}-{screen}.png")
        faults = self.run(_FIND_FAULTS, ".hand-card, .replay-board *", KEPT_APART)
        assert not faults, "\n".join([f"on {screen}:", *faults])
