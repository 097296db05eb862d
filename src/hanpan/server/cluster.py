"""Keeping this process's rooms in step with other processes on the same database.

No process owns a table. Each acts on its own copy, and the log's key lets only one of them add each version.
"""

import asyncio
from collections.abc import Mapping
from contextlib import suppress

from hanpan.server.background import Background
from hanpan.server.config import Config
from hanpan.server.refusals import Refusal
from hanpan.server.room import Room
from hanpan.server.store.peers import Peers
from hanpan.server.store.store import Store


class Cluster:
    def __init__(self, config: Config, store: Store, rooms: Mapping[str, Room]) -> None:
        self._config = config
        self._store = store
        self._rooms = rooms
        self._peers = Peers(store, config.timing.node_lease)
        self._background = Background()
        self._unreported: dict[str, frozenset[int]] = {}
        self._has_report = asyncio.Event()
        self._changed: set[str] = set()
        self._has_news = asyncio.Event()

    def join(self) -> None:
        loop = asyncio.get_running_loop()

        def heard(codes: list[str]) -> None:
            loop.call_soon_threadsafe(self.look_again, codes)

        self._peers.listen(heard)
        self._background.start(self._keep_reporting())
        self._background.start(self._keep_following())
        self._background.start(self._keep_polling())

    async def leave(self) -> None:
        await self._background.cancel()
        with suppress(Refusal):
            await self._peers.leave()

    async def tidy(self) -> None:
        await self._peers.forget_the_dead(self._config.clock())

    def presence_changed(self, code: str, online: frozenset[int]) -> None:
        self._unreported[code] = online
        self._has_report.set()

    async def online_elsewhere(self, code: str) -> frozenset[int]:
        return (await self._peers.online_elsewhere([code], self._config.clock()))[code]

    def look_again(self, codes: list[str]) -> None:
        self._changed.update(codes)
        self._has_news.set()

    async def _keep_polling(self) -> None:
        while True:
            await asyncio.sleep(self._config.timing.poll / 1_000)
            self._has_report.set()
            self.look_again(list(self._rooms))

    async def _keep_reporting(self) -> None:
        while await self._has_report.wait():
            self._has_report.clear()
            report, self._unreported = self._unreported, {}
            try:
                await self._peers.report(report, self._config.clock())
            except Refusal:
                self._unreported = report | self._unreported

    async def _keep_following(self) -> None:
        while await self._has_news.wait():
            self._has_news.clear()
            rooms = {code: self._rooms[code] for code in self._changed if code in self._rooms}
            self._changed.clear()
            if rooms:
                with suppress(Refusal):
                    await self._follow(rooms)

    async def _follow(self, rooms: dict[str, Room]) -> None:
        versions, online = await asyncio.gather(
            self._store.versions(rooms), self._peers.online_elsewhere(rooms, self._config.clock())
        )
        for code, room in rooms.items():
            if code not in versions:
                room.close(Refusal("no_table", "this table has been deleted"))
                continue
            room.note_elsewhere(online[code])
            if versions[code] > room.table.version:
                self._background.start(room.refresh())
