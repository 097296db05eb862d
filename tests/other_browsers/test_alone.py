"""The ladder and the puzzles."""

import msgspec

from hanpan.puzzles import daily
from tests.browser.puzzle_page import first_day
from tests.browser.scenes import LAST_CARD

_ON_DAY = """(day) => {
    window.Date = class extends Date {
        constructor(...given) { super(...(given.length ? given : [`${day}T12:00`])); }
    };
}"""


def test_the_first_stage_is_won(phone, server):
    phone.open("/ladder")
    phone.wait(".ladder-stop")
    phone.check("ladder")
    phone.tap(".ladder-foot .button")
    phone.wait(".ladder-go")
    phone.check("ladder-brief")
    server.prepare({key: value for key, value in LAST_CARD.items() if key != "rules"} | {"turn": 0})
    phone.tap(".ladder-go button")
    phone.tap(".hand-card[data-look=playable]")
    phone.wait(".ladder-cleared")
    phone.check("ladder-won")


def begins_with_three_slips(day):
    """They overflow the middle of the table. Without an animation to follow, WebKit once misplaced them."""
    puzzle, unread = daily("urisai", day), 0
    for event in msgspec.to_builtins(puzzle.start().view(puzzle.seat).history):
        if event["type"] == "played" and event["seat"] == puzzle.seat:
            unread = 0
        unread += event["type"] == "exchanged"
    return unread >= 3


def test_a_puzzle_opens_with_its_slips_clear_of_the_seats(phone):
    phone.open("/", calm=True)
    phone.wait(".home")
    phone.run(_ON_DAY, str(first_day(begins_with_three_slips)))
    phone.tap(".home-ways a[href*=puzzle]")
    phone.wait(".play-board .seat")
    phone.check("puzzle")
    phone.tap(words="정답 보기")
    phone.tap("dialog .primary")
    phone.wait("[data-result=failed]")
    phone.check("puzzle-answer")
    phone.tap("[data-key=onward]")
    phone.wait(".uri-slip")
    phone.check("puzzle-slips")
