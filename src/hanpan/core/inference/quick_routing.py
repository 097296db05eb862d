# Compiled by mypyc.
"""For many worlds from one trail: each way has the chance that `Routing` gives it, but is drawn more cheaply.

A card first tries a few *walks*, which at each junction take any of its free places, and stop if that is
barred. Where the odds are all 0 or 1, a walk that arrives has drawn its way at just the right chance.
Otherwise, or if none arrives, all its ways are weighed. A seed gives other worlds than it does in `Routing`.
"""

from typing import Final, final

from librt.random import Random
from librt.vecs import append, vec
from mypy_extensions import i64

from hanpan.core.inference.chart import NONE, fractions, numbers
from hanpan.core.inference.routing import SPARE_STEPS, Routing
from hanpan.core.inference.traffic import RUNS_ON, WAITING
from hanpan.core.inference.trail import Trail

_WALKS: Final = 3


@final
class QuickRouting(Routing):
    def __init__(self, trail: Trail, kinds: i64, random: Random) -> None:
        super().__init__(trail, kinds, random)
        tracks, junctions = self.tracks, len(trail.sizes)
        self._flows: Final = fractions(len(tracks.start))
        self._weighted: i64 = 0
        self._first_exit: Final = numbers(junctions, NONE)
        self._next_exit: Final = numbers(len(tracks.start), NONE)
        """The tracks that leave a junction, as a linked list."""
        for number in range(len(tracks.start) - 1, -1, -1):
            self._weighted |= tracks.weighted[number]
            self._next_exit[number] = self._first_exit[tracks.start[number]]
            self._first_exit[tracks.start[number]] = number

        self._is_end: Final = numbers(junctions)
        for end in trail.ends:
            self._is_end[end] = 1
        for card in self.cards.may_run_on:
            if self._is_end[self.cards.entry[card]]:
                self.traffic.leave_in_place(card)

        self._approaches = vec[i64]()
        self._first_approach: Final = numbers(len(self.cards.explainers) + 1)
        """For each surfacing in turn, the tracks by which a card can come to it, latest first."""
        self._only_entry: Final = numbers(len(self.cards.explainers), NONE)
        """For each surfacing, the junction at which all those ways begin, if there is one."""
        marks = numbers(junctions, NONE)
        for goal in range(len(self.cards.explainers)):
            self._list_approaches(goal, marks)
            self._first_approach[goal + 1] = len(self._approaches)

    def begin(self) -> None:
        """Each world may take as many steps as a first one, whatever the others took."""
        self._most_steps = self.steps + SPARE_STEPS
        super().begin()

    def _list_approaches(self, goal: i64, marks: vec[i64]) -> None:
        tracks, batch, target = self.tracks, self.cards.explainers[goal], self.cards.surfaces_at[goal]
        kind, first = self.cards.kind[batch], self.cards.entry[batch]
        # Marks only grow, so those of earlier goals need no clearing.
        reached, leads_there = 2 * goal, 2 * goal + 1
        for card in range(batch, self.cards.batch_end[batch]):
            marks[self.cards.entry[card]] = reached
        self._spend(max(0, tracks.into[target + 1] - tracks.into[first]))
        for number in range(tracks.into[first], tracks.into[target + 1]):
            if marks[tracks.start[number]] == reached and not tracks.ruled_out[number] >> kind & 1:
                marks[tracks.end[number]] = reached
        marks[target] = leads_there
        for number in range(tracks.into[target + 1] - 1, tracks.into[first] - 1, -1):
            is_between = marks[tracks.start[number]] >= reached and marks[tracks.end[number]] == leads_there
            if is_between and not tracks.ruled_out[number] >> kind & 1:
                marks[tracks.start[number]] = leads_there
                self._approaches = append(self._approaches, number)
        for card in range(batch, self.cards.batch_end[batch]):
            entry = self.cards.entry[card]
            if marks[entry] == leads_there:
                if self._only_entry[goal] != NONE and self._only_entry[goal] != entry:
                    self._only_entry[goal] = NONE
                    return
                self._only_entry[goal] = entry

    def _explain(self, goal: i64) -> bool:
        kind = self.cards.kind[self.cards.explainers[goal]]
        if self._only_entry[goal] != NONE and not self._weighted >> kind & 1:
            for _ in range(_WALKS):
                if self._walk_back(goal, kind):
                    return True
        return self._weigh_approaches(goal)

    def _walk_back(self, goal: i64, kind: i64) -> bool:
        traffic, entry = self.traffic, self._only_entry[goal]
        junction = self.cards.surfaces_at[goal]
        traffic.begin_way()
        while junction > entry:
            number, stop = self.tracks.into[junction], self.tracks.into[junction + 1]
            room = traffic.junction_room[junction]
            if room and number < stop and traffic.track_room[number] != room:
                lot = self.random.randrange(room)
                while number < stop and lot >= traffic.track_room[number]:
                    lot -= traffic.track_room[number]
                    number += 1
            if number == stop or not traffic.has_room(number, kind):
                return False
            traffic.extend_way(number)
            junction = self.tracks.start[number]
        if junction != entry:
            return False
        batch, target = self.cards.explainers[goal], self.cards.surfaces_at[goal]
        return traffic.place_entrant(entry, batch, self.cards.batch_end[batch], target, goal)

    def _weigh_approaches(self, goal: i64) -> bool:
        traffic, tracks, approaches = self.traffic, self.tracks, self._approaches
        batch, target = self.cards.explainers[goal], self.cards.surfaces_at[goal]
        batch_end, kind = self.cards.batch_end[batch], self.cards.kind[batch]
        place, stop = self._first_approach[goal], self._first_approach[goal + 1]
        self.steps += stop - place
        self._reach[target] = 0.0
        for row in range(place, stop):
            self._reach[tracks.start[approaches[row]]] = 0.0
        for card in range(batch, batch_end):
            if traffic.goal[card] == WAITING:
                self._reach[self.cards.entry[card]] += 1.0
        for row in range(stop - 1, place - 1, -1):
            number = approaches[row]
            self._flows[number] = flow = traffic.flow(number, kind, self._reach[tracks.start[number]])
            self._reach[tracks.end[number]] += flow
        if self._reach[target] == 0:
            return False

        junction = target
        traffic.begin_way()
        while True:
            whole = lot = self._reach[junction]
            chosen: i64 = NONE
            while lot >= 0 and place < stop and tracks.end[approaches[place]] >= junction:
                number = approaches[place]
                place += 1
                flow = self._flows[number]
                if flow > 0 and tracks.end[number] == junction:
                    if chosen == NONE:
                        lot = 0.0 if flow == whole else self.random.random() * whole
                    chosen = number
                    lot -= flow
            if lot >= 0 and traffic.place_entrant(junction, batch, batch_end, target, goal):
                return True
            traffic.extend_way(chosen)
            junction = tracks.start[chosen]

    def _run_on(self, card: i64) -> bool:
        if not self._weighted >> self.cards.kind[card] & 1:
            for _ in range(_WALKS):
                if self._walk_on(card):
                    return True
        return self._send_freely(card, card + 1, RUNS_ON)

    def _walk_on(self, card: i64) -> bool:
        traffic = self.traffic
        junction, kind = self.cards.entry[card], self.cards.kind[card]
        traffic.begin_way()
        while not self._is_end[junction]:
            number, room = self._first_exit[junction], traffic.junction_room[junction]
            if number != NONE and traffic.track_room[number] != room:
                lot = self.random.randrange(room)
                while number != NONE and lot >= traffic.track_room[number]:
                    lot -= traffic.track_room[number]
                    number = self._next_exit[number]
            if number == NONE or traffic.barred[number] >> kind & 1:
                return False
            traffic.extend_way(number)
            junction = self.tracks.end[number]
        traffic.place(card, junction, RUNS_ON)
        return True

    def _draw_end(self, first: i64) -> i64:
        total = 0.0
        for end in self.trail.ends:
            if end >= first:
                total += self._reach[end]
        lot = self.random.random() * total
        chosen: i64 = NONE
        for end in self.trail.ends:
            if lot >= 0 and end >= first and self._reach[end] > 0:
                chosen = end
                lot -= self._reach[end]
        return chosen

    def _rival(self, number: i64, lot: i64) -> i64:
        return self.traffic.rider(number, lot)
