"""Places, points, and whose a seat's result is."""

import random
from collections import Counter

import pytest
from msgspec.structs import replace

from hanpan.server.clubs import scoring
from hanpan.server.table.entries import ClubTie, Terms
from tests.server.bench import GRACE, Bench, onecard, round_about_to_end
from tests.server.client import sensible_move


class ClubBench(Bench):
    """Those who are at the deal are the club's members 101, 102 and so on."""

    result = None

    def _commit(self, change):
        if change.deal is not None:
            change.set(club=ClubTie("tag", {one.id: 100 + one.id for one in change.setup.members}))
        if change.record is not None:
            self.result = scoring.result_of(change, change.setup.club)
        super()._commit(change)

    def played(self):
        return [
            (seat.kind, seat.member or seat.name)
            for seat in sorted(self.result.seats, key=lambda one: one.seat)
        ]

    def scored(self):
        return [
            (one.place, self.result.points(one))
            for one in sorted(self.result.seats, key=lambda one: one.seat)
        ]


@pytest.mark.parametrize("size", range(2, 9))
def test_the_average_is_fifty_at_any_size_of_table(size):
    places = list(range(1, size + 1))
    points = [scoring.points(place, places) for place in places]
    assert (points[0], points[-1], sum(points)) == (100, 0, 50 * size)
    assert points == sorted(set(points), reverse=True)
    assert scoring.points(1, [1] * size) == 50


def test_equal_hands_share_their_places():
    bench = ClubBench.playing("Ann", "Bo", "Cy", "Di", position=onecard("6H", "3C 4C 8C", "3D 4D", "3S 4S"))
    bench.act("Ann", "6H")
    assert bench.scored() == [(1, 100), (4, 0), (2, 50), (2, 50)]


def test_urisai_goes_by_tokens():
    position = round_about_to_end(tokens=[0, 2, 1], rules={"tokens_to_win": 3})
    bench = ClubBench.playing("Ann", "Bo", "Cy", position=position)
    while bench.result is None:
        name = ["Ann", "Bo", "Cy"][bench.game.turn]
        bench.act(name, sensible_move(bench.state(name)["view"]))
    assert bench.state()["view"]["tokens"] == [0, 3, 1]
    assert bench.scored() == [(3, 0), (1, 100), (2, 50)]


def drawing_game():
    """Bo draws four times and can play nothing; then Ann wins."""
    stock = ["3C", "3D", "3S", "10C", "10D", "10S"]
    position = onecard("4H 6H 8H 9H 5H", "KC JC", top="QH", stock=stock, rules={"call": "auto"})
    return ClubBench.playing("Ann", "Bo", position=position)


def play_out(bench, other, after, interlude):
    """After the interlude, `other` plays the second seat, or with None a bot does."""
    player = "Bo"
    for turn, card in enumerate(["4H", "6H", "8H", "9H", "5H"]):
        if turn == after:
            interlude()
            player = other
        bench.act("Ann", card)
        if bench.result is None:
            bench.act(player, "draw") if player else bench.time_to_next_move()


@pytest.mark.parametrize(("after", "whose"), [(1, "bot"), (2, "stand_in"), (3, "member")])
def test_leaving_late_does_not_shed_a_loss(after, whose):
    bench = drawing_game()
    play_out(bench, None, after, lambda: bench.do("Bo", "leave"))
    assert [kind for kind, _ in bench.played()] == ["member", whose]
    assert bench.scored()[0] == (1, 100)


@pytest.mark.parametrize(("after", "whose"), [(1, ("stand_in", 102)), (3, ("member", 102))])
def test_a_seat_that_a_stand_in_mostly_played_is_nobodys(after, whose):
    bench = drawing_game()
    play_out(bench, None, after, lambda: (bench.disconnect("Bo"), bench.wait(GRACE)))
    assert bench.played()[1] == whose


@pytest.mark.parametrize(("after", "whose"), [(1, ("guest", "Cy")), (3, ("member", 102))])
def test_a_seat_that_changes_hands_is_whoever_played_most_of_it(after, whose):
    bench = drawing_game()

    def hand_over():
        bench.do("Bo", "leave")
        bench.watch("Cy")
        bench.do("Cy", "ask_seat", seat=1)
        bench.do("Ann", "answer_seat", member=bench.id("Cy"), accept=True)

    play_out(bench, "Cy", after, hand_over)
    assert bench.played()[1] == whose


@pytest.mark.parametrize(("ends_in", "kinds"), [(1_000, ["member", "stand_in"]), (10**7, ["stand_in"] * 2)])
def test_the_moves_with_which_bots_finish_count_only_against_those_who_walked_away(ends_in, kinds):
    bench = drawing_game()
    bench.table.setup = replace(bench.table.setup, event=Terms(1, 1, bench.now + ends_in))
    bench.act("Ann", "4H")
    bench.disconnect("Ann", "Bo")
    bench.wait(10 * GRACE)
    assert [kind for kind, _ in bench.played()] == kinds and bench.result.event == 1


@pytest.mark.parametrize(
    ("names", "in_event", "points"),
    [(["Ann"], False, [0, 0, 0]), (["Ann"], True, [50, 25, 0]), (["Ann", "Bo"], True, [100, 50, 0])],
)
def test_alone_against_bots_is_worth_nothing_or_in_an_event_half(names, in_event, points):
    bench = ClubBench.playing(*names, players=3, position=onecard("6H", "3C 4C", "3D 4D 8D"))
    if in_event:
        bench.table.setup = replace(bench.table.setup, event=Terms(1, 1, bench.now + 10**7))
    bench.act("Ann", "6H")
    assert [earned for _, earned in bench.scored()] == points


@pytest.mark.parametrize("game", ["onecard", "urisai"])
@pytest.mark.parametrize("seed", range(4))
def test_through_any_comings_and_goings_a_result_is_for_whoever_made_most_moves(game, seed):
    chance, names, own = random.Random(seed), ["Ann", "Bo", "Cy"], Counter()
    rules = (
        {"call": "auto", "move_limit": 100, "play_on": True} if game == "onecard" else {"tokens_to_win": 2}
    )
    bench = ClubBench.playing(*names, game=game, seed=seed, players=4, rules=rules, settings={"clock": 10})
    diligence = [1, chance.random(), chance.random()]
    while bench.result is None:
        turn = bench.game.turn
        if turn < len(names) and chance.random() < diligence[turn]:
            bench.act(names[turn], sensible_move(bench.state(names[turn])["view"]))
            own[turn] += 1
        else:
            assert bench.time_to_next_move() is not None
    moves = Counter(seat for seat, _ in bench.game.moves)
    expected = ["member" if 2 * own[seat] > moves[seat] else "stand_in" for seat in range(3)]
    assert [kind for kind, _ in bench.played()] == [*expected, "bot"]
