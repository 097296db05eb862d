from tests.server.bench import Bench, onecard, refused
from tests.server.client import Person, ok, refusal

ONE_CARD_EACH = onecard("9H", "4C")
MID_GAME = onecard("9H 8H 3C", "4H 4C 6S")


def ask(bench, name, **fields):
    return bench.do(name, "hint", **{"version": bench.table.version, **fields})


def test_hints_are_allowed_against_bots_and_among_people_only_if_the_host_says_so():
    bench = Bench("Ann", position=MID_GAME)
    assert bench.state()["hints_allowed"]
    bench.join("Bo")
    bench.do("Ann", "start")
    assert not bench.state()["hints_allowed"]
    with refused("hints_off"):
        ask(bench, "Ann")
    bench.do("Ann", "configure", settings={"hints": "on"})
    ask(bench, "Ann")

    alone = Bench.playing("Ann", position=MID_GAME, settings={"hints": "off"})
    with refused("hints_off"):
        ask(alone, "Ann")


def test_everyone_sees_a_hint_once_and_it_outlives_a_restart():
    bench = Bench.playing("Ann", "Bo", position=ONE_CARD_EACH, settings={"hints": "on"})
    heard = bench.listen("Bo")
    ask(bench, "Ann")
    ask(bench, "Ann")
    assert [[seat["hints"] for seat in message["state"]["seats"]] for message in heard] == [[0, 0], [1, 0]]
    bench.restart()
    bench.act("Ann", "9H")
    assert bench.records[0]["meta"]["hints"] == [{"move": 0, "seat": 0}]
    bench.do("Ann", "start")
    assert bench.seats("hints") == [0, 0]


def test_a_hint_is_only_for_the_turn_that_you_are_looking_at():
    bench = Bench.playing("Ann", "Bo", position=MID_GAME, settings={"hints": "on"})
    bench.watch("Cy")
    seen = bench.table.version
    with refused("not_your_turn"):
        ask(bench, "Bo")
    with refused("not_seated"):
        ask(bench, "Cy")
    ask(bench, "Ann", id="once")
    bench.act("Ann", "9H")
    bench.act("Bo", "4H")
    with refused("stale"):
        ask(bench, "Ann", id="once", version=seen)
    assert bench.seats("hints") == [1, 0]


def test_only_the_asker_is_told_the_move_over_http_or_the_socket(server):
    server.prepare(ONE_CARD_EACH)
    ann = Person.create(server, players=2, settings={"hints": "on"})
    bo = ann.invite()
    version = ok(ann.post("start"))["version"]
    with ann.socket() as mine, bo.socket() as theirs:
        hint = ok(ann.post("hint", version=version, lang="ko"))["hint"]
        again = mine.command("hint", version=version, lang="en")["hint"]
        theirs.until(lambda state: state["seats"][0]["hints"] == 1)
        assert "9H" not in str(theirs.messages)
    assert (hint["action"], hint["chance"]) == (again["action"], again["chance"]) == ("9H", 1)
    assert not hint["reason_text"].isascii() and hint["reason_text"] != again["reason_text"]
    assert refusal(bo.post("hint", version=version)) == (422, "not_your_turn")
