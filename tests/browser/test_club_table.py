"""A club's table: whose points they are, and who is a member."""

import pytest
from playwright.sync_api import expect

from tests.browser.checks import assert_fits
from tests.browser.club_page import Club, dialog
from tests.browser.scenes import button, from_menu, position
from tests.browser.server import Table
from tests.browser.visitors import wait_for_table

POINTS = ".result .club-earned"


@pytest.fixture
def club(server):
    return Club(server, "Mum", "Joon", "Sora")


def seat(club, *names):
    table = Table(club.server, club.post(names[0], "tables", game="onecard", players=len(names)))
    for number, name in enumerate(names[1:], 1):
        table.tickets[number] = club.post(name, f"tables/{table.code}/seats")
    return table


def deal(table, *hands):
    table.server.prepare(position(*hands))
    table.command(0, "start")


def return_to_table(visitors, club, who):
    page = club.visit(visitors, who)
    page.locator(".club-tables button").click()
    wait_for_table(page)
    return page


def test_points_that_go_to_a_seats_earlier_player_say_so(visitors, club):
    table = seat(club, "Mum", "Joon")
    mum = return_to_table(visitors, club, "Mum")
    deal(table, "4C 6C", "9H 9S 8S")
    for move in ((0, "draw"), (1, "9H"), (0, "draw"), (1, "9S")):
        table.act(*move)
    table.command(1, "leave")
    table.tickets[1] = club.post("Sora", f"tables/{table.code}/seats")
    table.command(1, "ask_seat", seat=1)
    table.command(0, "answer_seat", member=table.tickets[1]["member"], accept=True)
    table.act(0, "draw")
    table.act(1, "8S")

    expect(mum.locator(".result-name")).to_have_text(["Sora", "Mum"])
    expect(mum.locator(POINTS)).to_have_text(["for Joon +100", "+0"])
    assert_fits(mum)


@pytest.mark.parametrize("refusal", [None, "storage_unavailable"])
def test_points_come_although_the_first_request_for_them_failed(visitors, club, refusal):
    def fail(route):
        route.fulfill(status=503, json={"error": {"code": refusal}}) if refusal else route.abort()

    table = seat(club, "Mum", "Joon")
    mum = return_to_table(visitors, club, "Mum")
    deal(table, "9H", "9S 8C")
    table.act(0, "9H")
    expect(mum.locator(POINTS)).to_have_count(2)
    mum.route("**/api/clubs/*/games/*", fail, times=3)
    mum.reload()
    expect(mum.locator(POINTS)).to_have_text(["+100", "+0"])


def test_a_seat_that_is_moved_to_another_of_a_members_browsers_is_still_at_the_clubs_table(visitors, club):
    table = seat(club, "Mum", "Joon")
    deal(table, "9H", "9S 8C")
    joon = club.visit(visitors, "Joon")
    joon.goto(f"/t/{table.code}#move={table.command(1, 'transfer')['key']}")
    wait_for_table(joon)
    table.act(0, "9H")
    expect(joon.locator(POINTS)).to_have_text(["+100", "+0"])


def test_a_shared_phone_offers_a_new_name_to_its_guests_only(visitors, club):
    table = seat(club, "Mum", "Joon")
    members = visitors.sit(table, 0, 1)
    button(members, "Menu").click()
    expect(button(dialog(members, "Menu"), "Leave the table")).to_be_visible()
    expect(button(members, "Change my name")).to_have_count(0)

    table.add_player("Aunt")
    who = from_menu(visitors.sit(table, 0, 1, 2), "Change my name")
    expect(who.locator(".frame-who button")).to_contain_text(["Aunt"])
    expect(who.locator(".frame-who button")).to_have_count(1)
