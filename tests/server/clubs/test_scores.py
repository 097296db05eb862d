"""Games at a club's tables, and what they come to."""

import csv
import io

import pytest

from hanpan.server.config import Limits
from tests.server.bench import onecard
from tests.server.client import Person, http, ok, play_over_http, refusal
from tests.server.clubs.people import Member, deal_in_order, play_in_order


@pytest.fixture
def family(club_server):
    ann = Member.found(club_server)
    return ann, *map(ann.invite, ["Bo", "Cy", "Di"])


def rivals(member):
    return {
        one["name"]: (one["ahead"], one["level"], one["behind"])
        for one in ok(member.get("/rivals"))["rivals"]
    }


def seats_of_the_last_game(member):
    return [(seat["kind"], seat["name"], seat["points"]) for seat in member.state()["games"][0]["seats"]]


def test_a_game_counts_for_all_time_the_month_and_the_evening(family):
    ann, bo, cy, di = family
    play_in_order(ann, bo, cy, di)
    table, _ = play_in_order(cy, bo)
    club = di.state()
    keys = ("place", "name", "games", "wins", "points")
    assert [tuple(map(row.get, keys)) for row in club["standings"]] == [
        (1, "Cy", 2, 1, 133),
        (2, "Ann", 1, 1, 100),
        (3, "Bo", 2, 0, 67),
        (4, "Di", 1, 0, 0),
    ]
    assert club["month"]["standings"] == club["evening"]["standings"] == club["standings"]
    assert (club["months"], club["evening"]["games"], club["games_played"]) == (
        [club["month"]["period"]],
        2,
        2,
    )
    assert ok(bo.get("/standings", period="evening:1")) == club["evening"]
    latest = club["games"][0]
    assert latest["id"] == table.state()["game_id"] and latest == ok(ann.get(f"/games/{latest['id']}"))
    assert rivals(bo) == {"Cy": (1, 0, 1), "Ann": (0, 0, 1), "Di": (1, 0, 0)}
    assert ann.totals(game="onecard") == ann.totals()
    assert set(ann.totals(game="urisai").values()) == {(0, 0, 0)}


def test_rematches_count_and_are_listed_a_page_at_a_time(family):
    ann, bo, cy, _ = family
    play_in_order(cy, ann)
    host, _ = play_in_order(ann, bo)
    for _ in range(20):
        ok(host.post("start"))
        ok(host.act("6H"))
    assert ann.totals()["Ann"] == (22, 21, 2_100)
    first = ok(bo.get("/games"))
    rest = ok(bo.get("/games", before=first["before"]))
    assert [game["number"] for game in first["games"] + rest["games"]] == list(range(22, 0, -1))
    assert rest["before"] is None
    assert [game["number"] for game in ok(bo.get("/games", member=cy.number))["games"]] == [1]


def test_a_whole_game_of_urisai_under_the_house_rules(family):
    ann, bo, cy, _ = family
    ok(ann.post("configure", rules={"urisai": {"tokens_to_win": 1}}))
    host = bo.open_table("urisai", players=3)
    people = [host, ann.sit_at(host), cy.sit_at(host)]
    ok(host.post("start"))
    end = play_over_http(*people)
    assert end["rules"]["tokens_to_win"] == 1
    winners = {row["name"] for row in end["result"] if row["won"]}
    points = {1: (100, 25), 2: (75, 0)}[len(winners)]
    assert ann.totals(period="evening:1") == {
        name: (1, 1, points[0]) if name in winners else (1, 0, points[1]) for name in ("Ann", "Bo", "Cy")
    }


def test_a_guest_with_a_members_name_and_a_bot_take_places_but_score_nothing(family):
    ann, bo, *_ = family
    ann.server.prepare(onecard("6H", "3C 4C", "3D 4D 8D", "3S 4S 8S 9S"))
    host = ann.open_table(players=4)
    guest, seated = host.invite("Cy"), bo.sit_at(host)
    assert guest.state()["club"] == {"tag": ann.state()["tag"], "members": [1, 3]}
    assert ann.club not in guest.get().text
    assert refusal(seated.post("rename", name="Di")) == (422, "bad_name")
    ok(seated.post("rename", name="Bo", portrait="fox"))
    ok(host.post("start"))
    ok(host.act("6H"))
    *people, bot = seats_of_the_last_game(ann)
    assert people == [("member", "Ann", 100), ("guest", "Cy", 0), ("member", "Bo", 33)] and bot[0] == "bot"
    assert ann.totals()["Cy"] == (0, 0, 0)


def test_alone_against_bots_is_practice_and_playing_on_from_it_is_nothing(family):
    ann, *_ = family
    ann.server.prepare(onecard("6H", "3C 4C"))
    table = ann.open_table(players=2, start=True)
    ok(table.act("6H"))
    (game,) = ann.state()["games"]
    assert game["practice"] and ann.totals()["Ann"] == (1, 1, 0)
    again = Person.create(
        ann.server, name="Ann", token=table.token, resume={"id": game["id"], "move": 0, "seat": 0}
    )
    ok(again.act("6H"))
    assert "club" not in again.state() and ann.state()["games_played"] == 1


def test_members_see_open_tables_and_come_back_to_their_own_seat_on_any_phone(family):
    ann, bo, cy, di = family
    host = ann.open_table(id="once", players=2)
    assert ann.open_table(id="once", players=2).ticket == host.ticket == ann.state()["you"]["table"]
    first = bo.sit_at(host)
    assert bo.sit_at(host).ticket == first.ticket
    assert cy.sit_at(host, watch=True).seat is None and cy.state()["you"]["table"] is None
    listed = {"code": host.code, "game": "onecard", "status": "lobby", "bots": 0, "can_join": True}
    assert di.state()["tables"] == [{**listed, "names": ["Ann", "Bo"], "members": [ann.number, bo.number]}]
    ok(host.post("start"))
    assert di.sit_at(host).seat is None

    tablet = bo.on_a_new_phone()
    assert tablet.state()["you"]["table"] is None
    moved = tablet.sit_at(host)
    assert (moved.seat, refusal(first.get())) == (first.seat, (401, "bad_token"))
    assert tablet.state()["you"]["table"]["token"] == moved.token
    for person in (host, moved):
        ok(person.post("leave"))
    assert (tablet.state()["you"]["table"], di.state()["tables"]) == (None, [])


def test_a_tables_token_opens_nothing_of_the_club_and_a_club_only_its_own_tables(family):
    ann, *_ = family
    table = ann.open_table()
    assert refusal(Member(ann.server, {**ann.ticket, "token": table.token}).get()) == (401, "bad_token")
    stranger = Member.found(ann.server)
    for code in (table.code, Person.create(ann.server).code, "%00"):
        assert refusal(stranger.post(f"tables/{code}/seats")) == (404, "no_table")
    game_id = play_in_order(*family[:2])[0].state()["game_id"]
    assert refusal(stranger.get(f"/games/{game_id}")) == (404, "no_record")


def test_a_lost_game_cannot_be_passed_to_a_new_name_by_reusing_the_token(family):
    ann, bo = family[:2]
    host, _ = deal_in_order(ann, bo)
    for _ in range(Limits().phones):
        bo.on_a_new_phone()
    decoy = ann.invite("Decoy", token=bo.token)
    assert refusal(decoy.post(f"tables/{host.code}/seats")) == (400, "bad_request")
    ok(host.act("6H"))
    assert (ann.totals()[bo.ticket["name"]], ann.totals()["Decoy"]) == ((1, 0, 0), (0, 0, 0))


def test_merging_counts_a_shared_game_once_even_if_it_is_still_being_played(family):
    ann, bo, cy, di = family
    play_in_order(cy, ann, bo)
    play_in_order(cy, di)
    running = deal_in_order(cy, bo, di)
    alone = deal_in_order(cy, ann)
    ok(ann.post("merge", member=cy.number, into=bo.number))
    assert ann.totals() == {"Bo": (2, 1, 100), "Ann": (1, 0, 50), "Di": (1, 0, 0)}
    assert rivals(bo) == {"Ann": (0, 0, 1), "Di": (1, 0, 0)} and rivals(di) == {"Bo": (0, 0, 1)}
    ok(running[0].act("6H"))
    assert seats_of_the_last_game(ann) == [("former", None, 0), ("member", "Bo", 50), ("member", "Di", 0)]
    ok(alone[0].act("6H"))
    club = cy.state()
    assert (club["you"]["member"], club["you"]["phones"]) == (bo.number, 2)
    assert ann.totals()["Bo"] == (4, 2, 250) and club["evening"]["standings"] == club["standings"]
    assert refusal(ann.knock("claim", key=cy.ticket["key"])) == (403, "bad_key")


def test_a_removed_member_loses_their_results_and_their_seat_and_others_keep_their_points(family):
    ann, bo, cy, _ = family
    play_in_order(bo, ann, cy)
    host, seated = deal_in_order(ann, bo)
    ok(ann.post("remove", member=bo.number))
    assert refusal(bo.get()) == refusal(seated.get()) == (401, "bad_token")
    assert seats_of_the_last_game(ann) == [("former", None, 0), ("member", "Ann", 50), ("member", "Cy", 0)]
    ok(host.act("6H"))
    assert ann.invite("Bo").totals()["Bo"] == (0, 0, 0) and rivals(ann) == {"Cy": (1, 0, 0)}


def test_the_spreadsheet_opens_in_korean_excel_and_no_name_is_a_formula(club_server):
    marked = ["=1+1", "+82", "-1", "@SUM(A1)", "＝A1", "\u200b=B1", "007", "1/2", "TRUE"]
    plain = ["민수", 'a,"b"', "2반 지우"]
    founder = Member.found(club_server, "할머니", title='우리 "집"')
    members = [founder.invite(name) for name in [*plain, *marked, "a;=1"]]
    play_in_order(members[0], founder)
    answer = founder.get("/results.csv")
    assert answer.headers["content-type"] == "text/csv; charset=utf-8"
    assert "UTF-8''%EC%9A%B0%EB%A6%AC%20%22" in answer.headers["content-disposition"]
    assert answer.content.startswith(b"\xef\xbb\xbfplace,name,games,wins,points\r\n")
    _, *rows = csv.reader(io.StringIO(answer.content.decode("utf-8-sig")))
    assert rows[:2] == [["1", "민수", "1", "1", "100"], ["2", "할머니", "1", "0", "0"]]
    assert [row[1] for row in rows[2:]] == [*plain[1:], *(f"'{name}" for name in marked), "a;'=1"]
    assert len(founder.get("/results.csv", period="2020-01").text.splitlines()) == len(rows) + 1
    evening = founder.state()["evening"]
    for period, when in ((evening["period"], evening["date"]), ("2020-01", "2020-01")):
        saved = founder.get("/results.csv", period=period).headers["content-disposition"]
        assert saved.endswith(f"%20{when}.csv")

    download = members[0].state()["you"]["download"]
    by_link = http.get(f"{founder.url}/results.csv", params={"download": download, "lang": "ko"})
    assert by_link.content.decode("utf-8-sig").startswith("순위,이름,판수,우승,점수\r\n1,민수,")
    member, until, proof = download.split(".")
    for wrong in (f"{member}.{int(until) + 1}.{proof}", f"1.{until}.{proof}", "한", ""):
        assert refusal(http.get(f"{founder.url}/results.csv", params={"download": wrong})) == (403, "bad_key")
