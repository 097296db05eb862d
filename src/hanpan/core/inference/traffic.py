# Compiled by mypyc.
"""The ways that a routing has given to cards so far, and the room that they leave on the trail."""

from typing import Final, final

from librt.vecs import extend, vec
from mypy_extensions import i64

from hanpan.core.inference.chart import NONE, Cards, Tracks, numbers
from hanpan.core.inference.trail import Trail, times

WAITING: Final = -2
RUNS_ON: Final = -1


@final
class Traffic:
    """To give a card a way: `begin_way`, `extend_way` with each of its tracks, and `place`."""

    def __init__(self, trail: Trail, tracks: Tracks, cards: Cards) -> None:
        self._tracks: Final = tracks
        self._cards: Final = cards
        self._junction_sizes: Final = trail.sizes
        self.goal = numbers(len(cards.entry), WAITING)
        """For each card, the surfacing that it explains, or RUNS_ON, or WAITING while it has no way."""
        self.end: Final = cards.entry[:]
        """For each card that has a way, the junction where that ends."""
        self.explained = numbers(len(cards.explainers))
        self.track_room = tracks.size[:]
        self.junction_room = trail.sizes[:]
        self.barred = tracks.ruled_out[:]
        """For each track, the kinds that may not get on it now."""
        self._first_goals: Final = self.goal[:]
        self._none_explained: Final = self.explained[:]

        self.ways = numbers(2 * len(cards.entry) + len(trail.sizes))
        """The tracks of all ways. A card's are those from its `way_from` up to its `way_until`."""
        self.way_from: Final = numbers(len(cards.entry))
        self.way_until: Final = numbers(len(cards.entry))
        self._new_way_from: i64 = 0
        self._new_way_until: i64 = 0

        self._first_seat: Final = numbers(len(tracks.size) + 1)
        for number in range(len(tracks.size)):
            self._first_seat[number + 1] = self._first_seat[number] + tracks.size[number]
        self._riders: Final = numbers(self._first_seat[len(tracks.size)])
        """The cards on each track. They fill its seats from the last, so its room says where they begin."""

    def clear(self) -> None:
        self.goal = self._first_goals[:]
        self.explained = self._none_explained[:]
        self.track_room = self._tracks.size[:]
        self.junction_room = self._junction_sizes[:]
        self.barred = self._tracks.ruled_out[:]
        self._new_way_from = 0

    def leave_in_place(self, card: i64) -> None:
        """This card enters at an end, so from the next `clear` on it need not be routed."""
        self._first_goals[card] = RUNS_ON

    def has_room(self, number: i64, kind: i64) -> bool:
        return self.track_room[number] != 0 and self.barred[number] >> kind & 1 == 0

    def flow(self, number: i64, kind: i64, reach: float) -> float:
        """The chance that a card of this kind takes this track, if `reach` is that of its being there."""
        if reach == 0 or not self.has_room(number, kind):
            return 0.0
        share = float(self.track_room[number]) / float(self.junction_room[self._tracks.start[number]])
        if self._tracks.weighted[number] >> kind & 1:
            return times(reach * share, self._tracks.odds[number][kind])
        return times(reach * share, 1.0)

    def rider(self, number: i64, seat: i64) -> i64:
        return self._riders[self._first_seat[number] + seat]

    def twin_on(self, number: i64, kind: i64) -> i64:
        """The card that keeps others of its kind off this track, or NONE."""
        if self.barred[number] >> kind & 1:
            for seat in range(self.track_room[number], self._tracks.size[number]):
                if self._cards.kind[self.rider(number, seat)] == kind:
                    return self.rider(number, seat)
        return NONE

    def way_of(self, card: i64) -> vec[i64]:
        return self.ways[self.way_from[card] : self.way_until[card]]

    def begin_way(self) -> None:
        self._new_way_until = self._new_way_from
        # No way is longer than the trail.
        if self._new_way_from + len(self._junction_sizes) > len(self.ways):
            self.ways = extend(self.ways, self.ways[:])

    def extend_way(self, number: i64) -> None:
        self.ways[self._new_way_until] = number
        self._new_way_until += 1

    def place(self, card: i64, end: i64, goal: i64) -> None:
        self.goal[card] = goal
        self.end[card] = end
        self.way_from[card] = self._new_way_from
        self.way_until[card] = self._new_way_until
        if goal != RUNS_ON:
            self.explained[goal] = 1
        track_room, junction_room, barred = self.track_room, self.junction_room, self.barred
        kind = 1 << self._cards.kind[card]
        junction_room[self._cards.entry[card]] -= 1
        for step in range(self._new_way_from, self._new_way_until):
            number = self.ways[step]
            room = track_room[number] - 1
            track_room[number] = room
            self._riders[self._first_seat[number] + room] = card
            junction_room[self._tracks.end[number]] -= 1
            barred[number] ^= self._tracks.one_each[number] & kind
        self._new_way_from = self._new_way_until

    def place_entrant(self, junction: i64, batch: i64, batch_end: i64, end: i64, goal: i64) -> bool:
        """Give the way to a card of the batch that waits to enter at this junction, if there is one."""
        for card in range(batch, batch_end):
            if self._cards.entry[card] == junction and self.goal[card] == WAITING:
                self.place(card, end, goal)
                return True
        return False

    def lift(self, card: i64) -> None:
        if self.goal[card] != RUNS_ON:
            self.explained[self.goal[card]] = 0
        self.goal[card] = WAITING
        track_room, junction_room, barred = self.track_room, self.junction_room, self.barred
        kind = 1 << self._cards.kind[card]
        junction_room[self._cards.entry[card]] += 1
        for step in range(self.way_from[card], self.way_until[card]):
            number = self.ways[step]
            seat = first_taken = self._first_seat[number] + track_room[number]
            while self._riders[seat] != card:
                seat += 1
            self._riders[seat] = self._riders[first_taken]
            track_room[number] += 1
            junction_room[self._tracks.end[number]] += 1
            barred[number] ^= self._tracks.one_each[number] & kind
