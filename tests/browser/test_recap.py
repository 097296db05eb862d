"""The cards left and the best moment of a result, and where a review opens."""

import json
import re

from playwright.sync_api import expect

from hanpan.lab.review import Judgement, Part, Step, assemble, in_words
from tests.browser import scenes
from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.onecard_page import deal
from tests.browser.replay_page import Replay, record_of, upload
from tests.browser.scenes import button
from tests.browser.server import wait_until


def test_the_result_shows_the_cards_left_and_leads_to_the_best_moment(visitors, server):
    table = deal(server, "4H 2H 9H", "4C 6C 8C", stock="4S 6S 8S", rules={"call": "auto"})
    page = visitors.sit(table, 1, lang="ko")
    for seat, move in ((0, "4H"), (1, "draw"), (0, "2H"), (1, "draw"), (0, "9H")):
        table.act(seat, move)
    cards = page.get_by_role("group", name="남은 카드").get_by_role("img")
    expect(page.locator(".result-hand > span")).to_have_count(6)
    expect(cards.first).to_be_in_viewport()
    left = page.locator(".result-hand > span").evaluate_all("(all) => all.map((one) => one.dataset.card)")
    assert sorted(left) == ["4C", "4S", "6C", "6S", "8C", "8S"]
    assert_fits(page)
    assert_accessible(page)
    page.get_by_role("link", name=re.compile("명장면.*Mina의 공격으로 Joon이 2장을")).tap()
    Replay(page).expect_move(2)


RECORD = record_of(scenes.position("9H 4C", "9S 8C"), ["draw"] * 4, ["Mina", "Joon"])
EVEN = [0.5, 0.5]


def report(verdict, record=RECORD):
    """Seat 0 slips at moves 0 and 2, and the chances swing at move 3."""
    steps = [
        Step(Judgement(0, "draw", "9H", 0.03, "inaccuracy", 0.5, played_chance=0.47), EVEN, None),
        Step(Judgement(1, "draw", "draw", 0, "forced"), EVEN, None),
        Step(Judgement(0, "draw", "9H", 0.1, verdict, 0.5, played_chance=0.4), EVEN, None),
        Step(Judgement(1, "draw", "draw", 0, "forced"), [0.9, 0.1], None),
    ]
    return in_words(record, assemble(record, [Part(0, 900, EVEN, steps)]), "en")


class HeldReview:
    def __init__(self, visitors, server, query="", record=RECORD):
        self.asked, self.page = [], visitors.device()
        self.page.route("**/review?*", lambda route: self.asked.append(route))
        self.page.goto(upload(server, record) + query)
        self.replay = Replay(self.page)

    def answer(self, body):
        wait_until(lambda: self.asked, self.page)
        self.asked.pop().fulfill(body=json.dumps(body))

    def finish(self, verdict="mistake"):
        self.answer(report(verdict))
        return self.replay.reviewed()


def test_a_review_opens_on_your_worst_mistake_or_else_the_widest_swing(visitors, server):
    replay = HeldReview(visitors, server).finish()
    replay.expect_move(2)
    expect(replay.caption).to_contain_text("The move that mattered most")
    HeldReview(visitors, server).finish("inaccuracy").expect_move(3)


def test_it_does_not_open_on_a_mistake_of_the_bot_that_took_your_seat(visitors, server):
    takeover = {"move": 1, "seat": 0, "by": "bot", "name": "Bori"}
    record = {**RECORD, "meta": {**RECORD["meta"], "takeovers": [takeover]}}
    held = HeldReview(visitors, server, record=record)
    held.answer(report("mistake", record))
    held.replay.reviewed().expect_move(3)


def test_it_opens_once_when_all_your_moves_are_judged_and_not_at_each_piece(visitors, server):
    held, rows = HeldReview(visitors, server), report("mistake")["moves"]
    first, second = ({**rows[move], "move": move, "verdict": "mistake"} for move in (0, 2))
    held.answer({"done": 1, "total": 5, "early": [second]})
    held.answer({"done": 1, "total": 5, "early": [second]})
    held.replay.expect_move(0)
    held.answer({"done": 2, "total": 5, "early": [second, first]})
    held.replay.expect_move(2)
    held.finish("inaccuracy").expect_move(2)


def test_it_stays_where_the_link_or_the_reader_has_put_it(visitors, server):
    HeldReview(visitors, server, "?move=0").finish().expect_move(0)
    held = HeldReview(visitors, server)
    held.page.keyboard.press("ArrowRight")
    held.finish().expect_move(1)
    held = HeldReview(visitors, server)
    button(held.page, "Summary").tap()
    held.answer(report("mistake"))
    expect(held.page.locator(".graph[data-ready]")).to_be_attached()
    held.page.keyboard.press("Escape")
    held.replay.expect_move(0)
