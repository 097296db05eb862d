"""What each seat is paid."""

from collections.abc import Iterable

from hanpan.core.events import Event
from hanpan.core.view import View
from hanpan.onecard.view import OneCardView
from hanpan.urisai.events import RoundEnded


def team_rewards(seen: Iterable[Event]) -> list[float] | None:
    """For a round that ended among these events: 1 to each of the team that won it, and -1 to the others."""
    for event in seen:
        if isinstance(event, RoundEnded):
            return [1.0 if team == event.result.winner else -1.0 for team in event.result.teams]
    return None


def game_rewards(end: View) -> list[float]:
    """The share of the others that a seat beat, less the share that beat it. They add up to zero."""
    ranks = [_rank(end, seat) for seat in range(end.players)]
    return [sum([(mine < other) - (mine > other) for other in ranks]) / (end.players - 1) for mine in ranks]


def _rank(end: View, seat: int) -> int:
    if not (isinstance(end, OneCardView) and end.rules.play_on):
        return seat not in end.winners
    # At the move limit `places` lists equal hands by seat, which must not pay.
    size = end.hand_sizes[seat]
    level = [other for other in end.places if end.hand_sizes[other] == size]
    return end.places.index(level[0] if size else seat)
