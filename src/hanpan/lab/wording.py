"""Actions and reasons in words, for pages and terminal alike."""

from collections.abc import Sequence
from typing import Any

from hanpan import locales
from hanpan.core.coaching import Reason

Names = Sequence[str | None]

_SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
_SEATS = ("seat", "other")
_CARDS = ("card", "given", "wanted")


def action_text(game_id: str, action: str, language: str, names: Names | None = None) -> str:
    """A short instruction, such as "Play 2♥". A seat without a name is given by its number."""
    verb, *parts = action.split()
    card, _, suit = verb.partition("/")
    values: dict[str, Any]
    if card.isupper():
        verb, values = ("name_suit", {"card": card, "suit": suit}) if suit else ("play", {"card": card})
    else:
        values = dict(zip(_SEATS, [int(part) for part in parts if part.isdecimal()], strict=False))
        if parts and not parts[-1].isdecimal():
            values["card"] = parts[-1]
    return _text(language, f"action.{verb}", _in_words(game_id, values, language, names or ()))


def reason_text(game_id: str, reason: Reason, language: str, names: Names | None = None) -> str:
    """One line, spoken to the player whose move it is."""
    values = _in_words(game_id, reason.values, language, names or ())
    if "percent" in reason.values:
        place = "hand" if "depth" not in values else "top" if values["depth"] == 1 else "deck"
        sureness = "known" if values["percent"] == 100 else "guess"
        values["where"] = _text(language, f"where.{place}.{sureness}", values)
    return _text(language, reason.key, values)


def _text(language: str, key: str, values: dict[str, Any]) -> str:
    return locales.text(language, "coach", f"coach.{key}", **values)


def _in_words(game_id: str, values: dict[str, Any], language: str, names: Names) -> dict[str, Any]:
    words = dict(values)
    for key, value in values.items():
        if key in _SEATS:
            name = names[value] if value < len(names) else None
            words[key] = name or locales.text(language, "cli", "cli.replay.unnamed", seat=value)
        elif key in _CARDS:
            words[key] = _card(game_id, value, language)
        elif key == "suit":
            words[key] = locales.text(language, game_id, f"{game_id}.suit.{value}")
        elif key == "action":
            words["card"] = _card(game_id, value.partition("/")[0], language)
    return words


def _card(game_id: str, card: str, language: str) -> str:
    if card[-1] in _SUIT_SIGNS:
        rank, sign = card[:-1], _SUIT_SIGNS[card[-1]]
        return _text(language, "card", {"rank": rank, "sign": sign})
    name = locales.text(language, game_id, f"{game_id}.card.{card}")
    return _text(language, "joker", {"name": name}) if card.isupper() else name
