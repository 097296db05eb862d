"""One tap does one thing."""

from playwright.sync_api import expect

from tests.browser import urisai_page
from tests.browser.onecard_page import deal, sit
from tests.browser.replay_page import Replay, record_of, upload, whole_game
from tests.browser.scenes import button, position
from tests.browser.server import wait_until
from tests.browser.taps import CORNER, double_tap


def test_a_double_tap_on_a_jack_between_two_plays_one_card_and_two_taps_play_two(visitors, server):
    board = sit(visitors, deal(server, "9H 10H JH QH KH", "KS KD 3D"))
    double_tap(board.card("JH"), between=lambda: board.after_moves(1))
    assert board.sent() == ["JH"]

    table = deal(server, "9H 10H JH QH KH", "KS KD 3D")
    board = sit(visitors, table)
    double_tap(board.card("JH"), between=lambda: board.after_moves(1), gap_ms=500)
    assert len(board.sent()) == 2


def test_a_double_tap_on_play_all_with_sevens_names_no_suit(visitors, server):
    rules = {"same_rank": True, "seven_changes_suit": True}
    board = sit(visitors, deal(server, "7H 7S 4C 9D", "KS KD 3D", rules=rules))
    board.tap("7H")
    double_tap(board.option("all"), between=board.option("C").wait_for)
    assert board.sent() == []
    board.option("C").tap()
    assert board.sent() == [["7H/C", "7S/C", "pass"]]


def test_a_double_tap_leaves_a_card_chosen_in_either_game(visitors, server):
    board = sit(visitors, deal(server, "8H 8S 4C 9D", "KS KD 3D", rules={"same_rank": True}))
    double_tap(board.card("8H"), between=board.tray.wait_for)
    expect(board.option("lay")).to_be_visible()

    page = visitors.sit(server.table(names=urisai_page.NAMES, position=urisai_page.position()))
    spy = page.locator('.hand-card[data-card^="spy#"]')
    double_tap(spy, between=page.locator(".seat-pick").first.wait_for)
    expect(spy).to_have_attribute("aria-pressed", "true")


def test_a_double_tap_on_the_call_is_not_scolded(visitors, server):
    board = sit(visitors, deal(server, "9H 4C", "KS KD 3D"))
    board.tap("9H")
    board.after_moves(1)
    double_tap(board.call, between=lambda: expect(board.log).to_contain_text("Mina called"))
    assert board.page.evaluate("passed['prompt-explanation']") is None
    assert board.sent() == ["9H", "call"]


def test_a_double_tap_takes_one_step_of_a_lesson(visitors):
    page = visitors.open("/learn/urisai")
    second_step = page.locator(".lesson[data-step=goal]")
    double_tap(page.locator(".lesson-tutor .button"), between=second_step.wait_for)
    expect(second_step).to_be_visible()


def test_a_double_tap_leaves_open_the_dialog_that_it_opened(visitors):
    page = visitors.open()
    double_tap(button(page, "Play friends").first, between=page.get_by_role("dialog").wait_for)
    expect(page.get_by_role("dialog")).to_be_visible()


def test_quick_taps_step_a_number_and_a_replay(visitors, server):
    table = server.table("onecard", players=4, start=False)
    page = visitors.sit(table)
    seats = page.locator(".lobby-seats .stepper")
    double_tap(seats.get_by_role("button").last, between=lambda: expect(seats).to_contain_text("5"))
    expect(seats).to_contain_text("6")

    page.route("**/api/**/review*", lambda route: None)
    page.goto(upload(server, whole_game("onecard")))
    replay = Replay(page)
    double_tap(button(page, "Next move"), between=lambda: replay.expect_move(1))
    replay.expect_move(2)


def test_the_words_beside_a_switch_toggle_it_once(visitors):
    page = visitors.open()
    page.locator(".app-header .icon-button").tap()
    switch = page.get_by_role("switch").first
    double_tap(page.locator(".setting", has=switch).first.locator(".setting-words"))
    expect(switch).to_have_attribute("aria-checked", "false")
    switch.tap()
    expect(switch).to_have_attribute("aria-checked", "true")


def test_a_double_tap_on_a_seat_leaves_open_the_phrases_that_it_opened(visitors, server):
    table = server.table(position=urisai_page.position(), names=urisai_page.NAMES)
    board = urisai_page.Board(visitors.sit(table))
    opener = board.page.locator('.uri-opener[data-place="0"]')
    double_tap(opener, between=lambda: expect(board.composer).to_be_visible())
    assert board.composer.is_visible()


def test_a_double_tap_on_a_move_of_the_summary_does_not_reach_the_graph_under_it(visitors, server):
    record = record_of(position("9H 4C", "9S 8C"), ["draw"] * 8, ["Mina", "Joon"])
    replay = Replay(visitors.open(upload(server, record) + "?move=8")).reviewed()
    page, graph = replay.page, replay.slider.bounding_box()
    button(page, "Summary").tap()
    button(page, "Every move").tap()
    rows = page.locator("dialog .report-row").all()
    move = max(
        n
        for n, row in enumerate(rows)
        if 0 < row.bounding_box()["y"] + CORNER[1] - graph["y"] < graph["height"]
    )
    double_tap(rows[move], between=lambda: expect(page.locator("dialog")).to_have_count(0))
    assert replay.slider.get_attribute("aria-valuenow") == str(move)


def test_a_sheet_that_is_asked_for_again_while_it_loads_opens_once(visitors):
    page, held = visitors.open(), []
    page.route("**/start/sheet.js*", lambda route: held.append(route))
    for _ in range(2):
        page.locator(".home-solo [aria-label]").first.tap()
    wait_until(lambda: held, page)[0].continue_()
    button(page.locator("dialog[open]").last, "Close").tap()
    expect(page.locator("dialog")).to_have_count(0)
