"""An event, on the phones of its players and its organiser, and on its big screen."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.big_screen import PROJECTOR, SMALL_TELEVISION, TELEVISION, Traffic, assert_readable, resize
from tests.browser.checks import assert_accessible, assert_apart, assert_fits
from tests.browser.club_page import Club, choose, dialog, heading
from tests.browser.scenes import button, code_of, from_menu, give_name, play, position
from tests.browser.server import Table, wait_until
from tests.browser.visitors import wait_for_table

THREE_MOVES = position("9H 9C", "9S 8C 10C")
MOVES = ((0, "9H"), (1, "9S"), (0, "9C"))
BELL = "When time is up, bots finish"

# A finished table is shown for a few seconds only, which a busy machine could miss.
_NOTE_THE_RESULT = """window.seen = new Set();
    new MutationObserver(() => document.querySelectorAll(".event-onward *, .result *")
        .forEach((node) => seen.add(node.textContent))
    ).observe(document.body, {childList: true, subtree: true})"""


@pytest.fixture
def server(own_server):
    server = own_server(event_second=50, event_tick=50, event_grace=600_000)
    server.prepare(THREE_MOVES)
    return server


def seat_of(page):
    return int(page.locator(".play-board[data-seat]").get_attribute("data-seat"))


def play_out(page):
    """Returns how it should have gone, if it was against a bot."""
    seat = seat_of(page)
    for card in (card for mover, card in MOVES if mover == seat):
        play(page, card)
    return ("1st, +50 pts", "2nd, +0 pts")[seat]


def seat_together(club, *names):
    """The organiser's pause holds the seating back until all have asked."""
    club.post("Ms Han", "event", paused=True)
    for name in names:
        club.post(name, "ready")
    club.post("Ms Han", "event", paused=False)
    wait_until(lambda: club.state(names[0])["event"]["you"]["status"] == "playing")
    tickets = [club.state(name)["you"]["table"] for name in names]
    table = Table(club.server, tickets[0])
    table.tickets = {ticket["seat"]: ticket for ticket in tickets}
    return table


def test_an_event_with_a_latecomer_a_pause_and_a_leaver(server, visitors):
    club = Club(server, "Ms Han", "Mina")
    club.post("Ms Han", "configure", rules={"onecard": THREE_MOVES["rules"]})
    mina, teacher = club.visit(visitors, "Mina"), club.visit(visitors, "Ms Han")
    button(teacher, "Hold an event").click()
    sheet = dialog(teacher, "Hold an event")
    for _ in range(5):
        sheet.get_by_role("button", name="Turn clock: more").click()
    expect(sheet).to_contain_text(BELL)
    assert_fits(teacher)
    button(sheet, "Start now").click()

    first = code_of(mina)
    expect(mina.get_by_role("timer")).to_have_text(re.compile(r"^(20|1\d):\d\d$"))
    mina.evaluate(_NOTE_THE_RESULT)
    button(teacher, "Pause all").click()
    expect(heading(mina, "Paused")).to_be_visible()
    assert mina.locator(".frame-stage").evaluate("(stage) => stage.inert")
    button(teacher, "Resume").click()
    expect(heading(mina, "Paused")).to_be_hidden()
    outcome = play_out(mina)

    # She is seated again by herself, alone with a bot, since nobody else has come yet.
    wait_until(lambda: "/t/" in mina.url and first not in mina.url, mina)
    seen = mina.evaluate("[...seen]")
    assert "Take a break" in seen
    assert "Play again" not in seen
    second = code_of(mina)
    mina.goto(f"/c/{club.id}")
    assert code_of(mina) == second
    button(from_menu(mina, "Leave the table"), "Leave the table").click()
    expect(button(mina, "Play")).to_be_visible()

    button(teacher, "Pause all").click()
    expect(button(teacher, "Resume")).to_be_visible()
    button(mina, "Play").click()
    expect(mina.locator(".event-outcome")).to_contain_text(outcome)
    expect(mina.locator(".event-terms")).to_contain_text(BELL)
    assert_fits(mina)
    assert_accessible(mina)
    sora = visitors.open(f"/c/{club.id}", server=server)
    give_name(sora, "Sora")
    expect(teacher.get_by_text("0 playing, 2 waiting")).to_be_visible()
    button(sora, "Take a break").click()
    expect(teacher.get_by_text("0 playing, 1 waiting")).to_be_visible()
    button(sora, "Play").click()
    expect(teacher.get_by_text("0 playing, 2 waiting")).to_be_visible()
    button(teacher, "Resume").click()
    assert code_of(sora) == code_of(mina)

    button(sora, "Chat").click()
    expect(sora.get_by_text("Only set phrases and faces")).to_be_visible()
    expect(sora.get_by_role("textbox", name="Message")).to_be_hidden()
    expect(sora.locator(".talk-faces")).to_be_visible()
    teacher.get_by_role("switch", name="Phrases and faces only").click()
    expect(sora.get_by_role("textbox", name="Message")).to_be_visible()

    sora.reload()
    assert code_of(sora) == code_of(mina)
    button(from_menu(sora, "Leave the table"), "Leave the table").click()
    expect(button(sora, "Play")).to_be_visible()
    play_out(mina)
    expect(teacher.locator(".event-ranking li")).to_contain_text(["2 games"])

    button(teacher, "End now").click()
    button(dialog(teacher, "End the event now?"), "End now").click()
    for page in (teacher, mina):
        expect(heading(page, "The event is over")).to_be_visible()
        expect(page.locator(".event-podium b")).to_have_text(["Mina"])
    expect(sora.get_by_role("link", name="Won by Mina")).to_be_visible()


def test_the_big_screen_moves_on_and_hides_every_hand_and_an_idle_phone_is_not_seated_again(server, visitors):
    club = Club(server, "Ms Han", "Mina", "Joon")
    screen = club.visit(visitors, "Ms Han", size=SMALL_TELEVISION)
    idle = club.visit(visitors, "Mina")
    idle.goto("/")
    traffic = Traffic(screen)
    screen.goto(screen.get_by_role("link", name="Big screen").get_attribute("href"))
    expect(heading(screen, "The event starts soon")).to_be_visible()
    expect(screen.locator(".event-roll li")).to_have_text(["Joon", "Mina"])
    club.post("Ms Han", "events", game="onecard", minutes=20, clock=300, rules=THREE_MOVES["rules"])
    club.post("Ms Han", "event", paused=True)
    expect(heading(screen, "Paused")).to_be_visible()
    idle.goto(f"/c/{club.id}")
    expect(heading(idle, "The event is paused")).to_be_visible()
    table = seat_together(club, "Ms Han", "Mina")
    expect(screen.locator(".screen-stage")).to_have_attribute("data-code", table.code)
    expect(screen.locator(".seat")).to_have_count(2)
    expect(screen.locator("footer")).to_contain_text(BELL)
    assert code_of(idle) == table.code
    heard = json.dumps(traffic.received) + screen.content()
    assert '"5H"' in heard
    assert [card for hand in THREE_MOVES["hands"] for card in hand if f'"{card}"' in heard] == []

    screen.evaluate(_NOTE_THE_RESULT)
    for seat, card in MOVES:
        table.act(seat, card)
    expect(screen.locator(".event-leaderboard strong")).to_have_text(["100 pts", "0 pts"])
    expect(heading(idle, "You are taking a break")).to_be_visible()
    assert club.state("Mina")["event"]["you"]["status"] == "idle"

    table = seat_together(club, "Ms Han", "Joon")
    expect(screen.locator(".screen-stage")).to_have_attribute("data-code", table.code)
    expect(screen.locator(".seat-name", has_text="Joon")).to_be_visible()
    assert any(words.endswith(" won!") for words in screen.evaluate("[...seen]"))
    for size in (PROJECTOR, TELEVISION):
        resize(screen, size)
        assert_readable(screen, ".seat, .event-clock, .event-leaderboard li, footer")
        assert_apart(screen, ".seat, .prompt, .event-clock, .event-door, .event-leaderboard, footer")
    club.post("Ms Han", "event", end=True)
    expect(screen.locator(".event-podium li")).to_have_count(2)
    traffic.assert_public()

    expect(heading(idle, "The event is over")).to_be_visible()
    club.post("Ms Han", "events", game="onecard", minutes=20, rules=THREE_MOVES["rules"])
    assert code_of(idle) != table.code


def test_the_start_reaches_a_child_in_a_dialog_and_one_at_another_table(server, visitors):
    club = Club(server, "Ms Han", "Mina", "Joon")
    mina, joon = club.visit(visitors, "Mina"), club.visit(visitors, "Joon")
    button(mina, "Invite").click()
    expect(dialog(mina, "Invite to the club")).to_be_visible()
    choose(joon, "New table: One Card")
    wait_for_table(joon)
    club.post("Ms Han", "events", game="onecard", minutes=20, clock=300, rules=THREE_MOVES["rules"])
    button(dialog(joon, "The One Card event has begun!"), "Play").click()
    for page in (mina, joon):
        expect(page.locator(".frame-bar .event-clock")).to_be_visible()


def test_the_organiser_gives_a_name_back_without_leaving_the_event(server, visitors):
    club = Club(server, "Ms Han", "Mina")
    club.post("Ms Han", "events", game="onecard", minutes=20)
    teacher = club.visit(visitors, "Ms Han", size=PROJECTOR)
    teacher.goto(f"/c/{club.id}/event")
    expect(button(teacher, "Pause all")).to_be_visible()
    asked = club.post(None, "requests", name="Mina")
    request = teacher.get_by_role("group", name=f"Mina {asked['code']}")
    expect(request).to_be_visible()

    teacher.goto(f"/c/{club.id}/screen")
    expect(teacher.locator(".event-crowd")).to_have_text("1 waiting for the organiser")
    button(teacher, "Requests").press("Enter")
    button(request, "Allow").click()
    expect(dialog(teacher, "Requests")).to_have_count(0)
    assert server.request("GET", f"/api/clubs/{club.id}", token=asked["token"])["you"]["name"] == "Mina"


def test_whoever_goes_out_does_not_wait_for_the_rest_of_the_game(server, visitors):
    names, rules = ("Mina", "Joon", "Sora"), {"call": "auto", "play_on": True}
    server.prepare({**position("9H", "9S 8C", "10S 10C"), "rules": rules})
    club = Club(server, "Ms Han", *names)
    club.post("Ms Han", "events", game="onecard", minutes=20, clock=300, rules=rules)
    table = seat_together(club, *names)
    server.prepare()
    page = club.visit(visitors, "Ms Han")
    first = {**club.members[table.state()["seats"][0]["name"]], "title": club.title}
    page.evaluate("(kept) => localStorage.setItem('hanpan.clubs', JSON.stringify([kept]))", first)
    page.goto(f"/c/{club.id}")
    assert code_of(page) == table.code
    expect(page.get_by_role("timer")).to_be_visible()
    play(page, "9H")
    wait_until(lambda: "/t/" in page.url and table.code not in page.url, page)
    assert table.state()["status"] == "playing"


def test_everyone_of_a_large_event_takes_a_turn_on_the_big_screen(server, visitors):
    club = Club(server, "Ms Han")
    club.post("Ms Han", "events", game="onecard", minutes=20)
    screen = club.visit(visitors, "Ms Han", size=PROJECTOR)
    news = server.request("GET", f"/api/clubs/{club.id}/event", token=club.members["Ms Han"]["token"])
    news["event"]["standings"] = [
        {"place": n, "member": n, "name": f"Child {n}", "games": 9, "wins": 1, "points": 2000 - n}
        for n in range(1, 31)
    ]
    screen.route("**/api/clubs/*/event", lambda route: route.fulfill(json=news))
    screen.clock.install()
    screen.goto(f"/c/{club.id}/screen")
    names, shown = screen.locator(".event-leaderboard b"), set()
    expect(names).to_have_count(10)

    def turn_the_page():
        page = names.all_text_contents()
        assert page[:3] == ["Child 1", "Child 2", "Child 3"]
        shown.update(page)
        screen.clock.run_for(2_500)
        return len(shown) == 30

    wait_until(turn_the_page)
    assert_readable(screen, ".event-leaderboard li")

    news["event"]["status"] = "over"
    for row in news["event"]["standings"][:7]:
        row["place"] = 1
    screen.reload()
    expect(screen.locator(".event-also")).to_have_text("Also 1st: Child 6, Child 7")
    assert_readable(screen, ".event-podium li, .event-also")
