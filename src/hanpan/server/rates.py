"""Token buckets."""

import math
from collections.abc import Hashable

from hanpan.server.config import Rate
from hanpan.server.refusals import Refusal

_FIRST_PRUNE = 1_000


class RateLimit:
    def __init__(self, rate: Rate, code: str, what: str) -> None:
        self._rate = rate
        self._code = code
        self._what = what
        self._cost = 1_000 / rate.per_second
        self._full_at: dict[Hashable, float] = {}
        self._prune_at = _FIRST_PRUNE

    def check(self, who: Hashable, now: int) -> None:
        wait = self._full_at.get(who, now) - now - (self._rate.burst - 1) * self._cost
        if wait > 0:
            raise Refusal(
                self._code,
                f"too many {self._what}: the limit is {self._rate.burst} at once, "
                f"then {self._rate.per_second * 60:g} a minute",
                limit=self._rate.burst,
                retry_after=math.ceil(wait / 1_000),
            )

    def charge(self, who: Hashable, now: int, amount: int = 1) -> None:
        self._full_at[who] = max(self._full_at.get(who, now), now) + amount * self._cost
        if len(self._full_at) > self._prune_at:
            self._full_at = {key: full_at for key, full_at in self._full_at.items() if full_at > now}
            self._prune_at = _FIRST_PRUNE + 2 * len(self._full_at)

    def spend(self, who: Hashable, now: int) -> None:
        self.check(who, now)
        self.charge(who, now)
