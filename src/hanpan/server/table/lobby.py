"""Choosing the game, its rules and the seats."""

from typing import Any

from msgspec import structs

from hanpan.core.errors import InvalidRules
from hanpan.core.spec import GameSpec
from hanpan.games import GAMES
from hanpan.server import commands
from hanpan.server.refusals import Refusal
from hanpan.server.table import seating
from hanpan.server.table.change import Change
from hanpan.server.table.entries import Bot, Member, Seat, Setup


def game_spec(game: str) -> GameSpec:
    if game not in GAMES:
        raise Refusal("unknown_game", f"the game must be one of {', '.join(GAMES)}")
    return GAMES[game]


def next_rules(setup: Setup) -> dict[str, Any]:
    """The next game's options, spelled out, with the two that the table itself keeps up."""
    players = len(setup.seats)
    rules = _resolve(setup.game, players, setup.rules)
    if "first_seat" in rules:
        rules["first_seat"] = (rules["first_seat"] + setup.games_played) % players
    if "dating_order" in rules:
        rules["dating_order"] = setup.dating_order
    return rules


def configure(change: Change, member: Member, command: commands.Configure) -> None:
    change.require_host(member)
    if command.settings is not None:
        _change_settings(change, command.settings)
    if (command.game, command.players, command.rules) == (None, None, None):
        return
    change.require("lobby")
    spec = game_spec(change.setup.game if command.game is None else command.game)
    if spec.id != change.setup.game:
        change.set(game=spec.id, rules={}, games_played=0)
        change.set_seats(wins=0)
    players = command.players
    if players is None:
        players = min(max(len(change.setup.seats), spec.min_players), spec.max_players)
    if command.rules is None:
        resize(change, players)
    else:
        change.set(rules={})
        resize(change, players)
        _choose_rules(change, command.rules)


def resize(change: Change, players: int) -> None:
    setup = change.setup
    rules = dict(setup.rules)
    if isinstance(rules.get("first_seat"), int) and rules["first_seat"] >= players:
        del rules["first_seat"]
    _resolve(setup.game, players, rules)
    seats = [*setup.seats, *[Seat()] * (players - len(setup.seats))]
    while len(seats) > players:
        spare = [(seat.is_empty, number) for number, seat in enumerate(seats) if seat.member is None]
        if not spare:
            raise Refusal("seats_in_use", f"{len(seats)} people are seated, which is more than {players}")
        del seats[max(spare)[1]]
    if players < len(setup.seats):
        change.set_members(asks=None)
    change.set(seats=tuple(seats), rules=rules)


def add_bot(change: Change, member: Member, command: commands.AddBot) -> None:
    change.require_host(member)
    change.require("lobby")
    grade = seating.read_grade(command.grade)
    number = seating.first_empty_seat(change) if command.seat is None else command.seat
    if number is None:
        number = len(change.setup.seats)
        if number == GAMES[change.setup.game].max_players:
            raise Refusal("table_full", f"this game seats at most {number}")
        resize(change, number + 1)
    if not change.seat(number).is_empty:
        raise Refusal("seat_taken", f"seat {number} is taken")
    seating.seat_bot(change, number, grade)


def grade_bot(change: Change, member: Member, command: commands.GradeBot) -> None:
    change.require_host(member)
    bot = change.seat(command.seat).bot
    if bot is None:
        raise Refusal("not_a_bot", f"no bot has seat {command.seat}")
    change.set_seat(command.seat, bot=Bot(bot.name, seating.read_grade(command.grade)))


def swap(change: Change, member: Member, command: commands.Swap) -> None:
    change.require_host(member)
    change.require("lobby")
    one, other = command.seats
    first, second = change.seat(one), change.seat(other)
    change.put_seat(one, second)
    change.put_seat(other, first)
    change.set_members(asks=None)


def dating(change: Change, member: Member, command: commands.Dating) -> None:
    change.require_seated(member)
    change.require("lobby", "over")
    if len(set(command.order)) != len(command.order):
        raise Refusal("bad_seat", "the dating order names a seat twice")
    _rank_dating(change, command.order)


def _rank_dating(change: Change, order: tuple[int, ...]) -> None:
    change.set_seats(dating=None)
    for rank, number in enumerate(order):
        change.seat(number)
        change.set_seat(number, dating=rank)


def _choose_rules(change: Change, rules: commands.Rules) -> None:
    chosen = {"preset": rules} if isinstance(rules, str) else dict(rules)
    spelled_out = _resolve(change.setup.game, len(change.setup.seats), chosen)
    if spelled_out.get("dating_order"):
        _rank_dating(change, tuple(spelled_out["dating_order"]))
    chosen.pop("dating_order", None)
    change.set(rules=chosen)


def _change_settings(change: Change, wanted: commands.SettingsChange) -> None:
    given = {name: value for name, value in structs.asdict(wanted).items() if value is not None}
    settings = structs.replace(change.setup.settings, **given)
    if settings.clock != change.setup.settings.clock and change.setup.status == "playing":
        change.pace(turn_from=change.now)
    change.set(settings=settings)


def _resolve(game: str, players: int, rules: dict[str, Any]) -> dict[str, Any]:
    try:
        return GAMES[game].resolve_rules(players, rules)
    except InvalidRules as invalid:
        raise Refusal("invalid_rules", invalid.reason, cause=invalid.code) from None
