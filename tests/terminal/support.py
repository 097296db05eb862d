import io

import hanpan

NAMES = ["Mina", "Bori", "두부", "Hodu"]


class Typist(io.BytesIO):
    """A pipe whose lines are made only as they are read, so that a generator can act between them."""

    def __init__(self, lines):
        super().__init__()
        self._lines = iter(lines)

    def readline(self, _=-1):
        line = next(self._lines, None)
        return b"" if line is None else (line if isinstance(line, bytes) else line.encode()) + b"\n"


def record_at(position, bots):
    game = hanpan.from_position(position)
    bots = bots or [None, *["random"] * (game.players - 1)]
    return {**game.record(), "meta": {"names": NAMES[: game.players], "bots": bots}}


def onecard(*hands, top="5H", bots=None, rules=None, **more):
    hands = [hand.split() for hand in hands]
    return record_at(
        {"game": "onecard", "hands": hands, "discard": [top], "rules": rules or {}, **more}, bots
    )


def urisai(hand="gift spy mediate contact", bots=None, **more):
    hands = [hand, "woojin spy gift trouble", "comeback interview guyoung trouble"]
    position = {
        "game": "urisai",
        "teams": ["gayoung", "yujin", "yujin"],
        "hands": [each.split() for each in hands],
        "stock": ["comeback", "interview", "contact", "mediate", "mediate", "gayoung"],
        **more,
    }
    return record_at(position, bots)
