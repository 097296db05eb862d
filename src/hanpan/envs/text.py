"""A game as plain text, with every hand open: for the person watching, never for a policy."""

from gymnasium import logger

from hanpan.core.game import Game
from hanpan.core.view import View
from hanpan.onecard.view import OneCardView
from hanpan.urisai.view import UrisaiView

RENDER_MODES = ("ansi", "human")


def render(game: Game, awaited: int | None, mode: str | None) -> str | None:
    """`ansi` returns the text and `human` prints it."""
    if mode is None:
        logger.warn("render() shows nothing unless the environment is made with a render_mode")
        return None
    text = "\n".join(_lines(game, awaited))
    if mode == "ansi":
        return text
    print(text, end="\n\n")
    return None


def _lines(game: Game, awaited: int | None) -> list[str]:
    table = game.view(None, history=False)
    lines = [f"player_{seat}: {action}" for seat, action in game.moves[-1:]] or ["The cards are dealt."]
    lines.append("; ".join(_centre(table)))
    for seat in range(game.players):
        hand = " ".join(game.view(seat, history=False).hand)
        lines.append(f"{'>' if seat == awaited else ' '} player_{seat}  {_seat(table, seat, hand)}")
    if game.is_over:
        lines.append(f"Won by {', '.join(f'player_{seat}' for seat in game.winners)}.")
    return lines


def _centre(table: View) -> list[str]:
    parts = []
    if isinstance(table, OneCardView):
        parts.append(f"top {table.top}" + (f", suit {table.suit}" if table.suit else ""))
        if table.attack:
            parts.append(f"attack {table.attack}")
        parts.append("clockwise" if table.direction == 1 else "anticlockwise")
    elif isinstance(table, UrisaiView):
        parts.append(f"round {table.round}")
        if table.last_round is not None:
            parts.append(f"team {table.last_round.winner} won round {table.last_round.round}")
        if table.pending is not None:
            parts.append(f"player_{table.pending.seat}'s {table.pending.action} is under way")
    return [*parts, f"stock {table.stock_size}"]


def _seat(table: View, seat: int, hand: str) -> str:
    if isinstance(table, UrisaiView):
        return f"team {table.teams[seat]:<7}  tokens {table.tokens[seat]}  {hand}"
    assert isinstance(table, OneCardView)
    if not hand:
        return "(bankrupt)" if seat in table.bankrupt else "(out)"
    return f"{hand} (has not called)" if seat == table.exposed else hand
