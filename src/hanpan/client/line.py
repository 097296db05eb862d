"""A table's socket, which comes back by itself."""

import json
import logging
import time
from collections.abc import Callable
from contextlib import ExitStack, suppress
from random import SystemRandom

from websockets.exceptions import WebSocketException
from websockets.sync.client import connect

from hanpan.client.address import Address, Json, cause_of
from hanpan.client.errors import Refused, Unreachable

PATIENCE_SECONDS = 20

_FIRST_RETRY_SECONDS = 0.2
_LONGEST_RETRY_SECONDS = 4
_LONGEST_WAIT_SECONDS = 0.25
"""On Windows, Ctrl-C does not interrupt a wait."""
_LONGEST_MESSAGE = 65_536
"""Past this the server closes the socket without a word, and the command would be sent for ever."""
_DROPPED = (OSError, WebSocketException)
_FAREWELLS = {
    "removed": "the host removed this player from the table",
    "left": "this player has left the table",
    "moved": "this seat was moved to another device",
    "bad_token": "this player no longer has a place at the table",
    "no_table": "the table no longer exists",
    "table_damaged": "the server can no longer read this table",
}

# At the debug level it would log the token, and without a handler it would print a lost line's traceback.
_socket_log = logging.getLogger(__name__)
_socket_log.setLevel(logging.INFO)
_socket_log.addHandler(logging.NullHandler())


class Line:
    def __init__(self, address: Address, token: str, on_connection: Callable[[bool], None]) -> None:
        self._address = address
        self._token = token
        self._on_connection = on_connection
        self._open = ExitStack()
        self._unanswered: Json | None = None

    def open(self) -> Json:
        """Returns the first `sync`. A line that has never worked is not tried again."""
        try:
            return self._connect()
        except _DROPPED as fault:
            reason = f"cannot open a WebSocket to {self._address.site}: {cause_of(fault)}"
            raise Unreachable("no_socket", reason) from None

    def close(self) -> None:
        self._open.close()

    def send(self, command: Json) -> None:
        """It is sent again, unchanged, on each new connection until `settle`. Its id makes it act once."""
        text = json.dumps(command)
        if len(text) > _LONGEST_MESSAGE:
            raise Refused("too_large", f"a command of {len(text)} bytes is too large to send")
        self._unanswered = command
        with suppress(*_DROPPED):
            self._socket.send(text)

    def settle(self) -> None:
        self._unanswered = None

    def receive(self, timeout: float) -> Json | None:
        """The next message, if one comes soon. After a loss it is the new `sync`, however long that takes."""
        try:
            return self._read(min(timeout, _LONGEST_WAIT_SECONDS))
        except _DROPPED:
            return self._reconnect()

    def _read(self, timeout: float) -> Json | None:
        try:
            message: Json = json.loads(self._socket.recv(timeout))
        except TimeoutError:
            return None
        if message["type"] != "bye":
            return message
        reason = message["reason"]
        if message["retry"]:
            raise ConnectionError(f"the server closed it ({reason})")
        raise Refused(reason, _FAREWELLS.get(reason, f"the server sent this player away ({reason})"))

    def _connect(self) -> Json:
        self.close()
        # With no bound on the queue, pings are still answered while a bot thinks.
        opening = connect(
            self._address.socket,
            open_timeout=PATIENCE_SECONDS,
            close_timeout=1,
            max_size=None,
            max_queue=None,
            logger=_socket_log,
        )
        self._socket = self._open.enter_context(opening)
        # Without `since`: the whole history is right even if the server was restored from a backup.
        self._socket.send(json.dumps({"type": "hello", "token": self._token}))
        sync = self._read(PATIENCE_SECONDS)
        if sync is None or sync["type"] != "sync":
            raise ConnectionError("the server did not answer hello")
        return sync

    def _reconnect(self) -> Json:
        self._on_connection(False)
        wait = _FIRST_RETRY_SECONDS
        while True:
            time.sleep(SystemRandom().uniform(wait / 2, wait))
            with suppress(*_DROPPED):
                sync = self._connect()
                break
            wait = min(2 * wait, _LONGEST_RETRY_SECONDS)
        self._on_connection(True)
        if self._unanswered is not None:
            self.send(self._unanswered)
        return sync
