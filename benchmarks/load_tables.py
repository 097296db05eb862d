"""The clients of load.py: tables of real WebSockets that play legal games of One Card."""

import asyncio
import time
from itertools import count

from msgspec import json
from websockets.asyncio.client import connect

PATIENCE_SECONDS = 30

_ids = count()


async def open_socket(url):
    return await connect(url, proxy=None, compression=None, ping_interval=None, open_timeout=PATIENCE_SECONDS)


def first_playable(view):
    """Play rather than draw, and call first."""
    moves = [action for action in view["legal"] if action not in ("call", "catch")]
    move = next((action for action in moves if action not in ("draw", "pass")), moves[0])
    return ["call", move] if "call" in view["legal"] else move


def never_finish(view):
    return "draw" if len(view["hand"]) < 6 and "draw" in view["legal"] else first_playable(view)


class Table:
    """Its sockets are read all the time, as browsers would."""

    def __init__(self, sockets):
        self.sockets = sockets
        self.bytes = 0
        self._news = asyncio.Event()
        self._readers = [asyncio.create_task(self._read(seat)) for seat in range(len(sockets))]

    async def close(self):
        for reader, socket in zip(self._readers, self.sockets, strict=True):
            reader.cancel()
            socket.transport.abort()

    async def until(self, condition):
        async with asyncio.timeout(PATIENCE_SECONDS):
            while not condition():
                self._news.clear()
                await self._news.wait()

    async def _read(self, seat):
        while True:
            message = await self.sockets[seat].recv(decode=False)
            self.bytes += len(message)
            self.hear(seat, message)
            self._news.set()


class RelayTable(Table):
    heard = moves = 0

    @classmethod
    async def open(cls, port, number):
        return cls([await open_socket(f"ws://127.0.0.1:{port}/{number}") for _ in range(4)])

    def hear(self, seat, message):
        self.heard += 1

    async def move(self):
        self.moves += 1
        message = {"type": "act", "id": str(next(_ids)), "version": self.moves, "action": "10H"}
        began = time.perf_counter()
        await self.sockets[self.moves % 4].send(json.encode(message), text=True)
        await self.until(lambda: self.heard == 4 * self.moves)
        return time.perf_counter() - began


class GameTable(Table):
    def __init__(self, sockets, choose):
        super().__init__(sockets)
        self.states = [{} for _ in sockets]
        self._choose = choose
        self._answer = None

    @classmethod
    async def open(cls, port, http, people=4, grade=None, rules=None, choose=first_playable):
        async def post(path, **body):
            return (await http.post(f"/api/tables{path}", json=body)).raise_for_status().json()

        tickets = [await post("", game="onecard", name="민수", players=4, rules=rules)]
        code = tickets[0]["code"]
        tickets += [await post(f"/{code}/seats", name=f"친구 {seat}") for seat in range(1, people)]
        sockets = [await open_socket(f"ws://127.0.0.1:{port}/api/tables/{code}/socket") for _ in tickets]
        table = cls(sockets, choose)
        for socket, ticket in zip(sockets, tickets, strict=True):
            await socket.send(json.encode({"type": "hello", "token": ticket["token"]}), text=True)
        await table.until(lambda: all(table.states))
        await table.command(0, type="start", grade=grade)
        return table

    def hear(self, seat, raw):
        message = json.decode(raw)
        if "state" in message:
            self.states[seat].update(message["state"])
        else:
            self._answer = message

    async def command(self, seat, **command):
        """The seconds from sending it until the last socket has its update."""
        self._answer = None
        began = time.perf_counter()
        await self.sockets[seat].send(json.encode({**command, "id": str(next(_ids))}), text=True)
        await self.until(lambda: self._answer)
        if self._answer["type"] != "ack":
            raise RuntimeError(f"{command} got {self._answer}")
        await self.until(lambda: all(state["version"] >= self._answer["version"] for state in self.states))
        return time.perf_counter() - began

    async def move(self):
        """None if it is a bot's turn."""
        if self.states[0]["status"] == "over":
            await self.command(0, type="start")
        seat = self.states[0]["view"]["turn"]
        if seat >= len(self.sockets):
            return None
        state = self.states[seat]
        return await self.command(
            seat, type="act", version=state["version"], action=self._choose(state["view"])
        )
