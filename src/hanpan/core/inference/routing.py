# Compiled by mypyc.
"""Routes every hidden card along a trail, at random: one past that agrees with what a seat saw.

Cards go one at a time, each by a way drawn in proportion to its chance among the room that is left. When
no room is left, a card takes the cheapest way by pushing others off, and they go again. A place costs more
each time that it is fought over, so a quarrel moves elsewhere until the cards fit.

Placing a card looks only at the stretch of trail over which it was hidden, so a routing costs in proportion
to the history. Seeded samples and bots depend on the order in which this draws its random numbers.
"""

from typing import Final

from librt.random import Random
from librt.vecs import vec
from mypy_extensions import i64

from hanpan.core.deadline import NO_DEADLINE, Deadline, OutOfBudget
from hanpan.core.errors import impossible_history
from hanpan.core.inference.chart import NONE, Cards, Tracks, fractions, numbers
from hanpan.core.inference.traffic import RUNS_ON, WAITING, Traffic
from hanpan.core.inference.trail import Trail

ALL_KINDS: Final = -1

_BARRED: Final = 1e18
_PUSHES_BEFORE_RESTART: Final = 200

# A step is a look at one track. A true history takes far fewer than these.
SPARE_STEPS: Final = 20_000_000
_STEPS_A_TRACK_A_WORLD: Final = 2_000
_STEPS_BETWEEN_CHECKS: Final = 5_000


class Routing:
    """`begin` a world, then `clear` and `route` until it is found. Any of them may raise OutOfBudget.

    A card's *goal* is the number of the surfacing that it explains, or RUNS_ON.
    """

    def __init__(self, trail: Trail, kinds: i64, random: Random, deadline: Deadline = NO_DEADLINE) -> None:
        junctions = len(trail.sizes)
        self.trail: Final = trail
        self.random: Final = random
        self.tracks: Final = Tracks(trail)
        self.cards: Final = Cards(trail, kinds)
        self.traffic: Final = Traffic(trail, self.tracks, self.cards)
        self.steps: i64 = 0
        self._most_steps: i64 = SPARE_STEPS
        self._next_check: i64 = 0
        self._deadline = deadline
        self._last: Final[i64] = junctions - 1
        self._reach: Final = fractions(junctions)
        self._cost: Final = fractions(junctions)
        self._arrival: Final = numbers(junctions)
        self._entrant: Final = numbers(junctions)
        self._quarrels: Final = fractions(len(self.tracks.start))
        self._queue: Final = numbers(len(self.cards.may_run_on))
        self._pushes: i64 = 0
        self._spend(len(self.tracks.start) + len(self.cards.entry))

    def begin(self) -> None:
        self._most_steps += _STEPS_A_TRACK_A_WORLD * len(self.tracks.start)

    def clear(self) -> None:
        self._spend(len(self.tracks.start) + len(self.cards.entry))
        self.traffic.clear()
        if self._pushes:
            self._pushes = 0
            for number in range(len(self._quarrels)):
                self._quarrels[number] = 0.0

    def route_all(self) -> None:
        self.begin()
        self.clear()
        while not self.route(ALL_KINDS):
            self.clear()

    def route(self, kinds: i64) -> bool:
        """Find ways for all cards of these kinds (one bit a kind). False means: clear, and try again."""
        goals = len(self.cards.explainers)
        while self._pushes < _PUSHES_BEFORE_RESTART + goals:
            pushes = self._pushes
            self._spend(goals)
            for goal in range(goals):
                if not self.traffic.explained[goal]:
                    batch = self.cards.explainers[goal]
                    if kinds >> self.cards.kind[batch] & 1 and not self._explain(goal):
                        self._push(batch, self.cards.batch_end[batch], goal)
            if pushes == self._pushes:
                for place in range(self._line_up(kinds)):
                    card = self._queue[place]
                    if not self._run_on(card):
                        if not self._push(card, card + 1, RUNS_ON):
                            return False
                        break
            if pushes == self._pushes:
                return True
        return False

    def kinds_passing(self, kinds: i64) -> vec[i64]:
        """For each junction, which of these kinds pass it."""
        passing = numbers(self._last + 1)
        for card in range(len(self.cards.kind)):
            kind = 1 << self.cards.kind[card]
            if kinds & kind and self.traffic.goal[card] != WAITING:
                passing[self.cards.entry[card]] |= kind
                for step in range(self.traffic.way_from[card], self.traffic.way_until[card]):
                    passing[self.tracks.end[self.traffic.ways[step]]] |= kind
        return passing

    def cards_at(self, end: i64) -> list[int]:
        cards, traffic = self.cards, self.traffic
        return [
            cards.kind[card]
            for card in cards.may_run_on
            if traffic.goal[card] == RUNS_ON and traffic.end[card] == end
        ]

    def chances_of(self, kind: i64) -> list[float]:
        """On a clear trail, the chance that a one-off card is at each end. Zeros if it left play."""
        self._spread(self.cards.open_batch(kind), self.cards.first_of_kind[kind + 1], kind, 0, self._last)
        total = sum([self._reach[end] for end in self.trail.ends])
        return [self._reach[end] / total if total else 0.0 for end in self.trail.ends]

    def _spend(self, steps: i64) -> None:
        self.steps += steps
        if self.steps > self._most_steps:
            raise OutOfBudget
        if self.steps >= self._next_check:
            self._next_check = self.steps + _STEPS_BETWEEN_CHECKS
            self._deadline.check()

    def _line_up(self, kinds: i64) -> i64:
        """Put the waiting cards of these kinds in `_queue`, in a random order. Returns how many they are."""
        count: i64 = 0
        for card in self.cards.may_run_on:
            if self.traffic.goal[card] == WAITING and kinds >> self.cards.kind[card] & 1:
                other = self.random.randrange(count + 1) if count else count
                self._queue[count] = self._queue[other]
                self._queue[other] = card
                count += 1
        return count

    def _explain(self, goal: i64) -> bool:
        batch = self.cards.explainers[goal]
        return self._send_freely(batch, self.cards.batch_end[batch], goal)

    def _run_on(self, card: i64) -> bool:
        return self._send_freely(card, card + 1, RUNS_ON)

    def _send_freely(self, batch: i64, batch_end: i64, goal: i64) -> bool:
        """Send one of these cards, which are alike, to its goal. False if no way has room."""
        traffic, kind = self.traffic, self.cards.kind[batch]
        last = self._last if goal == RUNS_ON else self.cards.surfaces_at[goal]
        first = last + 1
        for card in range(batch, batch_end):
            if traffic.goal[card] == WAITING:
                first = min(first, self.cards.entry[card])
        if first > last:
            return False
        self._spread(batch, batch_end, kind, first, last)
        end = self._draw_end(first) if goal == RUNS_ON else last
        if end == NONE or self._reach[end] == 0:
            return False

        junction = end
        traffic.begin_way()
        while True:
            lot = self.random.random() * self._reach[junction]
            chosen: i64 = NONE
            for number in range(self.tracks.into[junction], self.tracks.into[junction + 1]):
                if self.tracks.start[number] >= first:
                    flow = traffic.flow(number, kind, self._reach[self.tracks.start[number]])
                    if flow > 0 and lot >= 0:
                        chosen = number
                        lot -= flow
            if lot >= 0 and traffic.place_entrant(junction, batch, batch_end, end, goal):
                return True
            traffic.extend_way(chosen)
            junction = self.tracks.start[chosen]

    def _spread(self, batch: i64, batch_end: i64, kind: i64, first: i64, last: i64) -> None:
        """Set `_reach` to the chance that a waiting card of the batch passes each junction."""
        tracks = self.tracks
        self._spend(tracks.into[last + 1] - tracks.into[first] + batch_end - batch)
        for junction in range(first, last + 1):
            self._reach[junction] = 0.0
        for card in range(batch, batch_end):
            if self.traffic.goal[card] == WAITING and self.cards.entry[card] <= last:
                self._reach[self.cards.entry[card]] += 1.0
        for number in range(tracks.into[first], tracks.into[last + 1]):
            if self.traffic.track_room[number] and tracks.start[number] >= first:
                flow = self.traffic.flow(number, kind, self._reach[tracks.start[number]])
                self._reach[tracks.end[number]] += flow

    def _draw_end(self, first: i64) -> i64:
        total = 0.0
        chosen: i64 = NONE
        for end in self.trail.ends:
            if end >= first and self._reach[end] > 0:
                total += self._reach[end]
                if self.random.random() * total < self._reach[end]:
                    chosen = end
        return chosen

    def _push(self, batch: i64, batch_end: i64, goal: i64) -> bool:
        """Send one of these cards by the cheapest way, whoever is on it. False if it can run on nowhere."""
        self._pushes += 1
        first = self.cards.entry[batch]
        end = self._last if goal == RUNS_ON else self.cards.surfaces_at[goal]
        self._price_ways(batch, batch_end, first, end)
        if goal == RUNS_ON:
            end = NONE
            for other in self.trail.ends:
                if other >= first and (end == NONE or self._cost[other] < self._cost[end]):
                    end = other
        if self._cost[end] == _BARRED:
            if goal != RUNS_ON:
                raise impossible_history()
            return False

        junction = end
        while self._arrival[junction] != NONE:
            junction = self.tracks.start[self._arrival[junction]]
        card = self._entrant[junction]
        if self.traffic.goal[card] != WAITING:
            self.traffic.lift(card)
        self.traffic.begin_way()
        junction = end
        while self._arrival[junction] != NONE:
            number = self._arrival[junction]
            self._make_room(number, self.cards.kind[card])
            self.traffic.extend_way(number)
            junction = self.tracks.start[number]
        self.traffic.place(card, end, goal)
        return True

    def _price_ways(self, batch: i64, batch_end: i64, first: i64, last: i64) -> None:
        """For each junction, the `_cost` of the cheapest way there, and its last track or else its card."""
        tracks, kind = self.tracks, self.cards.kind[batch]
        for junction in range(min(first, last), last + 1):
            self._cost[junction] = _BARRED
            self._arrival[junction] = NONE
        for card in range(batch, batch_end):
            entry = self.cards.entry[card]
            price = 0.0 if self.traffic.goal[card] == WAITING else self.random.random() * float(self._pushes)
            if entry <= last and price < self._cost[entry]:
                self._cost[entry] = price
                self._entrant[entry] = card
        self._spend(max(0, tracks.into[last + 1] - tracks.into[first]))
        for number in range(tracks.into[first], tracks.into[last + 1]):
            start, end = tracks.start[number], tracks.end[number]
            if start >= first and self._cost[start] < _BARRED and not tracks.ruled_out[number] >> kind & 1:
                toll = 0.01 if self.traffic.has_room(number, kind) else 1.0 + self._quarrels[number]
                price = self._cost[start] + toll * (0.5 + self.random.random())
                if price < self._cost[end]:
                    self._cost[end] = price
                    self._arrival[end] = number

    def _make_room(self, number: i64, kind: i64) -> None:
        if not self.traffic.has_room(number, kind):
            self._quarrels[number] += 1.0
            twin = self.traffic.twin_on(number, kind)
            self._spend(len(self.cards.first_of_kind) - 1 if twin == NONE else 1)
            lot = self.random.randrange(self.tracks.size[number] if twin == NONE else 1)
            self.traffic.lift(self._rival(number, lot) if twin == NONE else twin)

    def _rival(self, number: i64, lot: i64) -> i64:
        """One of the cards on a full track."""
        return sorted([self.traffic.rider(number, place) for place in range(self.tracks.size[number])])[lot]
