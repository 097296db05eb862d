"""What a club knows of its tables. It is written in the same transactions as their logs."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any

from msgspec import Struct, json
from sqlalchemy import Connection, bindparam, insert, select, update

from hanpan.core import shuffle_proof
from hanpan.protocol import Status, Ticket
from hanpan.server import journal
from hanpan.server.clubs import club_row, ledger, roster, scoring
from hanpan.server.clubs.access import DAY, Caller
from hanpan.server.clubs.schema import club_tables, members
from hanpan.server.clubs.shapes import ClubTable
from hanpan.server.storage import Append
from hanpan.server.store.schema import log
from hanpan.server.table import lobby
from hanpan.server.table.change import Change
from hanpan.server.table.entries import Setup

_LISTED = 50
_LISTED_FOR = 3_600_000
_ONE = select(club_tables.c.version, club_tables.c.summary).where(club_tables.c.code == bindparam("code"))
_REWRITE = update(club_tables).where(club_tables.c.code == bindparam("table_code"))


def has_room(setup: Setup) -> bool:
    return any(seat.is_empty for seat in setup.seats) or lobby.can_grow(setup)


class Sitter(Struct, frozen=True):
    """One of the club's members at a table. A watcher has no `seat`."""

    member: int
    at_table: int
    seat: int | None
    name: str
    seat_hash: str


class Summary(Struct, frozen=True):
    game: str
    status: Status
    commitment: str
    names: tuple[str, ...]
    bots: int
    can_join: bool
    sitters: tuple[Sitter, ...]
    out: tuple[int, ...] = ()
    """In an event, the seats that are out of the game."""

    @classmethod
    def of(cls, setup: Setup) -> "Summary":
        tied = setup.club.members if setup.club else {}
        return cls(
            game=setup.game,
            status=setup.status,
            commitment=shuffle_proof.commit(setup.next_seed),
            names=tuple(one.name for one in setup.members if setup.seat_of(one.id) is not None),
            bots=sum(seat.bot is not None for seat in setup.seats),
            can_join=has_room(setup) and not (setup.settings.locked and setup.host is not None),
            sitters=tuple(
                Sitter(tied[one.id], one.id, setup.seat_of(one.id), one.name, one.token_hash)
                for one in setup.members
                if one.id in tied
            ),
            out=setup.event.out if setup.event else (),
        )

    @property
    def seated(self) -> list[int]:
        return [sitter.member for sitter in self.sitters if sitter.seat is not None]


read_summary = json.Decoder(Summary).decode


@dataclass(frozen=True)
class _News:
    lock_order: str
    """The club's tag."""
    code: str
    is_new: bool
    row: dict[str, Any]
    newly_seated: set[int]
    result: scoring.Result | None

    def write(self, db: Connection) -> None:
        tag, now = self.lock_order, self.row["changed_at"]
        # A deleted club has taken its tables with it, so their entries are about to be turned down.
        if (club := club_row.lock(db, tag, now)) is None:
            return
        if self.is_new:
            db.execute(insert(club_tables), {"code": self.code, "club": tag, **self.row})
        else:
            db.execute(_REWRITE, {"table_code": self.code, **self.row})
        if self.newly_seated:
            seated = roster.present_numbers(db, tag, self.newly_seated).values()
            theirs = update(members).where(members.c.club == tag, members.c.member.in_(seated))
            db.execute(theirs.values(last_table=self.code))
        if self.result is not None:
            ledger.enter(db, club, self.result, now)


def news_of(change: Change) -> _News | None:
    """What the club must write along with this change to one of its tables."""
    setup, is_new = change.setup, change.table.version == 0
    if setup.club is None or (setup is change.table.setup and not is_new):
        return None
    summary, before = Summary.of(setup), None if is_new else Summary.of(change.table.setup)
    if summary == before:
        return None
    row = {
        "event": setup.event.number if setup.event else None,
        "status": setup.status,
        "people": len(summary.names),
        "version": change.version,
        "changed_at": change.now,
        "summary": json.encode(summary).decode(),
    }
    newly_seated = set(summary.seated).difference(before.seated if before else ())
    result = None if change.record is None else scoring.result_of(change, setup.club)
    return _News(setup.club.tag, change.table.code, is_new, row, newly_seated, result)


def first_row(change: Change, creation: str) -> Append:
    """For `Store.insert`, in a transaction that has locked the club. The hub then adopts the change."""
    entry = change.entry()
    row = journal.row_for(change, entry, creation, news_of(change))
    change.table.apply(entry)
    return row


def ticket_of(db: Connection, caller: Caller) -> Ticket | None:
    found = db.execute(_ONE, {"code": caller.last_table}).first() if caller.last_table else None
    if found is None or caller.last_table is None:
        return None
    summary, seat_hash = read_summary(found.summary), caller.seat_hash
    sitter = next((one for one in summary.sitters if one.seat_hash == seat_hash), None)
    if sitter is None:
        return None
    return Ticket(
        caller.last_table, sitter.at_table, sitter.seat, caller.seat_token, found.version, summary.commitment
    )


def open_tables(db: Connection, tag: str, now: int) -> list[ClubTable]:
    last_entry = select(log.c.at).where(log.c.code == club_tables.c.code).order_by(log.c.version.desc())
    query = (
        select(club_tables.c.code, club_tables.c.summary)
        .where(club_tables.c.club == tag, club_tables.c.event.is_(None), club_tables.c.changed_at > now - DAY)
        .where(club_tables.c.people > 0, last_entry.limit(1).scalar_subquery() > now - _LISTED_FOR)
        .order_by(club_tables.c.changed_at.desc())
        .limit(_LISTED)
    )
    found = [(code, read_summary(summary)) for code, summary in db.execute(query)]
    return [
        ClubTable(code, its.game, its.status, list(its.names), its.seated, its.bots, its.can_join)
        for code, its in found
    ]


def unlist(db: Connection, tag: str, codes: Collection[str], now: int) -> None:
    """Keep these out of `open_tables` until what the club knows of them next changes."""
    club_row.lock(db, tag, now)
    db.execute(update(club_tables).where(club_tables.c.code.in_(codes)).values(changed_at=now - DAY))


def attended_by(db: Connection, tag: str, is_wanted: Callable[[Sitter], bool]) -> list[str]:
    """The codes of the tables, still in use, that have such a member."""
    may_go_on = club_tables.c.event.is_(None) | (club_tables.c.status != "over")
    query = select(club_tables.c.code, club_tables.c.summary).where(club_tables.c.club == tag, may_go_on)
    return [code for code, its in db.execute(query) if any(map(is_wanted, read_summary(its).sitters))]
