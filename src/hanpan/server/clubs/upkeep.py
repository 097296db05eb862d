"""Running a club: its settings, its link, and changes to its members."""

from msgspec import UNSET, json
from sqlalchemy import Connection, delete, insert, update

from hanpan.server.clubs import bodies, club_row, credentials, ledger, roster, settings
from hanpan.server.clubs.access import Caller
from hanpan.server.clubs.schema import aliases, links, members, phones
from hanpan.server.config import Config
from hanpan.server.refusals import Refusal
from hanpan.server.store.database import allow_long_statements


def configure(db: Connection, caller: Caller, asked: bodies.ConfigureClub, config: Config) -> None:
    caller.require_organiser()
    club = caller.club
    club_row.change(
        db,
        caller.tag,
        title=club.title if asked.title is None else settings.read_title(asked.title, config.limits),
        zone=club.zone if asked.zone is None else settings.read_zone(asked.zone),
        lang=asked.lang or club.lang,
        open=club.open if asked.open is None else asked.open,
        rules=json.encode(settings.house_rules(club) | settings.read_rules(asked.rules)).decode(),
    )


def rename(db: Connection, caller: Caller, asked: bodies.RenameMember, config: Config) -> None:
    member = _self_or_as_organiser(db, caller, asked.member)
    if asked.name is not None:
        name = roster.read_name(asked.name, config.limits)
        roster.change(db, caller.tag, member, **roster.free_name(db, caller.tag, name, besides=member))
    if asked.portrait is not UNSET:
        roster.change(db, caller.tag, member, portrait=asked.portrait)


def hand_over(db: Connection, caller: Caller, asked: bodies.HandOver, _: Config) -> None:
    caller.require_organiser()
    club_row.change(db, caller.tag, organiser=roster.get(db, caller.tag, asked.member).member)


def remove(db: Connection, caller: Caller, member: int) -> set[int]:
    """Returns the numbers by which tables know them."""
    if _self_or_as_organiser(db, caller, member) == caller.club.organiser:
        raise Refusal("still_organiser", "hand the organiser's role on first, or delete the club")
    numbers = roster.numbers_of(db, caller.tag, member)
    _delete_member(db, caller.tag, member)
    return numbers


def merge(db: Connection, caller: Caller, asked: bodies.MergeMembers, config: Config) -> None:
    caller.require_organiser()
    tag = caller.tag
    gone, kept = roster.get(db, tag, asked.member), roster.get(db, tag, asked.into)
    if gone.member == kept.member:
        raise Refusal("bad_request", "member and into must be two different members")
    allow_long_statements(db)
    ledger.hand_on(db, tag, gone.member, kept.member)
    for table in (phones, aliases):
        db.execute(
            update(table).where(table.c.club == tag, table.c.member == gone.member).values(member=kept.member)
        )
    db.execute(insert(aliases), {"club": tag, "was": gone.member, "member": kept.member})
    _delete_member(db, tag, gone.member)
    roster.drop_spare_phones(db, tag, kept.member, config.limits)
    roster.change(db, tag, kept.member, last_table=gone.last_table or kept.last_table)
    if gone.member == caller.member:
        club_row.change(db, tag, organiser=kept.member)


def renew(db: Connection, caller: Caller, _: bodies.RenewLink, config: Config) -> str:
    caller.require_organiser()
    link = credentials.new_link()
    db.execute(insert(links), {"id": link, "club": caller.tag, "version": caller.club.version})
    club_row.change(db, caller.tag, link=link)
    club_row.keep_newest(db, links, 1 + config.limits.old_links, links.c.club == caller.tag)
    return link


def sign_out(db: Connection, caller: Caller, others: bool) -> None:
    this_one = phones.c.token_hash == caller.token_hash
    mine = (phones.c.club == caller.tag, phones.c.member == caller.member)
    db.execute(delete(phones).where(*mine, ~this_one if others else this_one))


def new_key(db: Connection, caller: Caller) -> str:
    key = credentials.new_key(caller.tag)
    roster.change(db, caller.tag, caller.member, key_hash=credentials.key_hash(key, caller.tag))
    return key


def _self_or_as_organiser(db: Connection, caller: Caller, member: int | None) -> int:
    if member is None or member == caller.member:
        return caller.member
    caller.require_organiser()
    roster.get(db, caller.tag, member)
    return member


def _delete_member(db: Connection, tag: str, member: int) -> None:
    db.execute(delete(members).where(members.c.club == tag, members.c.member == member))
