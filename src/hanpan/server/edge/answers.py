"""The shapes of HTTP answers, for the OpenAPI description. The tests hold real answers to them."""

from typing import Any, Literal

from msgspec import UNSET, Struct, UnsetType

from hanpan.server.network import Reach
from hanpan.server.table.entries import Line, RoundWait, Settings, StandIn, Status

Object = dict[str, Any]


class Health(Struct):
    status: Literal["ok"]


class Catalogue(Struct):
    games: dict[str, Object]
    grades: list[str]
    default_grade: str
    faces: list[str]
    settings: dict[str, Object]
    limits: dict[str, int]
    reach: Reach


class Ticket(Struct):
    code: str
    member: int
    seat: int | None
    token: str
    version: int
    commitment: str


class Invitation(Struct):
    url: str
    reach: Reach


class Done(Struct):
    """`held` comes with a held catch, `value` with entropy, `key` and `until` with a transfer."""

    version: int
    held: bool | UnsetType = UNSET
    value: str | UnsetType = UNSET
    key: str | UnsetType = UNSET
    until: int | UnsetType = UNSET


class Record(Struct):
    format: int
    game: str
    players: int
    rules: Object
    seed: str
    moves: list[tuple[int, str]]
    meta: Object


class Seat(Struct):
    seat: int
    kind: Literal["person", "bot", "empty"]
    name: str | None
    member: int | None
    grade: str | None
    online: bool
    stand_in: StandIn | None
    muted: bool
    wins: int
    rematch: bool


class Watcher(Struct):
    member: int
    name: str
    online: bool
    muted: bool
    asks: int | None


class Commitments(Struct):
    current: str | None
    next: str


class Clock(Struct):
    seat: int
    until: int


class You(Struct):
    member: int
    seat: int | None
    host: bool
    entropy: str | None
    catch_locked_until: int | None


class State(Struct):
    """`reset`, `events` and `talk` come with `since`."""

    code: str
    version: int
    now: int
    status: Status
    game: str
    players: int
    rules: Object
    chosen_rules: Object
    settings: Settings
    host: int | None
    seats: list[Seat]
    watchers: list[Watcher]
    dating_order: list[int]
    games_played: int
    game_id: str | None
    paused: bool
    shuffle: Commitments
    clock: Clock | None
    round_wait: RoundWait | None
    you: You | None
    view: Object | None
    guide: Object | None
    reset: bool | UnsetType = UNSET
    events: list[Object] | UnsetType = UNSET
    talk: list[Line] | UnsetType = UNSET


class Error(Struct):
    """`rule` is true when the game's own rules refuse a move."""

    code: str
    message: str
    rule: bool | UnsetType = UNSET
    cause: str | UnsetType = UNSET
    limit: int | UnsetType = UNSET
    retry_after: float | UnsetType = UNSET


class Refused(Struct):
    error: Error
