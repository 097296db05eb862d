"""How reviews share the workers."""

import asyncio
import json

import pytest

import hanpan
from hanpan.server.archive import jobs
from hanpan.server.archive.reviews import Progress, Reviews
from hanpan.server.background import Background
from hanpan.server.config import Config, Limits
from hanpan.server.refusals import Refusal

PIECES = 5


class Desk:
    """One worker, whose every piece takes six seconds on the test's clock."""

    count = 1

    def __init__(self, **limits):
        self.now, self.judged, self.background = 0, [], Background()
        self.queued = self.most_queued = 0
        config = Config("", clock=lambda: self.now, limits=Limits(**limits))
        self.reviews = Reviews(config, self.record, self, self.background)

    async def record(self, game_id):
        return json.dumps(hanpan.new_game("onecard", 2, game_id).record())

    async def run(self, prepare):
        job = prepare()
        self.queued += 1
        self.most_queued = max(self.most_queued, self.queued)
        await asyncio.sleep(0)
        self.queued -= 1
        if job.func is jobs.judge:
            self.now += 6_000
            self.judged.append(job.args[1].start)
        return {jobs.plan_review: [range(n, n + 1) for n in range(PIECES)]}.get(job.func, b"report")


def test_a_review_stops_when_nobody_asks_and_goes_on_from_there():
    async def scenario():
        desk, answers = Desk(), []
        for _ in range(4):
            answers.append(await desk.reviews.ask("a", "en"))
            await desk.background.finish()
        assert answers == [Progress(0, 1), Progress(2, 6), Progress(4, 6), b"report"]
        assert desk.judged == list(range(PIECES))

    asyncio.run(scenario())


def test_however_many_reviews_run_a_replay_would_find_only_one_piece_ahead_of_it():
    async def scenario():
        desk = Desk()
        for game_id in "abc":
            await desk.reviews.ask(game_id, "en")
        await desk.background.finish()
        assert desk.judged[:3] == [0, 0, 0]
        assert desk.most_queued == 1

    asyncio.run(scenario())


def test_past_the_limit_a_review_is_refused_until_another_rests():
    async def scenario():
        desk = Desk(reviews=1)
        await desk.reviews.ask("a", "en")
        with pytest.raises(Refusal, match="1 reviews"):
            await desk.reviews.ask("b", "en")
        await desk.background.finish()
        assert await desk.reviews.ask("b", "en") == Progress(0, 1)

    asyncio.run(scenario())
