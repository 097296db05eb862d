"""One Card and 우리사이느은: the rules, and bots that play them. See docs/python.md."""

from hanpan.bots import Bot, make_bot
from hanpan.core.errors import (
    HanpanError,
    IllegalAction,
    InvalidBot,
    InvalidPosition,
    InvalidRecord,
    InvalidRules,
)
from hanpan.core.events import Event
from hanpan.core.game import Game
from hanpan.core.view import View
from hanpan.games import from_position, from_record, new_game, view_from_dict

__version__ = "0.1.0"

__all__ = [
    "Bot",
    "Event",
    "Game",
    "HanpanError",
    "IllegalAction",
    "InvalidBot",
    "InvalidPosition",
    "InvalidRecord",
    "InvalidRules",
    "View",
    "from_position",
    "from_record",
    "make_bot",
    "new_game",
    "view_from_dict",
]
