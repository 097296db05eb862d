"""Other processes on the same PostgreSQL database: who is online there, and what they have changed."""

import logging
import secrets
import threading
from collections import defaultdict
from collections.abc import Callable, Collection, Mapping

import psycopg
from msgspec import json
from sqlalchemy import Connection, delete, func, select
from sqlalchemy.dialects.postgresql import insert

from hanpan.server.store.database import cause_of
from hanpan.server.store.schema import nodes, presence
from hanpan.server.store.store import Store

logger = logging.getLogger(__name__)

_CHANNEL = "hanpan"
_CODES_PER_NOTICE = 500
"""A notice holds under 8,000 bytes."""
_LISTEN_SECONDS = 0.25
_RECONNECT_SECONDS = 1
_FORGET_AFTER = 86_400_000


class Peers:
    def __init__(self, store: Store, lease: int) -> None:
        self._store = store
        self._lease = lease
        self._node = secrets.token_hex(8)
        self._stopped = threading.Event()
        store.announce = self._announce

    def listen(self, heard: Callable[[list[str]], None]) -> None:
        """Call `heard`, on another thread, with tables that others changed. News can be lost: poll too."""
        threading.Thread(target=self._listen, args=(heard,), name="hanpan-listener", daemon=True).start()

    async def leave(self) -> None:
        self._stopped.set()

        def withdraw(db: Connection) -> None:
            mine = delete(presence).where(presence.c.node == self._node).returning(presence.c.code)
            self._announce(db, db.scalars(mine).all())
            db.execute(delete(nodes).where(nodes.c.id == self._node))

        await self._store.write(withdraw)

    async def report(self, online: Mapping[str, frozenset[int]], now: int) -> None:
        """Renew this process's lease, and say who is now online here at each of these tables."""
        rows = [
            {"code": code, "node": self._node, "members": json.encode(sorted(members)).decode()}
            for code, members in online.items()
            if members
        ]

        def write(db: Connection) -> None:
            beat = insert(nodes).values(id=self._node, seen_at=now)
            db.execute(beat.on_conflict_do_update(index_elements=[nodes.c.id], set_={"seen_at": now}))
            if online:
                db.execute(delete(presence).where(presence.c.node == self._node, presence.c.code.in_(online)))
                self._announce(db, online)
            if rows:
                db.execute(insert(presence), rows)

        await self._store.write(write)

    async def online_elsewhere(self, codes: Collection[str], now: int) -> dict[str, frozenset[int]]:
        query = (
            select(presence.c.code, presence.c.members)
            .join(nodes, nodes.c.id == presence.c.node)
            .where(presence.c.code.in_(codes), nodes.c.id != self._node, nodes.c.seen_at > now - self._lease)
        )
        online: dict[str, frozenset[int]] = defaultdict(frozenset)
        for code, members in await self._store.read(lambda db: db.execute(query).all()):
            online[code] |= json.decode(members, type=frozenset[int])
        return online

    async def forget_the_dead(self, now: int) -> None:
        def forget(db: Connection) -> None:
            db.execute(delete(nodes).where(nodes.c.seen_at < now - _FORGET_AFTER))
            db.execute(delete(presence).where(presence.c.node.not_in(select(nodes.c.id))))

        await self._store.write(forget)

    def _announce(self, db: Connection, codes: Collection[str]) -> None:
        listed = list(codes)
        for first in range(0, len(listed), _CODES_PER_NOTICE):
            notice = " ".join([self._node, *listed[first : first + _CODES_PER_NOTICE]])
            db.execute(select(func.pg_notify(_CHANNEL, notice)))

    def _listen(self, heard: Callable[[list[str]], None]) -> None:
        engine = self._store.engine
        arguments, options = engine.dialect.create_connect_args(engine.url)
        while not self._stopped.is_set():
            try:
                with psycopg.connect(*arguments, **options, autocommit=True) as connection:
                    connection.execute(f"LISTEN {_CHANNEL}")
                    while not self._stopped.is_set():
                        for notice in connection.notifies(timeout=_LISTEN_SECONDS):
                            node, _, codes = notice.payload.partition(" ")
                            if node != self._node and not self._stopped.is_set():
                                heard(codes.split())
            except psycopg.Error as fault:
                logger.info("listener_reconnecting", extra={"cause": cause_of(fault)})
                self._stopped.wait(_RECONNECT_SECONDS)
