"""The answer to `GET /api/clubs/{id}`. All but `you` is the same for every member, and is read once."""

from typing import Any

from sqlalchemy import Connection, bindparam, func, select

from hanpan.server.clubs import admission, credentials, history, ledger, settings, standings, tables
from hanpan.server.clubs.access import DAY, Caller
from hanpan.server.clubs.events import report
from hanpan.server.clubs.events.event import MINUTE
from hanpan.server.clubs.schema import phones
from hanpan.server.clubs.shapes import Club, ClubYou
from hanpan.server.config import Config
from hanpan.server.network import Site

_LATEST_GAMES = 10
_CLUBS_REMEMBERED = 100
_PHONES = select(func.count()).where(
    phones.c.club == bindparam("tag"), phones.c.member == bindparam("member")
)


def version_of(caller: Caller) -> int:
    """Time alone ends a month, and takes a quiet table off the list."""
    return int(caller.club.version + caller.now // MINUTE)


def link_of(site: Site, link: str) -> str:
    return f"{site.url}/c/{link}"


class Overview:
    def __init__(self, config: Config, reports: report.Report) -> None:
        self._reports = reports
        self._config = config
        self._remembered: dict[str, tuple[tuple[int, int], dict[str, Any]]] = {}

    def read(self, db: Connection, caller: Caller, site: Site) -> Club:
        config, moment = self._config, (caller.club.version, caller.now // MINUTE)
        known = self._remembered.get(caller.tag)
        if known is None or known[0] != moment:
            if len(self._remembered) >= _CLUBS_REMEMBERED:
                self._remembered.clear()
            known = self._remembered[caller.tag] = moment, self._shared(db, caller)
        event = self._reports.latest(db, caller)
        you = ClubYou(
            member=caller.member,
            name=caller.name,
            portrait=caller.portrait,
            organiser=caller.is_organiser,
            table=tables.ticket_of(db, caller),
            phones=db.scalar(_PHONES, {"tag": caller.tag, "member": caller.member}) or 0,
            download=credentials.download_pass(
                caller.token_hash, caller.member, caller.now + config.timing.download
            ),
        )
        return Club(
            **known[1],
            now=caller.now,
            url=link_of(site, caller.club.link),
            reach=site.reach,
            you=you,
            event=event,
            requests=admission.waiting(db, caller, config) if caller.is_organiser else [],
        )

    def _shared(self, db: Connection, caller: Caller) -> dict[str, Any]:
        club, tag = caller.club, caller.tag
        faces = standings.faces_of(db, tag)
        evening = f"{ledger.EVENING}{club.evenings}"
        return {
            "id": club.link,
            "tag": tag,
            "version": version_of(caller),
            "title": club.title,
            "lang": club.lang,
            "zone": club.zone,
            "open": club.open,
            "organiser": club.organiser,
            "rules": settings.house_rules(club),
            "standings": standings.rows(db, tag, ledger.ALL_TIME, faces=faces),
            "month": standings.of_period(db, club, ledger.month_of(club, caller.now), faces=faces),
            "months": standings.months(db, tag),
            "evening": standings.of_period(db, club, evening, faces=faces) if club.evenings else None,
            "games_played": club.games,
            "games": history.page(db, tag, _LATEST_GAMES).games,
            "tables": tables.open_tables(db, tag, caller.now),
            "past_events": report.past(db, tag),
            "kept_until": club.used_at + round(self._config.club_days * DAY),
        }
