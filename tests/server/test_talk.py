import pytest

from tests.server.bench import SECOND, Bench, onecard, refused


def test_everyone_hears_the_same_lines():
    bench = Bench("Ann", "Bo")
    sockets = [bench.listen("Ann"), bench.listen("Bo"), bench.listen()]
    bench.do("Bo", "say", text="  <b>hi</b>\nthere ")
    bench.do("Bo", "say", face="smug")
    bench.do("Bo", "say", hint={"kind": "ask", "seat": 0})
    heard = [[line for message in socket for line in message["talk"]] for socket in sockets]
    assert heard[0] == heard[1] == heard[2]
    assert [(line["seat"], line["text"], line["face"], line["hint"]) for line in heard[0]] == [
        (1, "<b>hi</b> there", None, None),
        (1, None, "smug", None),
        (1, None, None, {"kind": "ask", "seat": 0}),
    ]


@pytest.mark.parametrize(
    "fields", [{}, {"text": "a", "face": "cry"}, {"text": " "}, {"text": "x" * 201}, {"face": "?"}]
)
def test_bad_talk_is_refused(fields):
    with refused("bad_talk"):
        Bench("Ann").do("Ann", "say", **fields)


def test_a_watcher_chats_but_has_no_seat_to_make_faces_on():
    bench = Bench("Ann")
    bench.watch("Di")
    bench.do("Di", "say", text="hello")
    with refused("not_seated"):
        bench.do("Di", "say", face="cry")


def test_talk_is_rate_limited_for_each_speaker():
    bench = Bench("Ann", "Bo")
    for _ in range(6):
        bench.do("Ann", "say", face="laugh")
    with refused("talk_too_fast"):
        bench.do("Ann", "say", text="ha")
    bench.do("Bo", "say", text="enough")
    bench.wait(2 * SECOND)
    bench.do("Ann", "say", text="sorry")


def test_the_host_mutes_and_unmutes():
    bench = Bench("Ann", "Bo")
    bench.do("Ann", "mute", member=bench.id("Bo"))
    assert bench.seats("muted")[:2] == [False, True]
    with refused("muted"):
        bench.do("Bo", "say", face="angry")
    bench.do("Ann", "mute", member=bench.id("Bo"), muted=False)
    bench.do("Bo", "say", face="smile")


def test_the_last_fifty_lines_survive_a_restart():
    bench = Bench("Ann")
    for number in range(60):
        bench.do("Ann", "say", text=str(number))
        bench.wait(2 * SECOND)
    bench.restart()
    assert [line["text"] for line in bench.listen()[0]["talk"]] == [str(number) for number in range(10, 60)]


def test_a_bots_face_shows_what_happened_and_never_what_it_drew():
    def faces(stock):
        shown = []
        for seed in range(20):
            position = onecard("RJ 3S 4S", "6C 8C 9C", stock=stock.split())
            bench = Bench.playing("Ann", position=position, seed=seed)
            bench.act("Ann", "RJ")
            bench.time_to_next_move()
            shown.append([line.face for line in bench.table.talk])
        return shown

    lucky, unlucky = faces("BJ AS AH 2S 2H"), faces("3D 4D 6D 8D 9D")
    assert lucky == unlucky
    assert ["cry"] in lucky and [] in lucky
