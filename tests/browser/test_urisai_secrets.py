"""What one seat alone knows: slips, the notebook, and the pages of everyone else."""

import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.urisai_page import NAMES, Board, kinds, position
from tests.browser.visitors import wait_for_version

JOONS_HAND = ["woojin", "spy", "mediate", "trouble"]


def test_the_notebook_keeps_a_spied_hand_and_follows_its_character(server, visitors):
    table = server.table(position=position(), names=NAMES)
    board = Board(visitors.sit(table, 0))
    board.play("spy 1")
    expect(board.slip).to_contain_text("Joon’s hand")
    assert kinds(board.slip) == JOONS_HAND

    board.page.reload()
    expect(board.seat(1)).to_contain_text("Woojin is here")
    notebook = board.open_notebook()
    assert kinds(notebook.locator(".uri-note-group")) == JOONS_HAND
    expect(notebook.locator("dd")).to_have_text(
        ["In your hand", "With Joon", "With one of Sora and Theo, or in the deck"]
    )

    table.act(1, "trouble 3")
    expect(notebook.locator("dd").nth(1)).to_have_text("With Joon or Theo")
    for seat in (1, 3):
        expect(board.seat(seat)).to_contain_text("Woojin may be here")


def test_the_notebook_lets_go_of_characters_that_were_swapped_away(server, visitors):
    record = json.loads((Path(__file__).parents[1] / "text/notebook-after-mediate.json").read_bytes())
    table = server.table("urisai", names=NAMES, players=4, rules=record["rules"], seed=record["seed"])
    for seat, action in record["moves"]:
        table.act(seat, action)
    notebook = Board(visitors.sit(table, 1)).open_notebook()
    places = notebook.locator("dd").all_inner_texts()
    assert [place == "In your hand" for place in places] == [True, False, False]


def test_without_the_notebook_a_secret_is_seen_once(server, visitors):
    table = server.table(position=position(), names=NAMES, settings={"notebook": False})
    board = Board(visitors.sit(table, 0))
    everything = board.page.locator(".play-board")
    expect(board.notebook_button).to_be_hidden()
    board.play("spy 1")
    expect(board.slip).to_be_visible()
    table.act(1, "spy 2")
    expect(board.prompt).to_have_text("Sora’s turn")
    assert kinds(board.slip) == JOONS_HAND

    board.slip.get_by_role("button", name="Done looking").click()
    assert "woojin" not in kinds(everything)
    expect(board.log).not_to_contain_text("Mediate")

    board.page.reload()
    expect(board.log).to_contain_text("Mina spied on Joon’s hand.")
    assert not {"woojin", "mediate"} & set(kinds(everything))
    expect(everything).not_to_contain_text("Mediate")


def test_a_screen_reader_is_told_a_secret_when_it_happens(server, visitors):
    table = server.table(position=position(), names=NAMES)
    board = Board(visitors.sit(table, 0))
    board.page.evaluate("""() => {
        window.heard = [];
        const hear = (node) => heard.push(node.textContent);
        new MutationObserver((changes) => changes.forEach((change) => change.addedNodes.forEach(hear)))
            .observe(document.querySelector(".uri-whispers[aria-live]"), {childList: true});
    }""")
    board.play("spy 1")
    expect(board.slip).to_be_visible()
    assert board.page.evaluate("heard") == [
        "Joon’s hand. Woojin, Spy, Mediate and Trouble",
        "Taken from the deck: Trouble",
    ]


def test_a_shared_device_is_not_passed_on_until_the_spied_hand_is_closed(server, visitors):
    table = server.table(position=position(), names=NAMES)
    board = Board(visitors.sit(table, 0, 1, prepare=lambda page: page.clock.install()))
    cover = board.page.locator(".cover-words")
    board.page.get_by_role("button", name="Show my hand").click()
    board.play("spy 3")
    expect(board.slip).to_contain_text("Theo’s hand")
    for _ in range(5):
        board.page.clock.run_for(1_000)
    expect(cover).to_be_hidden()
    board.slip.get_by_role("button").click()
    expect(cover).to_contain_text("Joon")
    assert set(kinds(board.page.locator("body"))) <= {"spy"}


def test_another_seats_page_is_the_same_whichever_cards_changed_hands(server, visitors):
    def page_after(given, returned):
        table = server.table(position=position(), names=NAMES)
        page = visitors.sit(table, 2)
        table.act(0, f"gift 3 {given}")
        table.act(3, f"give {returned}")
        wait_for_version(page, table.act(1, "spy 0")["version"])
        expect(page.locator(".uri-stock-count")).to_have_text("5")
        expect(page.locator(".table-stamp")).to_have_count(0)
        notebook = Board(page).open_notebook()
        return page.locator(".play-board").inner_html(), notebook.inner_html()

    assert page_after("gayoung", "guyoung") == page_after("contact", "interview")
