"""Seeded random walks with one phone among three people: no secret is in the page without its owner's tap."""

import json
import random

import pytest
from playwright.sync_api import expect

from tests.browser.server import wait_until
from tests.browser.visitors import wait_for_version

NAMES = ("Mina", "Joon", "Sora", "Theo")
SHARING = (0, 1, 2)
"""Theo plays from elsewhere."""

# Who holds the phone is worked out from taps alone, and the page is judged after each change to it.
WARDEN = """{
    const SECRETS = ".hand-card, .uri-slip, .uri-whispers p, .uri-notebook, .hint-move";
    const TOGETHER = ".cover, .result, .uri-round-end";
    const all = (selector) => [...document.querySelectorAll(selector)];
    const words = (selector) => document.querySelector(selector)?.textContent ?? "";
    const seatOf = (text) => NAMES.findIndex((name) => text.includes(name));
    window.warden = {holder: null, sharing: JSON.parse(sessionStorage.sharing ?? "[0, 1, 2]"), together: ""};
    addEventListener("click", ({target}) => {
        if (target.textContent === "Show my hand") warden.holder = seatOf(words(".cover h2"));
        else if (words("dialog[open] .note") === "Show my hand") warden.holder = seatOf(target.textContent);
    }, true);
    document.addEventListener("visibilitychange", () => (warden.holder = null));
    new MutationObserver(() => {
        const together = all(TOGETHER).filter((node) => !node.hidden).map((node) => node.className).join();
        if (together && together !== warden.together) warden.holder = null;
        warden.together = together;
        const [secret] = all(SECRETS);
        if (!secret) return;
        const fault = (what) => console.error(`${what}: ${secret.outerHTML.slice(0, 120)}`);
        const seat = (selector) => Number(document.querySelector(selector)?.dataset.seat ?? NaN);
        const others = warden.sharing.filter((other) => other !== warden.holder);
        if (together) fault(`a secret under ${together}`);
        else if (warden.holder !== seat(".near .seat")) fault(`another's secret for seat ${warden.holder}`);
        else if (others.includes(seat(".seat[data-turn]"))) fault("the next seat is lit over a secret");
        else if (others.some((other) => words(".prompt-line").startsWith(NAMES[other])))
            fault("the next turn is announced over a secret");
    }).observe(document, {childList: true, subtree: true, attributes: true});
}"""

# In one step, since a bot may take the control away at any moment.
TAP = """([selector, text]) => {
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const found = [...scope.querySelectorAll(selector)].find((node) => node.checkVisibility()
        && !node.closest("[inert], [aria-disabled=true]") && node.textContent.includes(text));
    const {holder} = warden;
    found?.click();
    return found ? {holder} : null;
}"""

LOOK = """() => ({
    holder: warden.holder,
    together: warden.together,
    board: Boolean(document.querySelector(".play-board .seat")),
    version: Number(document.querySelector(".frame")?.dataset.version),
    marked: [...document.querySelectorAll(".uri-sighting [data-card]")].map((mark) => mark.dataset.card),
    hand: [...document.querySelectorAll(".hand-card")].map((card) => card.dataset.card.split("#")[0]),
    cards: [...document.querySelectorAll("[data-card]")].map((card) => card.dataset.card),
})"""

IS_UP_OR_READ = """([code, gameId, round]) => {
    const {read} = JSON.parse(localStorage["hanpan.tables"])[code];
    return warden.together.includes("uri-round-end") || (read?.gameId === gameId && read.round >= round);
}"""

SHORT_GAMES = {"onecard": {"hand_size": 5, "call": "auto", "bankrupt_at": 11}, "urisai": {"tokens_to_win": 2}}


class Walk:
    def __init__(self, visitors, server, game, seed, **device):
        self.chance = random.Random(seed)
        self.sharing = list(SHARING)
        self.seen = set()
        settings = {"hints": "on", "notebook": seed % 2 == 0}
        self.table = server.table(
            game, names=NAMES, players=4, seed=seed, rules=SHORT_GAMES[game], settings=settings
        )
        # For the rematches, which would otherwise differ from run to run.
        server.prepare(seed=seed + 100)

        def prepare(page):
            page.clock.install()
            page.add_init_script(WARDEN.replace("NAMES", json.dumps(NAMES)))

        self.page = visitors.sit(self.table, *SHARING, prepare=prepare, **device)

    def run(self, laps):
        looks = [self.look_aside, self.read_notebook, self.ask_hint, self.speak, self.hide, self.lock]
        lap = [*looks, self.reload, self.finish_round, *[self.play_turn, self.wait] * 3]
        steps = [*lap * laps, self.leave, self.move_away]
        self.chance.shuffle(steps)
        for step in [*steps, self.go_on, self.reload, self.go_on]:
            print(step.__name__, self.page.evaluate(LOOK))
            step()
            self.check()

    def check(self):
        """Whoever holds the phone has their own hand, and no card of another's is anywhere in the page."""

        def settled():
            state, look = self.table.state(), self.page.evaluate(LOOK)
            if not look["board"] or look["version"] != state["version"]:
                return None
            if look["holder"] is not None and look["together"]:
                return None
            hands = {seat: self.view(seat)["hand"] for seat in [*self.sharing, 3]}
            return self.table.state()["version"] == state["version"] and (state, look, hands)

        state, look, hands = wait_until(settled, self.page)
        self.seen |= set(look["together"].split(",")) if look["together"] else {"hand"}
        if look["holder"] is None:
            assert look["hand"] == []
            self.check_marks(look["marked"], state.get("notes") or [])
        # The result shows everyone the cards that were left.
        if state["game"] == "onecard" and state["status"] == "playing":
            hands.pop(look["holder"], None)
            history = state["view"]["history"]
            public = {card for event in history for card in (event.get("card"), *event.get("discard", ()))}
            assert not {card for hand in hands.values() for card in hand} & set(look["cards"]) - public

    def check_marks(self, marked, public_notes):
        """A mark says where a character was seen. A spectator has seen only what was said aloud."""
        placed = {note["card"] for note in public_notes if len(note["seats"]) + note["stock"] <= 2}
        assert set(marked) <= placed

    def come_to_rest(self):
        """Before a gesture of several taps, in the middle of which a result would take the phone away."""

        def bots_have_played():
            self.end_the_wait()
            return self.table.state()["view"]["turn"] in (None, *self.sharing, 3)

        wait_until(bots_have_played, self.page)
        state = self.table.state()
        if last := state["view"].get("last_round"):
            ended = [self.table.code, state["game_id"], last["round"]]
            wait_until(lambda: self.page.evaluate(IS_UP_OR_READ, ended), self.page)
        self.check()

    def view(self, seat):
        return self.table.state(seat)["view"]

    def tap(self, selector, text=""):
        tapped = self.page.evaluate(TAP, [selector, text])
        self.holder_at_tap = tapped and tapped["holder"]
        return tapped is not None

    def answer_who(self, seat):
        """Returns who is acting: the holder, who is not asked, or else that seat."""
        asked = self.page.get_by_role("dialog", name="Who are you?").count()
        if not asked:
            assert self.holder_at_tap is not None, "nobody was asked who they are"
            return self.holder_at_tap
        self.tap("button", NAMES[seat])
        return seat

    def go_on(self):
        self.tap(".uri-slip button")
        self.tap(".uri-result-foot button")
        if self.table.state()["status"] == "over" and len(self.sharing) > 1:
            self.rematch()
        self.check()
        self.tap(".cover button", "Show my hand")

    def rematch(self):
        if self.tap(".result button", "Play again"):
            self.table.command(3, "rematch")
            wait_until(lambda: self.table.state()["status"] == "playing", self.page)

    def make_move(self):
        """From elsewhere, as the clock or a second tab might. False once the game is over."""
        turn = self.table.state()["view"]["turn"]
        if turn in (*self.sharing, 3):
            legal = self.view(turn)["legal"]
            self.table.act(turn, self.chance.choice([move for move in legal if move != "draw"] or legal))
        elif turn is not None:
            self.end_the_wait()
        return turn is not None

    def end_the_wait(self):
        """Bots begin a round only when everyone has read the last one's result."""
        if wait := self.table.state()["round_wait"]:
            for seat in {*self.sharing, 3} & set(wait["waiting"]):
                self.table.command(seat, "dismiss", round=wait["round"])

    def play_turn(self):
        self.go_on()
        self.check()
        self.make_move()

    def finish_round(self):
        self.go_on()
        number = self.table.state()["view"].get("round")
        while self.make_move() and self.table.state()["view"].get("round") == number:
            pass
        wait_for_version(self.page, self.table.state()["version"])
        self.wait()

    def wait(self):
        self.page.clock.run_for(3_000)

    def hide(self):
        self.go_on()
        self.check()
        self.tap(".frame-bar button", "Hide my hand")

    def lock(self):
        self.go_on()
        self.page.evaluate("""() => {
            Object.defineProperty(document, "hidden", {value: true, configurable: true});
            document.dispatchEvent(new Event("visibilitychange"));
            delete document.hidden;
        }""")
        expect(self.page.locator(".hand-card")).to_have_count(0)

    def reload(self):
        self.page.reload()

    def look_aside(self):
        self.tap(".frame-bar button", "Hide my hand")
        self.come_to_rest()
        if self.tap(".cover button", "I’m not"):
            self.answer_who(self.chance.choice(self.sharing))

    def read_notebook(self):
        self.go_on()
        self.check()
        if self.tap(".uri-notebook-button"):
            self.chance.choice([self.make_move, self.finish_round, self.lock])()
            self.wait()
            self.page.keyboard.press("Escape")

    def ask_hint(self):
        self.go_on()
        self.check()
        self.tap(".hint-button")

    def speak(self):
        before = self.table.state()["version"]
        self.tap("[data-key=quick]")
        assert self.tap(".talk-faces button")
        speaker = self.answer_who(self.chance.choice(self.sharing))
        path = f"/api/tables/{self.table.code}?since={before}"

        def said():
            return [line for line in self.table.server.request("GET", path)["talk"] if line["member"]]

        assert wait_until(said, self.page)[-1]["seat"] == speaker

    def depart(self, item):
        """Open an item of the menu as one of the people, and return their seat and the dialog."""
        self.come_to_rest()
        self.tap("[data-key=menu]")
        assert self.tap("button", item)
        expect(self.page.locator("dialog[open]:not([aria-label=Menu])")).to_be_visible()
        seat = self.answer_who(self.chance.choice(self.sharing))
        dialog = self.page.get_by_role("dialog", name=NAMES[seat])
        expect(dialog).to_be_visible()
        self.sharing.remove(seat)
        self.page.evaluate(
            "(all) => sessionStorage.sharing = JSON.stringify(warden.sharing = all)", self.sharing
        )
        return seat, dialog

    def leave(self):
        seat, _ = self.depart("Leave the table")
        self.tap("button", "Leave the table")
        wait_until(lambda: self.table.state()["seats"][seat]["kind"] == "bot", self.page)
        self.expect_others_to_stay()

    def move_away(self):
        seat, dialog = self.depart("Move to another browser")
        key = dialog.locator(".frame-key").inner_text()[-8:]
        ticket = self.table.server.request("POST", f"/api/tables/{self.table.code}/claim", {"key": key})
        assert ticket["seat"] == seat
        self.table.tickets[seat] = ticket
        self.table.command(seat, "leave")
        self.expect_others_to_stay()

    def expect_others_to_stay(self):
        held = f"JSON.parse(localStorage['hanpan.tables'])['{self.table.code}'].tickets.map((it) => it.seat)"
        wait_until(lambda: self.page.evaluate(held) == self.sharing, self.page)
        assert [seat["seat"] for seat in self.table.state()["seats"] if seat["member"]] == [*self.sharing, 3]


@pytest.mark.parametrize(("game", "result"), [("onecard", "result"), ("urisai", "uri-round-end")])
def test_a_short_walk(visitors, server, game, result):
    walk = Walk(visitors, server, game, seed=2)
    walk.run(laps=1)
    assert walk.seen >= {"cover", "hand", result}


@pytest.mark.slow
@pytest.mark.parametrize("game", SHORT_GAMES)
@pytest.mark.parametrize("seed", range(10, 13))
def test_a_long_walk(visitors, server, game, seed):
    walk = Walk(visitors, server, game, seed, motion=seed > 11)
    walk.run(laps=3)
    assert walk.seen >= {"cover", "hand"}
