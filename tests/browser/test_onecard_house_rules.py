"""Each house rule that changes the One Card page."""

import re

from playwright.sync_api import expect

from tests.browser.onecard_page import deal, sit

SEVENS = {"seven_changes_suit": True}
SAME_RANK = {"same_rank": True}
OTHER = "KS KD 3D"


def test_a_cancelled_suit_choice_leaves_the_turn_whole(visitors, server):
    board = sit(visitors, deal(server, "7H 9H 4C", OTHER, rules=SEVENS))
    cancels = [
        board.option("cancel").click,
        lambda: board.page.keyboard.press("Escape"),
        lambda: board.tap("7H"),
    ]
    for cancel in cancels:
        board.tap("7H")
        expect(board.tray).to_be_visible()
        cancel()
        expect(board.tray).to_be_hidden()
        assert board.hand("playable") == ["7H", "9H"]

    board.tap("7H")
    board.option("C").click()
    assert board.after_moves(1)["suit"] == "C"
    assert board.sent() == ["7H/C"]


def test_a_choice_is_withdrawn_when_the_turn_is_taken_elsewhere(visitors, server):
    table = deal(server, "7H 9H 4C", OTHER, rules=SEVENS)
    board = sit(visitors, table)
    board.tap("7H")
    table.command(1, "say", text="hurry up")
    board.catch_up()
    expect(board.tray).to_be_visible()

    table.act(0, "draw")
    expect(board.tray).to_be_hidden()
    assert board.sent() == []


def test_a_named_suit_outlasts_a_draw_and_a_reload(visitors, server):
    table = deal(server, "9H 4C 8C", OTHER, top="7H", suit="C", turn=1, rules=SEVENS)
    board = sit(visitors, table)
    table.act(1, "draw")
    board.expect_turn(0)
    expect(board.named_suit).to_have_accessible_name("Chosen suit: clubs")

    board.page.reload()
    expect(board.named_suit).to_have_accessible_name("Chosen suit: clubs")
    board.tap("9H")
    assert board.explanation() == "The 7 changed the suit to clubs."
    board.tap("4C")
    expect(board.named_suit).to_be_hidden()


def test_a_winning_seven_asks_for_no_suit(visitors, server):
    board = sit(visitors, deal(server, "7H", OTHER, rules=SEVENS))
    board.tap("7H")
    assert board.after_moves(1)["winners"] == [0]


def test_same_rank_lays_the_chosen_cards_and_passes_in_one_move(visitors, server):
    table = deal(server, "8H 8S 8C 8D 9S 4C 6C", OTHER, rules=SAME_RANK)
    board = sit(visitors, table)
    board.tap("8H", "8D", "8C", "8S", "8D", "9S")
    assert board.explanation() == "Only cards of the same rank go together."
    expect(board.option("lay")).to_have_text("Play 3 cards")
    board.option("lay").click()
    board.expect_turn(1)

    table.act(1, ["KS", "KD", "pass"])
    table.act(1, "draw")
    board.after_moves(8)
    assert board.hand("playable") == ["8D"]
    board.tap("8D")
    board.expect_turn(1)
    assert board.sent() == [["8H", "8C", "8S", "pass"], ["8D", "pass"]]


def test_several_sevens_ask_for_one_suit_and_carry_the_call(visitors, server):
    board = sit(visitors, deal(server, "7H 7S 7D 4C", OTHER, rules=SEVENS | SAME_RANK))
    board.tap("7H")
    board.option("all").click()
    board.call.click()
    board.option("C").click()

    view = board.after_moves(4)
    assert (view["suit"], view["exposed"], view["turn"]) == ("C", None, 1)
    assert board.sent() == [["7H/C", "7S/C", "call", "7D/C", "pass"]]


def test_a_call_made_before_any_card_is_chosen_covers_playing_them_all(visitors, server):
    board = sit(visitors, deal(server, "8H 8S 8D 4C", OTHER, rules={"preset": "party"}))
    board.call.click()
    expect(board.call).to_have_attribute("data-called", "")
    board.tap("8H")
    board.option("all").click()

    view = board.after_moves(4)
    assert (view["hand_sizes"], view["exposed"], view["turn"]) == ([1, 3], None, 1)
    assert board.sent() == [["8H", "8S", "call", "8D", "pass"]]


def test_a_call_made_before_any_card_is_chosen_outlasts_the_naming_of_a_suit(visitors, server):
    board = sit(visitors, deal(server, "7H 7S 4C", OTHER, rules=SEVENS | SAME_RANK))
    board.call.click()
    board.tap("7H")
    board.option("all").click()
    board.option("C").click()

    view = board.after_moves(3)
    assert (view["hand_sizes"], view["exposed"], view["turn"]) == ([1, 3], None, 1)


def test_an_early_call_is_dropped_if_more_than_one_card_is_kept(visitors, server):
    table = deal(server, "8H 8S 8D 4C", OTHER, stock="QC", rules=SAME_RANK)
    board = sit(visitors, table)
    board.call.click()
    board.tap("8H")
    board.option("lay").click()
    board.expect_turn(1)
    table.act(1, "draw")
    board.after_moves(3)
    expect(board.call).not_to_have_attribute("data-called", "")
    assert board.sent() == [["8H", "pass"]]


def test_a_call_is_refused_when_no_play_would_leave_one_card(visitors, server):
    board = sit(visitors, deal(server, "8H 8S 9D 4C", OTHER, rules=SAME_RANK))
    board.call.click()
    assert board.explanation()
    expect(board.call).not_to_have_attribute("data-called", "")


def test_playing_all_is_not_offered_where_it_would_finish_on_a_forbidden_attack(visitors, server):
    board = sit(visitors, deal(server, "2H 2S 2D", OTHER, rules=SAME_RANK | {"finish_on_attack": False}))
    board.tap("2H")
    expect(board.option("lay")).to_be_visible()
    expect(board.option("all")).to_have_count(0)
    board.tap("2D", "2S")
    assert board.explanation() == "At this table your last card can’t be an attack."

    board.option("lay").click()
    board.expect_turn(1)
    assert board.sent() == [["2H", "2D", "pass"]]


def test_a_turn_left_half_laid_can_be_ended(visitors, server):
    table = deal(server, "8H 8S 9S 4C", OTHER, rules=SAME_RANK)
    table.act(0, "8H")
    board = sit(visitors, table)
    assert board.hand("playable") == ["8S"]
    board.end_turn.click()
    board.expect_turn(1)


def test_a_drawn_card_is_played_or_kept(visitors, server):
    table = deal(server, "9H 9S 4C", OTHER, stock="6S 6D 8H", rules={"play_drawn": True})
    board = sit(visitors, table)
    expect(board.end_turn).to_be_hidden()
    board.stock.click()
    expect(board.prompt).to_have_text("You can’t play the card you drew")
    board.tap("9H")
    assert board.explanation() == "Only the card you just drew can be played now."
    # Passing by itself would tell the others, by its speed, that the card did not fit.
    assert board.sent() == ["draw"]
    board.end_turn.click()
    board.expect_turn(1)

    table.act(1, ["draw", "pass"])
    board.expect_turn(0)
    board.stock.click()
    expect(board.prompt).to_have_text("You may play the card you drew")
    board.tap("8H")
    assert board.after_moves(6)["discard"][-1] == "8H"


def test_cards_say_what_they_do_at_this_table(visitors, server):
    rules = {"preset": "party", "same_rank": False}
    table = deal(server, "AS 2H 3H KC RJ", OTHER, top="AH", attack=3, rules=rules)
    board = sit(visitors, table)
    assert board.page.locator(".oc-effect.attack").all_text_contents() == ["+5", "+2", "+10"]
    expect(board.card("KC")).to_have_accessible_name("king of clubs, gives another turn, not playable")
    assert board.hand("playable") == ["AS", "3H", "RJ"]

    board.tap("2H")
    assert board.explanation().startswith("Too weak")
    board.tap("3H")
    expect(board.attack).to_be_hidden()
    expect(board.log).to_contain_text("Mina stopped an attack of 3 with the 3 of hearts.")


def test_those_who_are_out_or_bankrupt_are_marked_and_get_no_turn(visitors, server):
    hands = ["RJ", "4S 4H 4D 4C 6S 6H 6D", "KS KD 3D", "9S 9D 9C"]
    table = deal(server, *hands, rules={"play_on": True, "bankrupt_at": 11})
    board = sit(visitors, table)
    expect(board.seat(1).locator(".oc-ribbon")).to_have_text("4 from bust")
    board.tap("RJ")
    expect(board.seat(0).locator(".oc-ribbon")).to_have_text("1st")

    table.act(1, "draw")
    expect(board.seat(1).locator(".oc-ribbon")).to_have_text("Bankrupt")
    table.act(2, "draw")
    table.act(3, "draw")
    board.after_moves(4)
    board.expect_turn(2)
    expect(board.catch).to_be_disabled()


def test_an_automatic_call_has_no_buttons(visitors, server):
    board = sit(visitors, deal(server, "9H 4C", OTHER, rules={"call": "auto"}))
    expect(board.call).to_be_hidden()
    expect(board.catch).to_be_hidden()
    board.tap("9H")
    expect(board.seat(0).locator(".oc-ribbon")).to_have_text("Last card")


def test_what_may_follow_a_joker_is_said_in_the_prompt_and_the_refusal(visitors, server):
    board = sit(visitors, deal(server, "8H 4C 9D", OTHER, top="8C BJ", rules={"after_joker": "beneath"}))
    expect(board.prompt).to_have_text("Your turn! Play clubs or any 8")
    pile = board.page.locator(".oc-discard")
    expect(pile).to_have_accessible_name(re.compile("Beneath it: 8 of clubs$"))
    beneath, joker = (pile.locator(f'> [data-card="{card}"]').bounding_box() for card in ("8C", "BJ"))
    assert joker["x"] - beneath["x"] > beneath["width"] / 8
    board.tap("9D")
    assert board.explanation() == "That doesn’t match. Play clubs or any 8."

    board = sit(visitors, deal(server, "8H 4C 9D", OTHER, top="8C BJ", rules={"after_joker": "colour"}))
    expect(board.prompt).to_have_text("Your turn! Match the joker’s colour")
    assert board.hand("playable") == ["4C"]
    board.tap("9D")
    assert board.explanation().startswith("Play spades or clubs on the black joker")
