"""The catalogue in one language, by key alone, with the names at one table."""

from collections.abc import Iterable, Sequence

from hanpan import locales
from hanpan.cli.terminal import harmless

_AREAS = {"option": "options", "preset": "options"} | dict.fromkeys(("game", "grade", "hint", "seat"), "app")


class Words:
    def __init__(self, language: str, names: Sequence[str] = ()) -> None:
        self.language = language
        self.names = names

    def __call__(self, key: str, /, **values: object) -> str:
        return harmless(locales.text(self.language, _area(key), key, **values).replace("\n", " "))

    def has(self, key: str) -> bool:
        return locales.has_text(_area(key), key)

    def list_of(self, items: Iterable[str]) -> str:
        return locales.list_of(self.language, list(items))

    def names_of(self, seats: Iterable[int]) -> str:
        return self.list_of(self.names[seat] for seat in seats)


def in_every_language(key: str) -> list[str]:
    """The items of a text that is a list. People type in either language, whichever they read."""
    return [item for language in locales.LANGUAGES for item in Words(language)(key).split(", ")]


def _area(key: str) -> str:
    prefix = key.partition(".")[0]
    return _AREAS.get(prefix, prefix)
