"""A table's state, typed. docs/protocol.md says what each key means; keys not named here are ignored."""

from typing import Any, Literal

from msgspec import Struct


class Seat(Struct, frozen=True):
    seat: int
    kind: str
    name: str | None
    member: int | None
    grade: str | None
    program: bool
    online: bool
    stand_in: str | None
    wins: int


class Settings(Struct, frozen=True):
    clock: int
    pace: str


class Clock(Struct, frozen=True):
    seat: int
    until: int


class RoundWait(Struct, frozen=True):
    round: int
    until: int
    waiting: tuple[int, ...]


class You(Struct, frozen=True):
    member: int
    seat: int | None
    host: bool


class State(Struct, frozen=True):
    code: str
    version: int
    now: int
    status: Literal["lobby", "playing", "over"]
    game: str
    rules: dict[str, Any]
    settings: Settings
    seats: tuple[Seat, ...]
    you: You
    game_id: str | None
    games_played: int
    paused: bool
    clock: Clock | None
    round_wait: RoundWait | None
