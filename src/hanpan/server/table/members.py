"""People coming, going and changing seats."""

from collections import defaultdict

from msgspec import UNSET

from hanpan.server import commands, keys
from hanpan.server.refusals import Refusal
from hanpan.server.table import lobby, seating, words
from hanpan.server.table.change import Change
from hanpan.server.table.entries import Member, Seat


def join(
    change: Change,
    name: str,
    token_hash: str,
    program: bool = False,
    address: str = "",
    portrait: str | None = None,
) -> None:
    if change.table.find(token_hash):
        return
    if program and (kept := seating.seat_kept_for(change, token_hash)) is not None:
        seating.seat_member(change, kept, _admit(change, name, token_hash, program, address, portrait))
        return
    _require_unlocked(change)
    member_id = _admit(change, name, token_hash, program, address, portrait)
    change.require("lobby")
    seat = seating.first_empty_seat(change)
    if seat is None and not program and lobby.can_grow(change.setup):
        seat = lobby.grow(change)
    if seat is None:
        raise Refusal("table_full", "every seat is taken, but you may watch")
    seating.seat_member(change, seat, member_id)


def watch(
    change: Change,
    name: str,
    token_hash: str,
    program: bool = False,
    address: str = "",
    portrait: str | None = None,
) -> None:
    if change.table.find(token_hash):
        return
    _require_unlocked(change)
    if len(change.setup.watchers) >= change.limits.watchers:
        dismiss(change, _watcher_to_make_way(change, address).id)
    _admit(change, name, token_hash, program, address, portrait)


def claim(change: Change, key: str, token_hash: str) -> None:
    key_hash = keys.hashed(key.strip().upper())
    owner = next((one for one in change.setup.members if one.key_hash == key_hash), None)
    holder = change.table.find(token_hash)
    if holder is not None and owner is None:
        return
    if owner is None or change.now >= owner.key_until:
        raise Refusal("bad_key", "that key is wrong, used or too old")
    if holder is not None:
        raise Refusal("bad_request", "that token is already in use at this table")
    move(change, owner.id, token_hash)


def move(change: Change, member_id: int, token_hash: str) -> None:
    """To another device. A key that the old one asked for ends with its token."""
    change.set_member(member_id, token_hash=token_hash, key_hash=None, key_until=0)


def transfer(change: Change, member: Member, _: commands.Transfer) -> None:
    key, until = keys.new_key(change.chance), change.now + change.timing.transfer
    change.set_member(member.id, key_hash=keys.hashed(key), key_until=until)
    change.answer = {"key": key, "until": until}


def rename(change: Change, member: Member, command: commands.Rename) -> None:
    name, seat = _read_name(change, command.name, besides=member.id), change.setup.seat_of(member.id)
    if change.setup.club is not None and member.id in change.setup.club.members and name != member.name:
        raise Refusal("bad_name", "at a club's table you go by your name in the club")
    portrait = member.portrait if command.portrait is UNSET else command.portrait
    change.set_member(member.id, name=name, portrait=portrait)
    is_new = (name, portrait) != (member.name, member.portrait)
    if is_new and seat is not None and change.setup.seats[seat].stand_in is None:
        seating.note_occupant(change, seat)


def leave(change: Change, member: Member, _: commands.Leave) -> None:
    seat = change.setup.seat_of(member.id)
    dismiss(change, member.id)
    change.left = member.id
    if member.program and seat is not None:
        seating.keep_seat_for(change, seat, member.token_hash)


def remove(change: Change, member: Member, command: commands.Remove) -> None:
    change.require_host(member)
    if command.member is not None and command.seat is None:
        dismiss(change, change.member(command.member).id)
    elif command.seat is None or command.member is not None:
        raise Refusal("bad_request", "give either seat or member")
    elif (occupant := change.seat(command.seat).member) is not None:
        dismiss(change, occupant)
    else:
        change.require("lobby")
        seating.vacate(change, command.seat)


def ask_seat(change: Change, member: Member, command: commands.AskSeat) -> None:
    if change.setup.seat_of(member.id) is not None:
        raise Refusal("already_seated", "you have a seat")
    if command.seat == len(change.setup.seats) and not member.program and lobby.can_grow(change.setup):
        lobby.grow(change)
    if command.seat is not None:
        seat = _seat_on_offer(change, command.seat)
        if seat.is_empty or change.setup.host is None:
            seating.seat_member(change, command.seat, member.id)
            return
    change.set_member(member.id, asks=command.seat)


def answer_seat(change: Change, member: Member, command: commands.AnswerSeat) -> None:
    change.require_host(member)
    asker = change.member(command.member)
    if asker.asks is None:
        raise Refusal("not_asked", "they have not asked for a seat")
    if command.accept:
        _seat_on_offer(change, asker.asks)
        seating.seat_member(change, asker.asks, asker.id)
    else:
        change.set_member(asker.id, asks=None)


def _require_unlocked(change: Change) -> None:
    """A table with no host has nobody to unlock it."""
    if change.setup.event is not None:
        raise Refusal("event_table", "only those whom the event has seated may come to this table")
    if change.setup.settings.locked and change.setup.host is not None:
        raise Refusal("table_locked", "the host has locked this table")


def _watcher_to_make_way(change: Change, address: str) -> Member:
    """One who has gone, or else the newest from an address that has more than its share."""
    watchers, online = change.setup.watchers, change.table.presence.online(change.now)
    if gone := [watcher for watcher in watchers if watcher.id not in online]:
        return min(gone, key=lambda watcher: (watcher.lost_seat_to is not None, watcher.wins))
    by_address = defaultdict(list)
    for watcher in watchers:
        if watcher.id in change.table.addresses:
            by_address[change.table.addresses[watcher.id]].append(watcher)
    crowd = max(by_address.values(), key=len, default=[])
    if len(crowd) > len(by_address[address]) + 1:
        return crowd[-1]
    limit = change.limits.watchers
    raise Refusal("too_many_watchers", f"a table takes at most {limit} watchers", limit=limit)


def _seat_on_offer(change: Change, number: int) -> Seat:
    seat = change.seat(number)
    if seat.member is not None and seat.stand_in != "away":
        raise Refusal("seat_taken", f"a person has seat {number}")
    return seat


def _admit(
    change: Change, name: str, token_hash: str, program: bool, address: str, portrait: str | None
) -> int:
    member = Member(
        change.setup.last_member + 1, _read_name(change, name), token_hash, program=program, portrait=portrait
    )
    change.set(members=(*change.setup.members, member), last_member=member.id)
    known = change.table.addresses
    change.table.addresses = {one.id: known[one.id] for one in change.table.setup.members if one.id in known}
    change.table.addresses[member.id] = address
    return member.id


def dismiss(change: Change, member_id: int) -> None:
    seat = change.setup.seat_of(member_id)
    if seat is not None:
        seating.vacate(change, seat)
    change.set(members=tuple(member for member in change.setup.members if member.id != member_id))
    seating.ensure_host(change)


def _read_name(change: Change, name: str, besides: int | None = None) -> str:
    longest = change.limits.name
    wanted = words.one_line(name, longest, "bad_name", "a name")
    return words.unused(wanted, words.names_in_use(change.setup, besides), longest)
