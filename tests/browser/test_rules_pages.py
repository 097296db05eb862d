"""Each game's rules page, on its own and over a table."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_accessible, assert_fits
from tests.browser.urisai_page import kinds
from tests.browser.visitors import DESKTOP


def rules_at(server, visitors, game, rules):
    page = visitors.sit(server.table(game, names=("Mina", "Joon", "Sora"), players=3, rules=rules))
    page.get_by_role("button", name="Rules", exact=True).click()
    return page.get_by_role("dialog").locator(".rules")


@pytest.mark.parametrize(("game", "rulings"), [("onecard", 11), ("urisai", 8)])
def test_a_rules_page_fits_and_gives_each_ruling_a_reason(visitors, game, rulings):
    page = visitors.open(f"/rules/{game}", lang="ko")
    expect(page.locator(".rules-rulings dt + dd")).to_have_count(rulings)
    assert_fits(page)
    assert_accessible(page)


def test_the_urisai_page_shows_all_ten_cards_and_says_that_it_is_unofficial(visitors):
    page = visitors.open("/rules/urisai", theme="dark", size=DESKTOP)
    rules = page.locator(".rules")
    expect(rules).to_contain_text("This is an unofficial version.")
    assert len(set(kinds(rules))) == 10
    assert_accessible(page)


def test_choosing_a_preset_rewrites_the_page(visitors):
    page = visitors.open("/rules/onecard", theme="dark")
    special_cards = page.locator(".rules-glossary h3")
    expect(special_cards).to_have_text(["J: skip one", "Q: reverse", "K: skip two"])
    page.locator(".rules .segmented button").last.click()
    expect(special_cards).to_have_text(
        ["J: skip one", "Q: reverse", "K: go again", "7: name a suit", "3: defend"]
    )
    expect(page.locator("figure", has=page.get_by_role("img", name="Red joker")).last).to_have_text("+10")
    assert_fits(page)
    assert_accessible(page)


def test_one_cards_text_follows_the_tables_house_rules(server, visitors):
    house = {
        "hand_size": 9,
        "two": 4,
        "counter": "none",
        "call": "auto",
        "bankrupt_at": 17,
        "finish_on_attack": False,
    }
    rules = rules_at(server, visitors, "onecard", house)
    for line in ("starts with 9 cards", "There are no counters", "Nobody needs to call", "17 cards or more"):
        expect(rules).to_contain_text(line)
    expect(rules).to_contain_text("You can’t finish on an attack")
    expect(rules).not_to_contain_text("you may counter")
    expect(rules.locator("figcaption", has_text="+")).to_have_text(["+4", "+3", "+5", "+5"])
    changed = rules.locator("tr.changed").evaluate_all("rows => rows.map((row) => row.dataset.option)")
    assert set(changed) == set(house) - {"hand_size"}


def test_urisais_text_follows_the_tables_options(server, visitors):
    rules = rules_at(server, visitors, "urisai", {"tokens_to_win": 4, "distinct_hands": False})
    expect(rules).to_contain_text("First to 4 tokens wins the game!")
    expect(rules).to_contain_text("may include two of a kind")
