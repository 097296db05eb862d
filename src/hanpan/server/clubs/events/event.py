"""An event as it is stored, and what its time allows."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, select, update

from hanpan.locales import Language
from hanpan.protocol import Chat
from hanpan.server.clubs import ledger
from hanpan.server.clubs.events.schema import events
from hanpan.server.clubs.shapes import EventStatus
from hanpan.server.table.entries import Terms

MINUTE = 60_000
MOST_TABLES = 10_000

_LAST_CALL = 30_000


class Event(NamedTuple):
    club: str
    number: int
    game: str
    rules: str
    """As JSON."""
    lang: Language
    clock: int
    minutes: float
    chat: Chat
    started_at: int
    ends_at: int
    """While it is paused, as this stood when the pause began."""
    paused_at: int | None = None
    revision: int = 0
    """Counts the changes that its tables must hear of."""
    dealt: int = 0
    """How many tables it has had."""
    ended_at: int | None = None

    @classmethod
    def of(cls, row: Row[Any]) -> "Event":
        return cls(**row._asdict())

    @property
    def period(self) -> str:
        return f"{ledger.EVENT}{self.number}"

    @property
    def terms(self) -> Terms:
        return Terms(self.number, self.revision, self.ends_at, self.chat, self.paused_at is not None)

    def time_left(self, now: int) -> int:
        return 0 if self.ended_at else max(0, self.ends_at - (self.paused_at or now))

    def status(self, now: int) -> EventStatus:
        if self.ended_at:
            return "over"
        return "paused" if self.paused_at else "running" if now < self.ends_at else "finishing"

    def is_seating(self, now: int) -> bool:
        return self.dealt < MOST_TABLES and self.time_left(now) > min(_LAST_CALL, self.minutes * MINUTE / 10)

    def paused(self, now: int) -> "Event":
        return self._replace(paused_at=self.paused_at or now)

    def resumed(self, now: int) -> "Event":
        return self._replace(paused_at=None, ends_at=now + self.time_left(now))

    def cut_short(self, now: int) -> "Event":
        return self._replace(paused_at=None, ends_at=now)

    def revised(self) -> "Event":
        return self._replace(revision=self.revision + 1)


def find(db: Connection, club: str, number: int | None = None) -> Event | None:
    """Without a number, the latest."""
    query = select(events).where(events.c.club == club).order_by(events.c.number.desc()).limit(1)
    row = db.execute(query if number is None else query.where(events.c.number == number)).first()
    return None if row is None else Event.of(row)


def save(db: Connection, event: Event) -> None:
    """With the club's row locked."""
    same = (events.c.club == event.club, events.c.number == event.number)
    db.execute(update(events).where(*same).values(event._asdict()))
