"""The yardstick for load.py: commit each message to SQLite, then send it to the table's four sockets.

It has the server's uvicorn settings, full sync and group commit, and no game, tokens or JSON.
"""

import asyncio
import sqlite3
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from itertools import count

import uvicorn


class Relay:
    def __init__(self, path):
        self.database = sqlite3.connect(path, check_same_thread=False)
        self.database.executescript(
            "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL;"
            "CREATE TABLE log (code TEXT, version INT, entry TEXT, PRIMARY KEY (code, version)) WITHOUT ROWID"
        )
        self.writer = ThreadPoolExecutor(1)
        self.versions = count()
        self.tables = defaultdict(list)
        self.waiting = []
        self.flushing = None

    async def __call__(self, scope, receive, send):
        await receive()
        await send({"type": "websocket.accept"})
        table = self.tables[scope["path"]]
        table.append(send)
        while (message := await receive())["type"] == "websocket.receive":
            await self.commit((scope["path"], next(self.versions), message["text"]))
            for other in table:
                await other({"type": "websocket.send", "text": message["text"]})
        table.remove(send)

    async def commit(self, row):
        done = asyncio.get_running_loop().create_future()
        self.waiting.append((row, done))
        self.flushing = self.flushing or asyncio.create_task(self.flush())
        await done

    async def flush(self):
        while self.waiting:
            batch, self.waiting = self.waiting, []
            await asyncio.get_running_loop().run_in_executor(
                self.writer, self.write, [row for row, _ in batch]
            )
            for _, done in batch:
                done.set_result(None)
        self.flushing = None

    def write(self, rows):
        with self.database:
            self.database.executemany("INSERT INTO log VALUES (?, ?, ?)", rows)


if __name__ == "__main__":
    uvicorn.run(
        Relay(sys.argv[1]),
        port=int(sys.argv[2]),
        interface="asgi3",
        lifespan="off",
        ws="websockets-sansio",
        ws_per_message_deflate=False,
        log_level="warning",
    )
