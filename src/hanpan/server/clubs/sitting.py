"""Members opening and joining a club's tables."""

from contextlib import suppress
from functools import partial

from msgspec import json, structs
from sqlalchemy import Connection, select
from sqlalchemy.exc import IntegrityError
from starlette.requests import Request

from hanpan.server import commands, keys
from hanpan.server.clubs import roster, settings, tables
from hanpan.server.clubs.access import Access, Caller
from hanpan.server.clubs.bodies import JoinClubTable, OpenClubTable
from hanpan.server.clubs.schema import club_tables
from hanpan.server.edge.gate import Gate, address_of
from hanpan.server.refusals import Refusal
from hanpan.server.store import schema
from hanpan.server.store.store import Store
from hanpan.server.table import dispatch, members
from hanpan.server.table.change import Change
from hanpan.server.table.entries import ClubTie
from hanpan.server.table.feed import Json

_TRIES_FOR_A_CODE = 5


class Sitting:
    def __init__(self, gate: Gate, store: Store, access: Access) -> None:
        self._gate = gate
        self._hub = gate.hub
        self._store = store
        self._access = access

    async def open_table(self, request: Request, asked: OpenClubTable) -> Json:
        await self._access.read(request, lambda _db, _caller: None)
        self._gate.count(self._gate.new_tables, request)
        self._hub.make_space_for_new_table()
        for _ in range(_TRIES_FOR_A_CODE):
            with suppress(IntegrityError):
                caller, made = await self._access.write(request, partial(self._make_table, asked))
                if isinstance(made, str):
                    return await self._arrive(request, caller, {caller.member}, made, watch=False)
                self._hub.adopt(made).note_request(caller.seat_hash)
                return {**made.answer, "token": caller.seat_token}
        raise Refusal("too_busy", "no free code was found for the table", retry_after=1)

    async def join_table(self, request: Request, asked: JoinClubTable) -> Json:
        code = request.path_params["code"].upper()

        def look(db: Connection, caller: Caller) -> tuple[Caller, set[int]]:
            ours = select(club_tables.c.code).where(
                club_tables.c.code == code, club_tables.c.club == caller.tag
            )
            if not keys.CODE.fullmatch(code) or db.scalar(ours) is None:
                raise Refusal("no_table", "this club has no table with that code")
            return caller, roster.numbers_of(db, caller.tag, caller.member)

        caller, numbers = await self._access.read(request, look)
        self._gate.count(self._gate.arrivals, request)
        ticket = await self._arrive(request, caller, numbers, code, asked.watch)
        if ticket["seat"] is not None and caller.last_table != code:
            # They may have had the seat all along, and been elsewhere since.
            await self._access.write(
                request, lambda db, _: roster.change(db, caller.tag, caller.member, last_table=code)
            )
        return ticket

    def _make_table(
        self, asked: OpenClubTable, db: Connection, caller: Caller
    ) -> tuple[Caller, Change | str]:
        """The new table, or the code of the one that this very request made before."""
        particular = keys.new_token() if asked.id is None else json.encode(asked, order="sorted").decode()
        creation = keys.hashed(f"{caller.tag} {caller.seat_hash} {particular}")
        if earlier := db.scalar(select(schema.tables.c.code).where(schema.tables.c.creation == creation)):
            return caller, earlier
        wanted = commands.Create(
            **{name: value for name, value in structs.asdict(asked).items() if name not in ("id", "rules")},
            rules=settings.house_rules(caller.club).get(asked.game) if asked.rules is None else asked.rules,
            name=caller.name,
            portrait=caller.portrait,
            lang=caller.club.lang,
        )
        config = self._gate.config
        code = keys.new_code(config.chance)
        change = dispatch.create(code, wanted, caller.seat_hash, config, caller.now)
        change.set(club=ClubTie(caller.tag, {change.answer["member"]: caller.member}))
        self._store.insert(db, [tables.first_row(change, creation)])
        return caller, change

    async def _arrive(
        self, request: Request, caller: Caller, numbers: set[int], code: str, watch: bool
    ) -> Json:
        arrival = partial(_come, caller, numbers, watch, address_of(request))
        async with self._hub.visit(code) as room:
            ticket = await room.perform(
                lambda table, now: dispatch.arrive(table, now, arrival, caller.name, caller.seat_hash)
            )
            room.note_request(caller.seat_hash)
        return {**ticket, "token": caller.seat_token}


def _come(
    caller: Caller, numbers: set[int], watch: bool, address: str, change: Change, name: str, seat_hash: str
) -> None:
    tie = change.setup.club
    assert tie is not None
    theirs = (one for one in change.setup.members if tie.members.get(one.id) in numbers)
    here = change.table.find(seat_hash) or next(theirs, None)
    if here is not None:
        if tie.members.get(here.id) not in numbers:
            # Or a game that is going badly could be passed to another name.
            raise Refusal("bad_request", "that token is already in use at this table")
        if here.token_hash != seat_hash:
            members.move(change, here.id, seat_hash)
        return
    come = members.join if tables.has_room(change.setup) and not watch else members.watch
    come(change, name, seat_hash, address=address, portrait=caller.portrait)
    game = change.table.current
    needed = {one.id for one in change.setup.members} | {one.member for one in (game.holders if game else ())}
    kept = {number: member for number, member in tie.members.items() if number in needed}
    change.set(club=ClubTie(tie.tag, {**kept, change.setup.last_member: caller.member}))
