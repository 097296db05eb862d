"""A game's save: a record, kept up to date, that never replaces a file it did not write."""

import contextlib
import json
import os
from collections.abc import Iterator
from datetime import datetime
from itertools import count
from pathlib import Path
from typing import Any

import platformdirs

from hanpan.core.errors import HanpanError

SAVED_BY = "hanpan play"


class CannotSave(HanpanError):
    """The message names the file and the cause."""


class Save:
    def __init__(self, path: Path, *, owned: bool = False) -> None:
        """`owned`: the file is this game's own earlier save."""
        self.wanted = self.path = path
        self._written = _content(path) if owned else None

    @property
    def exists(self) -> bool:
        return self._written is not None

    def keep(self, record: dict[str, Any]) -> None:
        """Where some other content is in the way, `path` moves on to a free name beside it."""
        content = (json.dumps(record, ensure_ascii=False) + "\n").encode(errors="backslashreplace")
        try:
            if self._written is None or _content(self.path) != self._written:
                self.path = _write_new(self.wanted, content)
            elif content != self._written:
                _replace(self.path, content)
        except (OSError, ValueError) as fault:
            raise _cannot_save(self.path, getattr(fault, "strerror", None) or fault) from None
        self._written = content


def chosen_save(path: Path) -> Save:
    """Refuses at once a name that could not be used later."""
    path = Path(os.path.expanduser(path))  # noqa: PTH111 (Path's own raises on an unknown ~user)
    if os.path.lexists(path):
        raise _cannot_save(path, "it exists already")
    if not os.path.isdir(path.parent):  # noqa: PTH112 (Path's own raises on a name that is too long)
        raise _cannot_save(path, "its folder does not exist")
    return Save(path)


def usual_save(game: str, folder: Path | None = None) -> Save:
    return Save((folder or _folder()) / f"{game}-{datetime.now():%Y%m%d-%H%M%S}.json")


def usual_saves() -> list[Path]:
    """Latest first."""
    return sorted(_folder().glob("*.json"), key=lambda path: path.lstat().st_mtime_ns, reverse=True)


def _folder() -> Path:
    return platformdirs.user_data_path("hanpan", appauthor=False) / "games"


def _content(path: Path) -> bytes | None:
    try:
        return path.read_bytes() if path.is_file() else None
    except OSError:
        return None


def _write_new(wanted: Path, content: bytes) -> Path:
    wanted.parent.mkdir(parents=True, exist_ok=True)
    for path in _names_like(wanted):
        with contextlib.suppress(FileExistsError):
            path.touch(exist_ok=False)
            break
    try:
        _replace(path, content)
    except OSError:
        path.unlink()
        raise
    return path


def _names_like(path: Path) -> Iterator[Path]:
    yield path
    yield from (path.with_stem(f"{path.stem}-{number}") for number in count(2))


def _replace(link: Path, content: bytes) -> None:
    path = link.resolve()
    partial = path.with_name(f".hanpan-{os.getpid()}.part")
    try:
        with partial.open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def _cannot_save(path: Path, reason: object) -> CannotSave:
    return CannotSave("cannot_save", f"cannot save to {str(path)!r}: {reason}")
