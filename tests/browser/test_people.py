"""A person is not a seat: what was done in a seat stays with whoever held it then."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser import urisai_page
from tests.browser.replay_page import Replay, record_of, upload
from tests.browser.scenes import (
    LAST_CARD,
    MIDGAME,
    PAIR,
    button,
    expect_hand,
    from_menu,
    give_name,
    join,
    play,
    position,
)
from tests.browser.server import wait_until
from tests.browser.visitors import DESKTOP, wait_for_table, wait_for_version
from tests.browser.wire import Wire

THREE = ("Mina", "Joon", "Sora")


def take_over(table, name, seat, host=0):
    table.add_watcher(name)
    table.command(name, "ask_seat", seat=seat)
    return table.command(host, "answer_seat", member=table.tickets[name]["member"], accept=True)


def my_games(page):
    page.goto("/")
    return page.locator(".home-rows li")


def test_a_winner_who_leaves_has_still_won_and_whoever_takes_the_seat_has_not(visitors, server):
    table = server.table(names=PAIR, position=LAST_CARD)
    table.act(0, "9H")
    joon = visitors.sit(table, 1)
    wait_for_version(joon, table.command(0, "leave")["version"])
    expect(joon.locator(".result-head h2")).to_have_text("Mina won!")
    expect(joon.locator(".result-score li").first).to_have_text(re.compile("Mina.*1 win"))

    take_over(table, "Sora", 0, host=1)
    sora = visitors.sit(table, "Sora")
    expect(sora.locator(".result-head h2")).to_have_text("Mina won!")
    expect(my_games(sora).locator(".badge")).to_have_text(["Finished"])


def test_the_log_and_old_phrases_keep_the_names_of_their_moment(visitors, server):
    table = server.table(names=THREE, position={**position("9H 4C 6S", "5S 8C 10C", "9S 7C"), "turn": 1})
    table.act(1, "5S")
    table.command(0, "say", hint={"kind": "sorry", "seat": 1})
    table.command(1, "say", text="bye")
    table.command(1, "leave")
    take_over(table, "Theo", 1)
    table.act(2, "9S")
    table.act(0, "6S")
    table.act("Theo", "draw")
    page = visitors.sit(table, size=DESKTOP)
    movers = [re.compile(f"^{name}") for name in ("Joon", "Sora", "Mina", "Theo")]
    expect(page.locator(".log-lines li:not(:first-child)")).to_have_text(movers)
    expect(page.locator(".talk-text")).to_have_text(["Sorry, Joon!", "bye"])
    expect(page.locator(".talk-name")).to_have_text(["Mina", "Joon"])


def test_a_rounds_result_names_those_who_played_it(visitors, server):
    table = server.table(names=urisai_page.NAMES, position=urisai_page.position(stock=["gift"]))
    table.act(0, "spy 3")
    table.command(2, "leave")
    page = visitors.sit(table)
    expect(page.locator('.uri-result-row[data-seat="2"] .uri-result-name')).to_have_text("Sora")


def test_a_replay_and_its_review_give_each_move_to_its_own_player(visitors, server):
    table = server.table(names=PAIR, position={**position("4S 6S", "5S 9C"), "turn": 1})
    table.act(1, "5S")
    table.command(1, "leave")
    take_over(table, "Sora", 1)
    table.act(0, "6S")
    table.act("Sora", "draw")
    table.act(0, "4S")
    page = visitors.open(f"/g/{table.state()['game_id']}?move=3", size=DESKTOP)
    Replay(page).reviewed()
    expect(page.locator(".log-lines li").nth(1)).to_have_text(re.compile("^Joon"))
    expect(page.locator(".log-lines li").nth(3)).to_have_text(re.compile("^Sora"))
    expect(page.locator(".report-name")).to_have_text(["Mina", "Joon", "Sora"])
    button(page, "Every move").click()
    assert page.locator(".report-mover").all_inner_texts() == ["Joon", "Mina", "Sora", "Mina"]


def test_a_summary_lists_whoever_moved_and_the_legend_whoever_has_the_seat(visitors, server):
    record = record_of(position("4C 6S", "5S 9C"), ["draw", "5S", "6S"], PAIR)
    record["meta"]["takeovers"] = [{"move": 1, "seat": 0, "by": "person", "name": "Sora"}]
    page = visitors.open(upload(server, record), size=DESKTOP)
    replay = Replay(page).reviewed()
    expect(page.locator(".report-name")).to_have_text(["Mina", "Sora", "Joon"])
    for key, name in (("Home", "Mina"), ("End", "Sora")):
        replay.slider.press(key)
        expect(replay.legend.locator("span")).to_have_text([name, "Joon"])


def test_a_reviews_sentences_name_whoever_held_the_other_seat_at_that_move(visitors, server):
    record = record_of(urisai_page.position(), ["spy 3", "spy 3"], urisai_page.NAMES)
    record["meta"]["takeovers"] = [{"move": 1, "seat": 3, "by": "person", "name": "Dami"}]
    page = visitors.open(upload(server, record), size=DESKTOP)
    Replay(page).reviewed()
    button(page, "Every move").click()
    expect(page.locator(".report-row .report-words")).to_have_text([re.compile("Theo"), re.compile("Dami")])


def test_a_browser_that_has_watched_plays_the_seat_that_is_moved_into_it(visitors, server):
    table = server.table(names=PAIR, position=MIDGAME)
    page = visitors.watch(table)
    key = table.command(0, "transfer")["key"]
    page.goto("/")
    page.goto(f"/t/{table.code}#move={key}")
    expect_hand(page, "9H 4C 6S")
    page.reload()
    play(page, "9H")
    wait_until(lambda: table.state()["view"]["turn"] == 1, page)


def test_a_request_goes_when_the_player_returns_and_one_who_lost_the_seat_is_told(visitors, own_server):
    table = own_server(grace=400).table(names=THREE, position=position("9H 4C", "9S 8C", "7D 7C"))
    host = visitors.sit(table)
    wait_until(lambda: all(seat["stand_in"] for seat in table.state()["seats"][1:]))
    table.add_watcher("Theo")
    table.command("Theo", "ask_seat", seat=1)
    expect(host.get_by_text("Theo would like")).to_be_visible()
    visitors.sit(table, 1)
    expect(host.get_by_text("Theo would like")).to_be_hidden()

    take_over(table, "Dami", 2)
    sora = visitors.sit(table, 2)
    notice = sora.locator(".frame-notice")
    expect(notice).to_contain_text("While you were away, the host gave your seat to Dami.")
    button(notice, "Close").tap()
    sora.reload()
    wait_for_table(sora)
    assert notice.count() == 0


@pytest.mark.parametrize(("leaves", "outcome"), [(False, "Won"), (True, "You left")])
def test_my_games_learns_how_a_game_ended(visitors, server, leaves, outcome):
    table = server.table(names=PAIR, position=position("9H 4C", "5S"), settings={"hints": "off"})
    page = visitors.sit(table, 1)
    expect(my_games(page)).to_contain_text("Unfinished")
    if leaves:
        page.get_by_role("link", name="carry on").tap()
        button(from_menu(page, "Leave the table"), "Leave the table").tap()
        expect(page.get_by_role("heading", name="Fancy a game?")).to_be_visible()
    table.act(0, "draw")
    if not leaves:
        table.act(1, "5S")
    wait_until(lambda: table.state(0)["status"] == "over")
    row = my_games(page)
    expect(row.locator(".badge")).to_have_text(outcome)
    row.get_by_role("link").tap()
    Replay(page)


def test_what_the_release_stored_in_a_browser_still_opens(visitors, server):
    won, running = (server.table(names=PAIR, position=LAST_CARD) for _ in range(2))
    stored = Path(__file__).with_name("stored-by-0.1.0.json").read_text(encoding="utf-8")
    for name, table in (("WON", won), ("RUNNING", running)):
        stored = stored.replace(f"{name}-CODE", table.code).replace(f"{name}-GAME", table.state()["game_id"])
        for seat, ticket in table.tickets.items():
            stored = stored.replace(f"{name}-TOKEN-{seat}", ticket["token"])
    won.act(0, "9H")
    page = visitors.open("/rules/onecard")
    fill = "(all) => Object.entries(all).forEach(([key, it]) => (localStorage[key] = JSON.stringify(it)))"
    page.evaluate(fill, json.loads(stored))
    expect(my_games(page).locator(".badge")).to_have_text(["Unfinished: carry on", "Won", "Lost"])
    page.get_by_role("link", name="carry on").tap()
    button(page, "Show my hand").tap()
    expect_hand(page, "9H")


def test_a_seat_and_my_games_outlast_safaris_erasing_of_storage(visitors, server):
    table = server.table("onecard", players=2, start=False)
    page = join(visitors, table, "Joon")
    server.prepare(MIDGAME)
    with page.expect_response("**/api/keepsake/keep", timeout=10_000) as saved:
        table.command(0, "start")
    saved.value.finished()
    page.goto("/rules/onecard")
    page.evaluate("localStorage.clear()")
    my_games(page).get_by_role("link").tap()
    expect_hand(page, "9S 8C 10C")


def test_the_spare_copy_gives_back_no_seat_that_has_gone_and_shows_no_hand_unasked(visitors, server):
    table = server.table(names=THREE, position=position("9H 4C", "9S 8C", "7D 7C"))
    page = visitors.sit(table, 0, 1)
    wait_until(page.context.cookies, page)
    spare = page.context.cookies()
    page.close()

    def move_away(seat):
        key = table.command(seat, "transfer")["key"]
        server.request("POST", f"/api/tables/{table.code}/claim", {"key": key})

    def with_only_the_cookie():
        page = visitors.device()
        page.context.add_cookies(spare)
        page.goto(f"/t/{table.code}")
        return page

    move_away(0)
    page = with_only_the_cookie()
    expect(page.get_by_role("heading", name="Joon is next")).to_be_visible()
    expect_hand(page, "")
    button(page, "Show my hand").tap()
    expect_hand(page, "9S 8C")
    page.close()

    move_away(1)
    page = with_only_the_cookie()
    expect(page.get_by_role("textbox", name="Name", exact=True)).to_be_visible()
    expect_hand(page, "")


def test_an_eight_seat_result_shows_every_row_on_the_smallest_phone(visitors, server):
    hands = ["9H", "9S", "4C 4S", "6S 6C", "7S 7C", "8S 10S", "10C 10D 8C", "3C 3S 3H KC KS KD QC QS QD JC"]
    eight = {**position(*hands), "turn": 7, "rules": {"call": "auto", "bankrupt_at": 11}}
    table = server.table(names=[f"김민{last}" for last in "수지준서아호희재"], position=eight)
    table.act(7, "draw")
    table.act(0, "9H")
    page = visitors.sit(table, 7, lang="ko")
    button(page, "한판 더!").tap()
    expect(page.locator(".result-actions .note")).to_be_visible()
    rows = page.locator(".result-score li")
    for row in rows.all():
        expect(row).to_be_in_viewport(ratio=1, timeout=5_000)
    expect(rows.nth(6)).to_have_text(re.compile("김민희.*3장"))
    expect(rows.nth(7)).to_have_text(re.compile("김민재.*파산"))


def test_brothers_and_sisters_have_different_avatars(visitors, server):
    names = {
        "김민수": "민수",
        "김민지": "민지",
        "민준": "민준",
        "할머니": "할",
        "17번 유하린": "하린",
        "배현우B": "현우",
    }
    table = server.table("onecard", names=tuple(names), players=len(names), start=False)
    expect(visitors.sit(table).locator(".person .avatar")).to_have_text(list(names.values()))


def test_a_guest_who_finds_the_seats_full_gets_a_new_one(visitors, server):
    table = server.table("onecard", names=PAIR, players=2, start=False)
    page = visitors.open(f"/t/{table.code}")
    give_name(page, "Sora")
    wait_for_table(page)
    assert [seat["name"] for seat in table.state()["seats"]] == list(THREE)


def test_chat_typed_while_offline_shows_at_once_as_waiting(visitors, server):
    table = server.table(names=PAIR, position=MIDGAME)
    with Wire(server) as wire:
        page = visitors.sit(table, size=DESKTOP, server=wire)
        wire.cut()
        expect(page.locator(".frame")).to_have_attribute("data-connected", "false")
        page.get_by_label("Message", exact=True).fill("back soon")
        page.keyboard.press("Enter")
        expect(page.locator(".talk-line")).to_have_text([re.compile("waiting to be sent.*back soon")])
        wire.mend()
        expect(page.locator(".talk-name")).to_have_text(["Mina"])
        expect(page.locator(".talk-text")).to_have_text(["back soon"])
        page.close()


def test_a_record_downloads_by_plain_http(visitors, server):
    table = server.table(names=PAIR, position=LAST_CARD)
    table.act(0, "9H")
    page = visitors.sit(table)
    with page.expect_download() as download:
        button(page, "Record").tap()
    assert download.value.url.startswith("http://")
    assert re.fullmatch(r"hanpan-onecard-.{6}\.json", download.value.suggested_filename)
    assert json.loads(Path(download.value.path()).read_bytes())["moves"] == [[0, "9H"]]
