"""The routes that change a club."""

import dataclasses
from collections.abc import Awaitable, Callable
from functools import partial
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection
from sqlalchemy.exc import IntegrityError
from starlette.requests import Request
from starlette.responses import Response

from hanpan.protocol import Ticket
from hanpan.server import keys
from hanpan.server.clubs import admission, bodies, erasure, upkeep
from hanpan.server.clubs.access import Access, Caller
from hanpan.server.clubs.departures import Departures
from hanpan.server.clubs.reading import CLUB
from hanpan.server.clubs.shapes import ClubDone, ClubKey, ClubTicket, ClubWait
from hanpan.server.clubs.sitting import Sitting
from hanpan.server.edge import wire
from hanpan.server.edge.gate import Gate
from hanpan.server.edge.openapi import Operation
from hanpan.server.rates import RateLimit
from hanpan.server.store.store import Store

Handler = Callable[[Request, Any], Awaitable[object]]

_COMMANDS: dict[str, tuple[type[bodies.ClubCommand], Callable[..., str | None]]] = {
    "configure": (bodies.ConfigureClub, upkeep.configure),
    "rename": (bodies.RenameMember, upkeep.rename),
    "answer": (bodies.AnswerRequest, admission.answer),
    "hand_over": (bodies.HandOver, upkeep.hand_over),
    "merge": (bodies.MergeMembers, upkeep.merge),
    "renew": (bodies.RenewLink, upkeep.renew),
}
"""Each returns the club's link if it has changed it."""


class Writing:
    def __init__(self, gate: Gate, store: Store, access: Access, eraser: erasure.Erasure) -> None:
        self._gate = gate
        self._config = gate.config
        self._store = store
        self._access = access
        self._erasure = eraser
        self._sitting = Sitting(gate, store, access)
        self._departures = Departures(gate.hub, store, access)
        self._new_clubs = RateLimit(gate.config.limits.new_clubs, "rate_limited", "new clubs")
        self._arrivals = RateLimit(gate.config.limits.arrivals, "rate_limited", "arrivals at clubs")

    def operations(self) -> list[Operation]:
        join, claim, ask = (
            partial(self._arrive, way) for way in (admission.join, admission.claim, admission.ask)
        )
        sitting, departures, post = self._sitting, self._departures, self._operation
        doors = [
            post("found", "/api/clubs", self._found, bodies.FoundClub, ClubTicket, 201),
            post("join", f"{CLUB}/members", join, bodies.JoinClub, ClubTicket, 201),
            post("claim", f"{CLUB}/claim", claim, bodies.ClaimByKey, ClubTicket),
            post("ask", f"{CLUB}/requests", ask, bodies.AskForName, ClubWait, 202),
        ]
        for_members = [
            post("open_table", f"{CLUB}/tables", sitting.open_table, bodies.OpenClubTable, Ticket, 201),
            post(
                "sit", f"{CLUB}/tables/{{code}}/seats", sitting.join_table, bodies.JoinClubTable, Ticket, 201
            ),
            post("key", f"{CLUB}/key", self._new_key, bodies.NewKey, ClubKey),
            post("remove", f"{CLUB}/remove", departures.remove, bodies.RemoveMember, ClubDone),
            post("sign_out", f"{CLUB}/sign_out", departures.sign_out, bodies.SignOut, ClubDone),
            post("delete", f"{CLUB}/delete", self._delete, bodies.DeleteClub, ClubDone),
            *(
                post(name, f"{CLUB}/{name}", partial(self._command, work), body, ClubDone)
                for name, (body, work) in _COMMANDS.items()
            ),
        ]
        return doors + [dataclasses.replace(operation, token="required") for operation in for_members]

    def _operation(
        self,
        name: str,
        path: str,
        handler: Handler,
        body: type[Struct],
        answer: type[Struct],
        status: int = 200,
    ) -> Operation:
        async def endpoint(request: Request) -> Response:
            return wire.answer(
                await handler(request, await wire.read_body(request, body, self._config)), status
            )

        return Operation(f"club_{name}", path, endpoint, body.__doc__ or name, answer, body, (status,))

    async def _found(self, request: Request, asked: bodies.FoundClub) -> ClubTicket:
        self._gate.doors.check_open(request)
        self._gate.count(self._new_clubs, request)
        asked = replace(asked, lang=asked.lang or wire.preferred_language(request))
        found = partial(
            admission.found, asked=asked, token=asked.token or keys.new_token(), config=self._config
        )
        try:
            return await self._store.write(found)
        except IntegrityError:
            # Another process has just answered the same request.
            return await self._store.write(found)

    async def _arrive(
        self,
        way: Callable[..., Struct],
        request: Request,
        asked: bodies.JoinClub | bodies.ClaimByKey | bodies.AskForName,
    ) -> Struct:
        self._gate.count(self._arrivals, request)
        come = partial(way, asked=asked, token=asked.token or keys.new_token(), config=self._config)
        return await self._access.visit(request, come, is_writing=True)

    async def _command(
        self, work: Callable[..., str | None], request: Request, asked: bodies.ClubCommand
    ) -> ClubDone:
        caller, link = await self._access.command(
            request, asked, lambda db, caller: work(db, caller, asked, self._config)
        )
        return ClubDone(link or caller.club.link)

    async def _new_key(self, request: Request, _: bodies.NewKey) -> ClubKey:
        return ClubKey(await self._access.write(request, upkeep.new_key))

    async def _delete(self, request: Request, asked: bodies.DeleteClub) -> ClubDone:
        def shut(db: Connection, caller: Caller) -> None:
            caller.require_organiser()
            erasure.shut(db, caller.tag)

        caller, _ = await self._access.command(request, asked, shut)
        await self._erasure.erase(caller.tag)
        return ClubDone(caller.club.link)
