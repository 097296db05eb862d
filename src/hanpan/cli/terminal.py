"""Printing in the reader's language, with other people's text kept as text."""

import codecs
import io
import json
import sys
import unicodedata
from typing import Any

from rich.console import Console, RenderableType
from rich.table import Table
from rich.text import Text

from hanpan import locales
from hanpan.games import GAMES

_JOINERS = "\u200c\u200d"
_LONGEST_NAME = 40
# For an encoding that lacks a sign, as CP949 lacks ♦: the first that it has.
_STAND_INS = dict(zip("♠♥♣■↓↑·…‘’“”", "SHC#v^-.''\"\"", strict=True)) | {"♦": "◆D"}


class Terminal:
    def __init__(self, lang: str | None, *, stderr: bool = False) -> None:
        self.language = locales.for_terminal(lang)
        stream = sys.stderr if stderr else sys.stdout
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors=_stand_in.__name__)
        self.console = Console(stderr=stderr, markup=False, emoji=False, highlight=False)
        if not self.console.is_terminal:
            # A pipe has no edge to fold at.
            self.console.width = 1_000

    def text(self, key: str, /, **values: object) -> str:
        return self.text_of("cli", f"cli.{key}", **values)

    def text_of(self, area: str, key: str, /, **values: object) -> str:
        return harmless(locales.text(self.language, area, key, **values))

    def say(self, key: str, /, *, style: str = "", **values: object) -> None:
        self.line(self.text(key, **values), style)

    def say_rules(self, game: str, players: int, rules: dict[str, Any]) -> None:
        changed = GAMES[game].changed_rules(players, rules)
        self.show(Text(self.text("house_rules" if changed else "basic_rules", rules=", ".join(changed))))

    def line(self, text: str = "", style: str = "") -> None:
        self.lines([text], style)

    def lines(self, texts: list[str], style: str = "") -> None:
        self.console.out("\n".join(map(harmless, texts)), style=style or None)

    def show(self, renderable: RenderableType) -> None:
        """Without the spaces that pad a table's rows, which would fold if the window were narrowed."""
        for segments in self.console.render_lines(renderable, pad=False) or [[]]:
            line = Text.assemble(*[(segment.text, segment.style or "") for segment in segments])
            line.rstrip()
            self.console.print(line, soft_wrap=True)


def plain_table(*, left: list[str], right: list[str] | None = None) -> Table:
    """A table without rules, with these headings over its left-aligned and then its right-aligned columns."""
    table = Table(box=None, pad_edge=False, padding=(0, 1))
    for heading in left:
        table.add_column(heading, overflow="fold")
    for heading in right or []:
        table.add_column(heading, justify="right", no_wrap=True)
    return table


def short_name(text: str, longest: int = _LONGEST_NAME) -> str:
    # Composed, since a particle is chosen by the last whole syllable.
    text = unicodedata.normalize("NFC", text[: 4 * longest])
    return harmless(text if len(text) <= longest else f"{text[: longest - 1]}…").strip()


def harmless(text: str) -> str:
    """One line, with nothing that could move the cursor, change a colour or reverse the text around it."""
    if text.isprintable():
        return text
    return "".join("\ufffd" if _is_control(character) else character for character in text)


def print_json(content: dict[str, Any]) -> None:
    # ASCII, which every console and pipe can carry and which escapes every control character.
    print(json.dumps(content, indent=2), flush=True)


def _stand_in(fault: UnicodeError) -> tuple[str, int]:
    assert isinstance(fault, UnicodeEncodeError)
    sign = fault.object[fault.start]
    known = (each for each in _STAND_INS.get(sign, "") if each.isascii() or fault.encoding == "cp949")
    return next(known, sign.encode("ascii", "backslashreplace").decode()), fault.start + 1


codecs.register_error(_stand_in.__name__, _stand_in)


def _is_control(character: str) -> bool:
    return unicodedata.category(character) in ("Cc", "Cf", "Cs", "Zl", "Zp") and character not in _JOINERS
