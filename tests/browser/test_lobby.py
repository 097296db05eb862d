"""Setting a table up."""

import re

from playwright.sync_api import expect

from hanpan.games import GAMES
from tests.browser.scenes import PAIR, button, code_of, from_menu, give_name, join, position
from tests.browser.server import wait_until


def make_table(page, title="One Card"):
    page.goto("/")
    button(page.get_by_role("region", name=title), "Play friends").tap()
    give_name(page, "Mina")
    return code_of(page)


def row(page, name):
    return page.get_by_role("listitem").filter(has=page.get_by_text(name, exact=True))


def kinds(table):
    return [seat["kind"] for seat in table.state()["seats"]]


def test_the_invitation_has_a_code_a_link_that_copies_and_no_qr_code_that_cannot_work(visitors):
    page = visitors.device()
    code = make_table(page)
    expect(page.locator(".lobby-code")).to_have_text(code)
    link = page.get_by_label("Invitation link").input_value()
    assert link.endswith(f"/t/{code}")
    expect(page.get_by_text("This link works on this computer only")).to_be_visible()
    expect(page.get_by_alt_text("Invitation QR code")).to_have_count(0)

    button(page, "Copy").tap()
    expect(page.get_by_role("alert")).to_have_text("Link copied.")
    button(page, "Chat").tap()
    page.get_by_label("Message", exact=True).press("ControlOrMeta+v")
    expect(page.get_by_label("Message", exact=True)).to_have_value(link)


def test_the_link_follows_a_server_that_is_restarted_to_reach_further(visitors, own_server):
    server = own_server()
    table = server.table("onecard", start=False)
    page = visitors.sit(table)
    server.config["public_url"] = "https://cards.example"
    server.restart()
    expect(page.get_by_label("Invitation link")).to_have_value(f"https://cards.example/t/{table.code}")
    expect(page.get_by_text("Anyone with this link can join")).to_be_visible()
    wait_until(lambda: page.get_by_alt_text("Invitation QR code").evaluate("(image) => image.naturalWidth"))


def test_the_host_adds_grades_and_removes_bots_and_starts_without_the_empty_seats(visitors, server):
    table = server.table("onecard", players=4, start=False)
    page = visitors.sit(table)
    for bots in (1, 2):
        button(page, "Add a bot").first.tap()
        expect(page.get_by_role("combobox")).to_have_count(bots)
    first, second = (seat["name"] for seat in table.state()["seats"][1:3])
    row(page, second).get_by_role("combobox").select_option(label="Beginner")
    button(page, f"Remove {first}").tap()
    button(page, "Start with 2").tap()
    expect(page.locator(".play-board")).to_have_attribute("data-seat", "0")
    assert [(seat["name"], seat["grade"]) for seat in table.state()["seats"]] == [
        ("Mina", None),
        ("Choco", "random"),
    ]


def test_every_house_rule_can_be_changed_is_shown_to_all_and_is_remembered(visitors, server):
    host = visitors.device()
    code = make_table(host)

    def state():
        return server.request("GET", f"/api/tables/{code}")

    guest = visitors.open(f"/t/{code}")
    give_name(guest, "Joon")
    plain = state()["rules"]

    button(host, "House rules").tap()
    rows = host.get_by_role("dialog").locator(".setting")
    options = [option["name"] for option in GAMES["onecard"].describe()["options"]]
    common = [option for option in GAMES["onecard"].describe()["options"] if option["common"]]
    expect(rows.filter(visible=True)).to_have_count(len(common))
    for each in rows.filter(visible=True).all():
        each.locator("button").last.press("Enter")
    host.get_by_text("More rules").tap()
    expect(rows.filter(visible=True)).to_have_count(len(options))
    rows.get_by_role("combobox").select_option(label="Joon")
    for each in host.locator("details .setting").filter(has=host.locator("button")).all():
        each.locator("button").last.press("Enter")
    button(host, "Done").tap()
    button(host, "30 s").tap()
    expect(guest.get_by_text("30 s")).to_be_visible()
    chosen = state()["rules"]
    assert [name for name in options if chosen[name] == plain[name]] == []
    expect(guest.locator(".lobby-facts").first.locator("dt")).to_have_count(len(options))
    expect(button(guest, "House rules")).to_have_count(0)

    expect(button(host, "30 s")).to_have_attribute("aria-pressed", "true")
    code = make_table(host)
    assert state()["rules"] == {**chosen, "first_seat": 0}
    assert state()["settings"]["clock"] == 30
    button(host, "Party").tap()
    button(host, "Drop").tap()
    wait_until(lambda: state()["chosen_rules"] == {"preset": "party"})


def test_a_hand_too_large_for_the_pack_is_explained_and_taken_back(visitors, server):
    page = visitors.sit(server.table("onecard", players=8, rules={"hand_size": 6}, start=False))
    button(page, "House rules").tap()
    stepper = page.get_by_role("group", name="Starting hand")
    stepper.get_by_role("button").last.tap()
    expect(page.get_by_role("alert")).to_contain_text("The pack is too small")
    expect(stepper).to_have_text("6 cards")


def test_a_remembered_setup_that_is_damaged_does_not_stop_a_game(visitors):
    page = visitors.open()
    page.evaluate("""() => {
        localStorage["hanpan.setup.onecard"] = '{"rules": {"no_such_rule": 1}}';
        localStorage["hanpan.tables"] = '{"AAAAAA": 7, "B": null}';
        localStorage["hanpan.settings"] = "{";
    }""")
    assert len(make_table(page)) == 6


def test_players_say_who_started_dating_most_recently_and_turn_the_notebook_off(visitors, server):
    table = server.table("onecard", names=PAIR, players=2, start=False)
    host, guest = visitors.sit(table, 0), visitors.sit(table, 1)
    button(host, "Urisai").tap()
    for page, name in ((guest, "Joon"), (host, "Mina")):
        button(page, name).tap()
        expect(host.locator(".lobby-chips").get_by_role("button", name=name, pressed=True)).to_be_visible()
    assert table.state()["rules"]["dating_order"] == [1, 0]
    button(guest, "Draw lots instead").tap()
    host.get_by_role("switch", name="Private notebook").tap()
    wait_until(lambda: table.state()["dating_order"] == [] and not table.state()["settings"]["notebook"])


def test_a_removed_player_is_told_and_a_leaving_host_hands_over(visitors, server):
    table = server.table("onecard", names=PAIR, players=3, start=False)
    host, heir, third = visitors.sit(table, 0), visitors.sit(table, 1), join(visitors, table, "Sora")
    button(host, "Options for Sora").tap()
    button(host, "Remove").tap()
    button(host.get_by_role("dialog", name="Remove Sora?"), "Remove").tap()
    expect(third.get_by_role("heading", name="The host removed you")).to_be_visible()

    expect(heir.get_by_text("Waiting for Mina to start")).to_be_visible()
    button(from_menu(host, "Leave the table"), "Leave the table").tap()
    expect(host.get_by_role("heading", name="Fancy a game?")).to_be_visible()
    expect(host.get_by_role("link", name="Back to")).to_have_count(0)
    expect(button(heir, "Start with bots")).to_be_visible()
    assert kinds(table) == ["empty", "person", "empty"]


def test_a_table_is_made_and_started_by_keyboard_alone(visitors):
    page = visitors.open()

    def press(name):
        target = button(page, name).first
        expect(target).to_be_visible()
        for _ in range(40):
            if target.evaluate("(node) => node === document.activeElement"):
                return page.keyboard.press("Enter")
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab does not reach {name}")

    press("Play friends")
    page.keyboard.type("Mina\n")
    code_of(page)
    press("Add a bot")
    expect(page.locator(":focus")).to_have_accessible_name(re.compile("^Remove "))
    press("House rules")
    page.keyboard.press("Escape")
    expect(button(page, "House rules")).to_be_focused()
    press("Start with bots")
    expect(page.locator(".play:focus-within .hand-card").first).to_be_visible()


def test_choosing_the_other_game_keeps_the_hosts_place_and_changes_a_guests_lesson(visitors, server):
    table = server.table("onecard", names=("Mina", "Joon"), start=False)
    host, guest = visitors.sit(table, 0), visitors.sit(table, 1)
    button(host, "Urisai").click()
    expect(guest.get_by_role("link", name="New here?")).to_have_attribute("href", "/learn/urisai")
    expect(button(host, "Urisai")).to_have_attribute("aria-pressed", "true")
    expect(button(host, "Urisai")).to_be_focused()
    assert host.locator(".lobby-scroll").evaluate("(list) => list.scrollTop") > 0


def test_no_single_tap_drops_house_rules(visitors, server):
    chosen = {"preset": "party", "hand_size": 6}
    table = server.table("onecard", rules=chosen, start=False)
    page = visitors.sit(table)
    presets = page.get_by_role("group", name="Preset")
    question = page.get_by_role("dialog", name="Drop your house rules?")
    button(presets, "Party").tap()
    presets.get_by_role("button", pressed=False).first.tap()
    button(question, "Cancel").tap()
    button(page, "House rules").tap()
    button(page, "Reset to Party").tap()
    button(question, "Cancel").tap()
    button(page, "Done").tap()
    for title in ("Urisai", "One Card"):
        button(page, title).tap()
        expect(button(page, title)).to_have_attribute("aria-pressed", "true")
    assert table.state()["chosen_rules"] == chosen


def test_the_score_outlives_a_change_of_game_and_no_single_tap_drops_a_winner(visitors, server):
    table = server.table(position={**position("9S 8C", "4C 6C", "9H"), "turn": 2})
    wait_until(lambda: table.state()["status"] == "over")
    table.command(0, "reopen")
    page = visitors.sit(table)
    question = page.get_by_role("dialog", name="Drop their score?")
    button(page, f"Remove {table.state()['seats'][2]['name']}").tap()
    button(question, "Cancel").tap()
    page.locator(".lobby-seats .stepper button").first.tap()
    button(question, "Cancel").tap()
    for title in ("Urisai", "One Card"):
        button(page, title).tap()
        expect(button(page, title)).to_have_attribute("aria-pressed", "true")
        expect(page.locator(".person").nth(2)).to_contain_text("1 win")
