"""The shared table at its fullest, on the smallest screens and the largest."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.onecard_page import PACK, Board, deal, sit
from tests.browser.visitors import DESKTOP, LANDSCAPE, PHONE

LONG_NAMES = tuple(f"{first}수한무거북이와두루미삼천갑자동방삭" for first in "김이박최정강조윤")
SIZES = [PHONE, LANDSCAPE, (360, 540), (390, 844), (844, 390), (768, 1024), (1024, 600), DESKTOP]

_COVERED_CARDS = """(cards) => cards.filter((card) => {
    card.scrollIntoView({block: "nearest"});
    const {left, top} = card.getBoundingClientRect();
    const corners = [1, 43].flatMap((x) => [1, 43].map((y) => document.elementFromPoint(left + x, top + y)));
    return corners.some((hit) => hit !== card);
}).map((card) => card.dataset.card)"""

# A card's rank and suit are drawn in the left quarter of its upper half.
_HIDDEN_RANKS = """(cards) => cards.filter((card) => {
    const face = card.querySelector(".hand-face").getBoundingClientRect();
    const chip = card.querySelector(".oc-effect")?.getBoundingClientRect();
    return chip && chip.left < face.left + face.width / 4 && chip.top < face.top + face.height / 2;
}).map((card) => card.dataset.card)"""

_WHOLLY_SHOWN = """(node, margin) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    const [words, around] = [range, node.parentElement].map((each) => each.getBoundingClientRect());
    const fits = words.width + margin <= node.clientWidth && words.height <= node.clientHeight + 6;
    return fits && words.left < around.right;
}"""

# A corner's suit ends 62% of the card's width down. The card over it has a halo and a shadow of 10 px.
_CROWDED_SUITS = """(cards) => {
    const boxes = cards.map((card) => card.getBoundingClientRect());
    const crowds = (box, {top}) => top > box.top && top - 10 < box.top + box.width * 0.62;
    return boxes.filter((box) => boxes.some((other) => crowds(box, other)));
}"""


def crowded_table(server, players, held):
    pack = [card for card in PACK if card != "5H"]
    others = pack[held:]
    hands = [" ".join(pack[:held]), *(" ".join(others[2 * n : 2 * n + 2]) for n in range(players - 1))]
    return deal(server, *hands, names=LONG_NAMES)


def resize(board, size):
    board.page.set_viewport_size({"width": size[0], "height": size[1]})
    board.page.evaluate(
        "() => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))"
    )


def assert_apart_and_on_screen(board, size):
    parts = board.page.locator(".seat, .oc-stock, .oc-discard, .prompt, .hand, .oc-shout").filter(
        visible=True
    )
    boxes = parts.evaluate_all(
        "(all) => all.map((it) => [it.className, it.getBoundingClientRect().toJSON()])"
    )
    for name, box in boxes:
        assert min(box["left"], box["top"], size[0] - box["right"], size[1] - box["bottom"]) >= 0, (
            name,
            size,
        )
    for (name, one), (other_name, other) in combinations(boxes, 2):
        across = min(one["right"], other["right"]) - max(one["left"], other["left"])
        down = min(one["bottom"], other["bottom"]) - max(one["top"], other["top"])
        assert min(across, down) < 1, f"{name} overlaps {other_name} at {size}"


@pytest.mark.parametrize(("players", "held"), [(8, 30), (6, 7), (2, 50)])
def test_every_card_keeps_a_fingertip_and_nothing_overlaps(visitors, server, players, held):
    board = sit(visitors, crowded_table(server, players, held), lang="ko")
    for size in SIZES:
        resize(board, size)
        assert_fits(board.page)
        assert_apart_and_on_screen(board, size)
        assert board.page.locator(".hand-card").evaluate_all(_COVERED_CARDS) == [], size
        assert board.page.locator(".hand-card").evaluate_all(_HIDDEN_RANKS) == [], size
        assert board.page.locator(".hand-card").evaluate_all(_CROWDED_SUITS) == [], size
        if held <= 30 and size == PHONE:
            assert board.page.locator(".hand").evaluate("(hand) => hand.scrollHeight <= hand.clientHeight")


def test_a_spectator_sees_all_eight_seats(visitors, server):
    table = crowded_table(server, 8, 5)
    board = Board(visitors.watch(table, lang="ko"), table)
    for size in SIZES:
        resize(board, size)
        assert_apart_and_on_screen(board, size)


def test_seats_run_clockwise_from_the_players_own(visitors, server):
    board = sit(visitors, crowded_table(server, 8, 5), 3)
    x, y = ([board.seat((3 + step) % 8).bounding_box()[axis] for step in range(8)] for axis in "xy")
    assert y[0] > y[1] > y[2] > y[3] == y[4] == y[5] < y[6] < y[7] < y[0]
    assert x[1] == x[2] < x[3] < x[4] < x[5] < x[6] == x[7]


def test_a_long_event_is_told_in_full_beside_the_hint_button(visitors, server):
    names, settings = ("Mina", "Grandmother"), {"hints": "on"}
    table = deal(server, "2H 9S 4C", "2S KD 3D", top="5S", turn=1, names=names, settings=settings)
    table.act(1, "2S")
    page = sit(visitors, table, lang="ko").page
    expect(page.locator(".hint-button")).to_be_visible()
    expect(page.locator(".prompt-latest")).to_contain_text("모두 2장이에요")
    assert page.locator(".prompt-latest").evaluate(_WHOLLY_SHOWN, 0)


def test_a_seat_shows_its_clock_and_its_talk(visitors, server):
    table = deal(server, "9H 9S 4C", "KS KD 3D", settings={"clock": 300})
    board = sit(visitors, table)
    expect(board.seat(0).locator(".seat-clock")).to_be_visible()
    expect(board.seat(1).locator(".seat-clock")).to_be_hidden()
    assert board.seat(0).locator(".seat-clock").evaluate(_WHOLLY_SHOWN, 2)

    table.command(1, "say", text="가나다라 " * 40)
    speech = board.passed("table-speech")[0]
    assert 0 <= speech["left"] < speech["right"] <= PHONE[0]
    assert speech["height"] < 80


def test_long_talk_stays_clear_of_the_log_on_a_desktop(visitors, server):
    table = deal(server, *PACK[:8], names=LONG_NAMES)
    board = sit(visitors, table, size=DESKTOP)
    table.command(1, "say", text="가나다라 " * 40)
    log = board.page.locator(".log").bounding_box()
    assert board.passed("table-speech")[0]["left"] >= log["x"] + log["width"]
