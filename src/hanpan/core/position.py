"""Checks that every game's positions share."""

from collections.abc import Iterable, Sequence
from typing import Annotated

from msgspec import Meta

from hanpan.core.errors import InvalidPosition
from hanpan.core.options import no_such

Count = Annotated[int, Meta(ge=0, le=1_000_000)]


def require(holds: bool, code: str, reason: str) -> None:
    if not holds:
        raise InvalidPosition(code, reason)


def check_names(names: Iterable[str], known: Sequence[str]) -> None:
    for name in names:
        if name not in known:
            raise InvalidPosition("unknown_card", no_such("card", name, known))


def check_seats(players: int, *seats: int | None) -> None:
    for seat in seats:
        if seat is not None and not 0 <= seat < players:
            raise InvalidPosition("no_such_seat", f"there is no seat {seat} among {players} players")
