"""Reviews that are being worked out, and the latest finished ones. They take turns, a short piece each."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field
from functools import partial
from typing import Any, NamedTuple

from hanpan.server.archive import jobs
from hanpan.server.background import Background
from hanpan.server.config import Config
from hanpan.server.refusals import Refusal
from hanpan.server.workers import Workers


class Progress(NamedTuple):
    done: int
    total: int


@dataclass
class _Review:
    record: str
    asked_at: int = 0
    pieces: list[range] | None = None
    parts: dict[int, Any] = field(default_factory=dict)
    reports: dict[str, bytes] = field(default_factory=dict)
    """By language."""
    work: asyncio.Task[None] | None = None

    @property
    def is_running(self) -> bool:
        return self.work is not None and not self.work.done()


class Reviews:
    def __init__(
        self,
        config: Config,
        record: Callable[[str], Awaitable[str]],
        workers: Workers,
        background: Background,
    ) -> None:
        self._config = config
        self._record = record
        self._workers = workers
        self._background = background
        self._turns = asyncio.Semaphore(workers.count)
        """Reviews queue here and not at the workers, where every replay and lesson would wait behind them."""
        self._reviews: dict[str, _Review] = {}

    async def ask(self, game_id: str, language: str) -> bytes | Progress:
        review = self._reviews.get(game_id) or self._admit(game_id, await self._record(game_id))
        review.asked_at = self._config.clock()
        if language in review.reports:
            return review.reports[language]
        if not review.is_running:
            ended, review.work = review.work, None
            if ended is not None:
                ended.result()
            review.work = self._background.start(self._work_on(review, language))
        # One more than the pieces, for putting them together.
        return Progress(len(review.parts), len(review.pieces or ()) + 1)

    def _admit(self, game_id: str, record: str) -> _Review:
        limit = self._config.limits.reviews
        if game_id not in self._reviews and len(self._reviews) >= limit:
            resting = [other for other, review in self._reviews.items() if not review.is_running]
            if not resting:
                raise Refusal("too_busy", f"{limit} reviews are being worked out", limit=limit, retry_after=1)
            del self._reviews[min(resting, key=lambda other: self._reviews[other].asked_at)]
        return self._reviews.setdefault(game_id, _Review(record))

    async def _work_on(self, review: _Review, language: str) -> None:
        """It stops if nobody is waiting, and the next request takes it up from there."""
        if review.pieces is None:
            review.pieces = await self._run(jobs.plan_review, review.record)
        pieces = review.pieces
        left = (number for number in range(len(pieces)) if number not in review.parts)

        async def judge_pieces() -> None:
            for number in left:
                if self._config.clock() > review.asked_at + self._config.timing.review_interest:
                    return
                review.parts[number] = await self._run(jobs.judge, review.record, pieces[number])

        async with asyncio.TaskGroup() as group:
            for _ in range(self._workers.count):
                group.create_task(judge_pieces())
        if len(review.parts) == len(pieces):
            parts = [review.parts[number] for number in range(len(pieces))]
            review.reports[language] = await self._run(jobs.review_in_words, review.record, parts, language)

    async def _run(self, job: Callable[..., Any], *arguments: object) -> Any:
        async with self._turns:
            return await self._workers.run(lambda: partial(job, *arguments))
