"""A bot's stay at a live table, from the command line."""

import secrets
from collections.abc import Callable
from functools import partial
from itertools import count
from typing import Any

from hanpan import client, locales
from hanpan.bots import make_bot
from hanpan.cli.progress import EXIT_STATUS, stopping_once
from hanpan.cli.terminal import Terminal
from hanpan.client.asking import guarded

_LONGEST_NAME = 20


def sit_and_play(
    link: str, bot: str, name: str | None, games: int | None, budget: dict[str, float], lang: str | None
) -> int:
    """Returns the exit status."""
    out = Terminal(lang)

    def build() -> Any:
        return guarded("__init__", lambda: make_bot(bot, secrets.randbits(32), **budget))

    def on_connection(is_up: bool) -> None:
        _say(out, "connected" if is_up else "disconnected")

    try:
        with stopping_once():
            # Before sitting down, so that a bot that cannot be built troubles nobody.
            first = build()
            shown = bot.rpartition(":")[2][:_LONGEST_NAME] if name is None else name
            with client.join(link, shown, on_connection=on_connection) as table:
                _play_games(out, table, first, build, games)
    except KeyboardInterrupt:
        _say(out, "left")
        return EXIT_STATUS["interrupted"]
    except client.BotFailed as fault:
        Terminal(lang, stderr=True).line(f"hanpan: {fault.reason}")
        return EXIT_STATUS["fault"]
    _say(out, "left")
    return EXIT_STATUS["complete"]


def _play_games(
    out: Terminal, table: client.Table, bot: Any, build: Callable[[], Any], games: int | None
) -> None:
    say = partial(_say, out)
    me = next(seat for seat in table.state.seats if seat.member == table.state.you.member)
    say("seated", name=me.name, code=table.state.code)
    for number in count(1):
        table.wait_until(lambda: table.state.status == "playing")
        say("dealt", number=number, game=out.text_of("app", f"game.{table.state.game}"))
        end = client.play(table, bot)
        if end is None:
            say("missed", number=number)
        else:
            names = [str(table.state.seats[seat].name) for seat in end.winners]
            outcome = "won" if end.seat in end.winners else "lost"
            say(outcome, number=number, winners=locales.list_of(out.language, names))
        if number == games:
            return
        # As in the arena, each game gets a new bot.
        bot = build()


def _say(out: Terminal, key: str, /, **values: object) -> None:
    out.line(out.text_of("bot", f"bot.{key}", **values))
