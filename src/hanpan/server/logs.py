"""Log lines: an event's name and its fields. Both formats escape control characters."""

import json
import logging
from datetime import UTC, datetime

_STANDARD = {*logging.makeLogRecord({}).__dict__, "message", "asctime", "color_message", "websocket"}


class _Formatter(logging.Formatter):
    def __init__(self, as_json: bool) -> None:
        super().__init__()
        self._as_json = as_json

    def format(self, record: logging.LogRecord) -> str:
        time = datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds")
        level, event = record.levelname.lower(), record.getMessage().strip()
        fields = {name: value for name, value in record.__dict__.items() if name not in _STANDARD}
        trace = self.formatException(record.exc_info).splitlines() if record.exc_info else []
        if self._as_json:
            line = {"time": time, "level": level, "event": event, **fields}
            return json.dumps({**line, "traceback": trace} if trace else line, default=repr)
        pairs = [f"{name}={value!r}" for name, value in fields.items()]
        return "\n".join(map(_printable, [" ".join([time, level, event, *pairs]), *trace]))


def configure(as_json: bool) -> None:
    """JSON lines tell of tables and games too; plain lines, meant for a living room, only of trouble."""
    handler = logging.StreamHandler()
    handler.setFormatter(_Formatter(as_json))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("hanpan").setLevel(logging.INFO if as_json else logging.WARNING)


def _printable(text: str) -> str:
    return "".join(character if character.isprintable() else repr(character)[1:-1] for character in text)
