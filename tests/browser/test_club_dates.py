"""A club's dates are the same for every member, wherever they are."""

from datetime import datetime
from zoneinfo import ZoneInfo

from playwright.sync_api import expect

from tests.browser.club_page import Club, dialog
from tests.browser.scenes import button
from tests.browser.server import wait_until

# Twenty-five hours apart, so that they never have the same date.
HOME, ABROAD = "Pacific/Kiritimati", "Pacific/Pago_Pago"


def day(at):
    there = datetime.fromtimestamp(at // 1_000, ZoneInfo(HOME))
    return f"{there:%A, %B} {there.day}, {there.year}"


def test_dates_are_in_the_clubs_zone(server, visitors):
    club = Club(server, "Ms Han")
    club.post("Ms Han", "configure", zone=HOME)
    began = club.post("Ms Han", "events", game="onecard", minutes=5)["event"]["started_at"]
    club.post("Ms Han", "event", end=True)
    wait_until(lambda: club.state("Ms Han")["past_events"])
    page = club.visit(visitors, "Ms Han", timezone_id=ABROAD)
    expect(page.locator(".event-past")).to_contain_text(day(began))
    button(page, "Club menu").click()
    expect(dialog(page, "Club menu")).to_contain_text(day(club.state("Ms Han")["kept_until"]))
