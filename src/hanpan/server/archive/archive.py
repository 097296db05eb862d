"""Finding a game by its id, taking one in from a file, and replaying it."""

from collections.abc import Callable
from functools import partial
from typing import TypeVar

from hanpan.core.errors import HanpanError, IllegalAction
from hanpan.server import keys
from hanpan.server.archive import jobs
from hanpan.server.archive.reviews import Reviews
from hanpan.server.background import Background
from hanpan.server.config import Config
from hanpan.server.refusals import Refusal
from hanpan.server.store.store import Store
from hanpan.server.workers import Workers

T = TypeVar("T")

_LOWEST_PRIORITY = 19
_LONGEST_COMPLAINT = 500


class Archive:
    def __init__(self, config: Config, store: Store, background: Background) -> None:
        self._config = config
        self._store = store
        self._workers = Workers(config, _LOWEST_PRIORITY)
        self._waiting = 0
        self.reviews = Reviews(config, self.record, self._workers, background)

    def close(self) -> None:
        self._workers.close()

    async def record(self, game_id: str) -> str:
        record = await self._store.record(game_id) if keys.GAME_ID.fullmatch(game_id) else None
        if record is None:
            raise Refusal("no_record", "there is no such finished game")
        return record

    async def take_in(self, file: bytes) -> str:
        """The id of the game in a saved file."""
        record = await self._work(partial(jobs.clean_record, file))
        game_id = keys.id_of_upload(record)
        await self._store.add_upload(game_id, record, self._config.clock(), self._config.limits.uploads)
        return game_id

    async def replay(self, record: str | bytes, seat: int | None) -> bytes:
        return await self._work(partial(jobs.replay, record, seat))

    async def _work(self, job: Callable[[], T]) -> T:
        limit = self._config.limits.waiting_replays
        if self._waiting >= limit:
            raise Refusal("too_busy", f"{limit} replays are being worked out", limit=limit, retry_after=1)
        self._waiting += 1
        try:
            return await self._workers.run(lambda: job)
        except HanpanError as mistake:
            code = "bad_seat" if isinstance(mistake, IllegalAction) else "bad_record"
            raise Refusal(code, mistake.reason[:_LONGEST_COMPLAINT], cause=mistake.code) from None
        finally:
            self._waiting -= 1
