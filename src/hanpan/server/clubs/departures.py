"""Removing a member or signing a phone out: first in the club, and then at each table where they are."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection
from starlette.requests import Request

from hanpan.server import keys
from hanpan.server.clubs import roster, tables, upkeep
from hanpan.server.clubs.access import Access, Caller
from hanpan.server.clubs.bodies import ClubCommand, RemoveMember, SignOut
from hanpan.server.clubs.events import wishes
from hanpan.server.clubs.shapes import ClubDone
from hanpan.server.hub import Hub
from hanpan.server.refusals import Refusal
from hanpan.server.store.store import Store
from hanpan.server.table import members
from hanpan.server.table.change import Change
from hanpan.server.table.table import Table


class _Departure(NamedTuple):
    affects: Callable[[tables.Sitter], bool]
    settle: Callable[[Change, int], None]
    """What becomes of each such member of a table, given their number there."""

    def decide(self, table: Table, now: int) -> Change:
        change = Change(table, now)
        for sitter in filter(self.affects, tables.Summary.of(table.setup).sitters):
            self.settle(change, sitter.at_table)
        return change


class Departures:
    def __init__(self, hub: Hub, store: Store, access: Access) -> None:
        self._hub = hub
        self._store = store
        self._access = access

    async def remove(self, request: Request, asked: RemoveMember) -> ClubDone:
        """Anyone whom this misses at a table stays as a guest would, and scores nothing."""
        return await self._depart(request, asked, partial(_remove, asked.member))

    async def sign_out(self, request: Request, asked: SignOut) -> ClubDone:
        return await self._depart(request, asked, partial(_sign_out, asked.others))

    async def _depart(
        self, request: Request, asked: ClubCommand, begin: Callable[[Connection, Caller], _Departure]
    ) -> ClubDone:
        def in_the_club(db: Connection, caller: Caller) -> tuple[_Departure, list[str], set[str]]:
            departure = begin(db, caller)
            codes = tables.attended_by(db, caller.tag, departure.affects)
            listed = (table.code for table in tables.open_tables(db, caller.tag, caller.now))
            return departure, codes, set(codes).difference(listed)

        caller, begun = await self._access.command(request, asked, in_the_club)
        if begun is not None:
            departure, codes, quiet = begun
            for code in codes:
                with suppress(Refusal):
                    async with self._hub.visit(code) as room:
                        await room.perform(departure.decide)
            if quiet:
                # Or the change would pass for a sign of life, and a month's tables be offered again.
                with suppress(Refusal):
                    await self._store.write(lambda db: tables.unlist(db, caller.tag, quiet, caller.now))
        return ClubDone(caller.club.link)


def _remove(member: int, db: Connection, caller: Caller) -> _Departure:
    numbers = upkeep.remove(db, caller, member)
    return _Departure(lambda sitter: sitter.member in numbers, members.dismiss)


def _sign_out(others: bool, db: Connection, caller: Caller) -> _Departure:
    upkeep.sign_out(db, caller, others)
    wishes.withdraw_lost_phone(db, caller)
    numbers, this_phone = roster.numbers_of(db, caller.tag, caller.member), caller.seat_hash

    def affects(sitter: tables.Sitter) -> bool:
        # The others are not named, since a lost phone may have passed its seat on to any token.
        return sitter.member in numbers and (sitter.seat_hash != this_phone) == others

    def settle(change: Change, member_id: int) -> None:
        # A merge can leave a member with two places at a table, and a token holds only one.
        comes_here = others and all(one.token_hash != this_phone for one in change.setup.members)
        members.move(change, member_id, this_phone if comes_here else keys.hashed(keys.new_token()))

    return _Departure(affects, settle)
