"""What a finished game is worth, and to whom."""

from collections import Counter
from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec import Struct

from hanpan.core.attribution import Attribution, Takeover
from hanpan.core.view import View
from hanpan.server.clubs.shapes import SeatKind
from hanpan.server.table.change import Change
from hanpan.server.table.entries import ClubTie

FIRST_PLACE = 100
FIRST_AMONG_BOTS = FIRST_PLACE // 2
"""In an event, which may seat someone so: no more than the average game with people."""


class PlayedSeat(Struct, frozen=True, omit_defaults=True):
    """It is stored. Members' names are not, so that they follow a change of name and go with the member."""

    seat: int
    kind: SeatKind
    place: int
    won: bool = False
    member: int | None = None
    name: str | None = None
    portrait: str | None = None


class Result(NamedTuple):
    id: str
    game: str
    event: int | None
    is_alone: bool
    """Against bots only."""
    seats: Sequence[PlayedSeat]

    @property
    def practice(self) -> bool:
        return self.is_alone and self.event is None

    def points(self, seat: PlayedSeat) -> int:
        first = 0 if self.practice else FIRST_AMONG_BOTS if self.is_alone else FIRST_PLACE
        return points(seat.place, [one.place for one in self.seats], first)


def points(place: int, places: Sequence[int], first: int = FIRST_PLACE) -> int:
    """The share of the others that were beaten, where a tie is half."""
    halves = sum(2 * (other > place) + (other == place) for other in places) - 1
    return round(first * halves / (2 * (len(places) - 1)))


def places_of(view: View) -> list[int]:
    """By seat, from 1. Equals share the best of their places."""
    standings, sizes = view.standings(), view.hand_sizes
    merits = []
    for seat in range(view.players):
        order = 0
        if standings.places is not None:
            # The game lists those left with equal hands by seat, which is no merit.
            alike = (one for one in standings.places if one == seat or sizes[one] == sizes[seat] > 0)
            order = standings.places.index(next(alike))
        merits.append((seat not in view.winners, order, -standings.tokens[seat] if standings.tokens else 0))
    return [1 + sum(other < merit for other in merits) for merit in merits]


def result_of(change: Change, tie: ClubTie) -> Result:
    """Of the game that this change ends."""
    record, event, game = change.record, change.setup.event, change.game
    assert record is not None
    moves = record["moves"]
    # Bots also finish a game that everyone has walked away from, and then their moves do count against them.
    is_cut_short = event is not None and event.played_out_from is not None and change.now >= event.ends_at
    if event is not None and is_cut_short:
        moves = moves[: event.played_out_from]
    turns = [seat if game.is_turn_action(action) else None for seat, action in moves]
    view = game.view(None, history=False)
    spells = _spells(record, view.players)

    seats: list[PlayedSeat] = []
    for seat, place in enumerate(places_of(view)):
        kind, who = _player(spells[seat], turns, tie, needs_a_move=is_cut_short)
        member = tie.members.get(who.member or 0)
        name, portrait = (who.name, who.portrait or None) if member is None else (None, None)
        seats.append(PlayedSeat(seat, kind, place, seat in view.winners, member, name, portrait))
    seats.sort(key=lambda one: one.place)
    is_alone = sum(any(spell.by == "person" for spell in its) for its in spells) < 2
    return Result(change.current.deal.game_id, game.id, event.number if event else None, is_alone, seats)


def _spells(record: dict[str, Any], players: int) -> list[list[Takeover]]:
    """For each seat, whoever began to play it, stand-ins too, in order."""
    attribution = Attribution.of(record)
    spells = [[dealt] for dealt in attribution.tenures(players)[:players]]
    for takeover in attribution.takeovers:
        spells[takeover.seat].append(takeover)
    return spells


def _player(
    spells: Sequence[Takeover], turns: Sequence[int | None], tie: ClubTie, needs_a_move: bool
) -> tuple[SeatKind, Takeover]:
    """Whoever made more than half of a seat's moves. If it had none, whoever would have made the next."""
    made: Counter[object] = Counter()
    latest: dict[object, Takeover] = {}
    for spell, end in zip(spells, [*(one.move for one in spells[1:]), len(turns)], strict=True):
        # A member who leaves and comes back has a new number at the table, but not in the club.
        member = tie.members.get(spell.member or 0)
        who = ("member", member) if member is not None else (spell.by, spell.member)
        made[who] += turns[spell.move : end].count(spell.seat)
        latest[who] = spell
    most, count = made.most_common(1)[0]
    player = latest[most] if count else spells[-1]
    has_played = 2 * count > made.total() or not (count or needs_a_move)
    people = [spell for spell in spells if spell.by == "person"]
    if not people or (has_played and player.by == "bot"):
        return "bot", player
    if has_played and player.by == "person":
        return "member" if player.member in tie.members else "guest", player
    return "stand_in", people[-1]
