from functools import partial

from hanpan.server.table import members
from tests.server.bench import GRACE, Bench, onecard, round_about_to_end


def seat_program(bench, name):
    bench.arrive(partial(members.join, program=True), name, name)


def test_a_program_is_marked_and_counts_as_a_bot_for_hints():
    bench = Bench("Ann", players=2)
    seat_program(bench, "Robo")
    assert (bench.seats("program"), bench.state()["hints_allowed"]) == ([False, True], True)


def test_a_program_does_not_finish_a_game_behind_a_persons_back():
    bench = Bench("Ann", players=2)
    seat_program(bench, "Robo")
    bench.do("Ann", "start")
    bench.disconnect("Ann")
    bench.wait(5 * GRACE)
    state = bench.state()
    assert (state["paused"], state["host"], bench.game.moves) == (True, bench.id("Ann"), [])


def test_a_program_is_host_only_while_no_person_is_seated():
    bench = Bench("Ann", players=3)
    seat_program(bench, "Robo")
    bench.join("Bo")
    bench.do("Ann", "leave")
    assert bench.state()["host"] == bench.id("Bo")
    bench.do("Bo", "leave")
    assert bench.state()["host"] == bench.id("Robo")
    bench.join("Cy")
    assert bench.state()["host"] == bench.id("Cy")


def test_a_rematch_is_for_people_to_decide():
    bench = Bench("Ann", position=onecard("9H", "4C"))
    seat_program(bench, "Robo")
    bench.do("Ann", "start")
    bench.act("Ann", "9H")
    bench.disconnect("Ann")
    bench.do("Robo", "rematch")
    assert bench.state()["status"] == "over"
    bench.do("Robo", "rematch", want=False)
    bench.connect("Ann")
    bench.do("Ann", "rematch")
    assert bench.state()["status"] == "playing"


def test_a_rounds_end_waits_for_people_alone():
    bench = Bench("Ann", position=round_about_to_end())
    seat_program(bench, "Robo")
    bench.do("Ann", "start")
    bench.act("Ann", "spy 1")
    assert bench.state()["round_wait"]["waiting"] == [0]
