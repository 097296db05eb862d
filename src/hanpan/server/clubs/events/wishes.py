"""What members ask of an event. Each runs in a transaction that has locked the club's row."""

from msgspec import json
from sqlalchemy import ColumnElement, Connection, func, insert, select, update

from hanpan.server.clubs import settings
from hanpan.server.clubs.access import Caller
from hanpan.server.clubs.events import bodies, in_play, new_table
from hanpan.server.clubs.events.event import MINUTE, Event, find, save
from hanpan.server.clubs.events.schema import entrants, events
from hanpan.server.clubs.schema import phones
from hanpan.server.refusals import Refusal


def start(asked: bodies.StartEvent, most: int, db: Connection, caller: Caller) -> None:
    caller.require_organiser()
    house_rules = settings.house_rules(caller.club).get(asked.game, {})
    rules = new_table.rules_for_any_table(asked.game, house_rules if asked.rules is None else asked.rules)
    last = find(db, caller.tag)
    if last is not None and last.ended_at is None:
        raise Refusal("event_running", f"event {last.number} is not over yet")
    if (db.scalar(select(func.count()).where(events.c.ended_at.is_(None))) or 0) >= most:
        raise Refusal("too_many_events", f"this server runs at most {most} events at once", limit=most)
    event = Event(
        club=caller.tag,
        number=1 if last is None else last.number + 1,
        game=asked.game,
        rules=json.encode(rules).decode(),
        lang=asked.lang or caller.club.lang,
        clock=asked.clock,
        minutes=asked.minutes,
        chat=asked.chat,
        started_at=caller.now,
        ends_at=caller.now + round(asked.minutes * MINUTE),
    )
    db.execute(insert(events), event._asdict())


def change(asked: bodies.ChangeEvent, db: Connection, caller: Caller) -> Event:
    caller.require_organiser()
    if asked.end and (last := find(db, caller.tag)) is not None and not last.time_left(caller.now):
        return last
    event = before = _with_time_left(db, caller)
    if asked.paused is not None:
        event = event.paused(caller.now) if asked.paused else event.resumed(caller.now)
    if asked.chat is not None:
        event = event._replace(chat=asked.chat)
    if asked.end:
        event = event.cut_short(caller.now)
    if event != before:
        save(db, event := event.revised())
    return event


def ready(db: Connection, caller: Caller) -> None:
    if not _with_time_left(db, caller).is_seating(caller.now):
        return
    entrant = db.execute(select(entrants).where(_is(caller))).first()
    waiting = {"seat_hash": caller.seat_hash, "waiting_since": caller.now, "code": None}
    if entrant is None:
        db.execute(insert(entrants), {"club": caller.tag, "member": caller.member, "tables": "[]", **waiting})
    elif entrant.waiting_since is None and not in_play.is_at(db, entrant.code, caller.member):
        db.execute(update(entrants).where(_is(caller)).values(waiting))


def withdraw(db: Connection, caller: Caller) -> None:
    if not in_play.is_at(db, db.scalar(select(entrants.c.code).where(_is(caller))), caller.member):
        db.execute(update(entrants).where(_is(caller)).values(waiting_since=None, code=None))


def withdraw_lost_phone(db: Connection, caller: Caller) -> None:
    """End a wait that was asked for on a phone which is no longer the member's."""
    theirs = select(phones.c.seat_hash).where(phones.c.club == caller.tag, phones.c.member == caller.member)
    is_lost = entrants.c.seat_hash.not_in(theirs)
    db.execute(update(entrants).where(_is(caller), is_lost).values(waiting_since=None))


def _is(caller: Caller) -> ColumnElement[bool]:
    return (entrants.c.club == caller.tag) & (entrants.c.member == caller.member)


def _with_time_left(db: Connection, caller: Caller) -> Event:
    event = find(db, caller.tag)
    if event is None or not event.time_left(caller.now):
        cause = "this club has had no event" if event is None else f"event {event.number}'s time is up"
        raise Refusal("no_event", cause)
    return event
