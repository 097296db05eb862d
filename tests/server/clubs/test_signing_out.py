"""A phone that is signed out of a club keeps no place at its tables."""

from tests.server.client import Person, http, ok, refusal
from tests.server.clubs.entrants import event_of, one_move_game, seat_together, seated, start, ticket_of
from tests.server.clubs.people import Member, deal_in_order, play_in_order
from tests.server.launch import Server

ENDED = (401, "bad_token")


def claim(person, key):
    return http.post(f"{person.server.url}/api/tables/{person.code}/claim", json={"key": key})


def test_a_lost_phones_places_move_to_the_one_that_signs_it_out(club_server):
    ann = Member.found(club_server)
    bo = ann.invite("Bo")
    watching = ann.sit_at(bo.open_table(), watch=True)
    passed_on = Person(club_server, ok(claim(first := ann.open_table(), ok(first.post("transfer"))["key"])))
    lost, other = deal_in_order(ann, bo)
    spare_key = ok(lost.post("transfer"))["key"]
    phone = ann.on_a_new_phone()
    ok(phone.post("sign_out", others=True))
    assert [refusal(one.get()) for one in (lost, watching, passed_on)] == [ENDED] * 3
    assert refusal(claim(lost, spare_key)) == (403, "bad_key")
    ok(Person(club_server, ticket_of(phone)).act("6H"))
    assert other.state()["status"] == "over" and phone.totals()["Ann"] == (1, 1, 100)


def test_a_phone_that_signs_itself_out_leaves_its_seat_for_the_member_to_come_back_to(club_server):
    ann = Member.found(club_server)
    kept = ann.open_table()
    borrowed = ann.on_a_new_phone()
    left, _ = deal_in_order(borrowed, ann.invite("Bo"))
    ok(borrowed.post("sign_out"))
    assert refusal(left.get()) == ENDED
    ok(kept.get())
    ok(ann.sit_at(left).act("6H"))
    assert ann.totals()["Ann"] == (1, 1, 100)


def test_an_event_neither_keeps_nor_deals_a_seat_for_a_lost_phone(club_server):
    club_server.prepare(one_move_game(2))
    teacher, (ann, bo, cy) = start(club_server, 3)
    lost, _ = seat_together(teacher, [ann, bo])
    ok(teacher.post("event", paused=True))
    ok(cy.post("ready"))
    ann, cy = ann.on_a_new_phone(), cy.on_a_new_phone()
    for phone in (ann, cy):
        ok(phone.post("sign_out", others=True))
    assert (refusal(lost.get()), seated(ann).seat) == (ENDED, lost.seat)
    assert [event_of(phone)["you"]["status"] for phone in (ann, cy)] == ["playing", "idle"]


def test_signing_out_or_removing_someone_brings_no_old_table_back_onto_the_list(tmp_path):
    with Server(tmp_path) as server:
        ann = Member.found(server)
        bo, cy = ann.invite("Bo"), ann.invite("Cy")
        old, _ = play_in_order(bo, ann)
        play_in_order(cy, ann)
        server.stop()
        server.hours_ahead = 2
        server.start()
        fresh, _, _ = deal_in_order(ann, bo, cy)
        ok(ann.post("remove", member=cy.number))
        ok(bo.on_a_new_phone().post("sign_out", others=True))
        assert [table["code"] for table in ann.state()["tables"]] == [fresh.code]
        assert refusal(old.get()) == ENDED
