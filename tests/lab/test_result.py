"""Win rates and their intervals."""

from fractions import Fraction
from random import Random

import pytest

from hanpan.lab import Outcome, Result, plan_match
from hanpan.lab.interval import Scores


def rotations(players):
    match = plan_match("onecard", ["casual", "random"], players=players)
    return Result.empty(match), [match.start(0, rotation)[1] for rotation in range(players)]


def deal_won_by(seatings, winners):
    return tuple(Outcome(1, entries, won, 1, None) for entries, won in zip(seatings, winners, strict=True))


def test_shared_wins_are_split_and_rates_are_for_each_seat():
    result, seatings = rotations(4)
    one, three = result.plus(deal_won_by(seatings, [(0,), (1, 2), (0, 1), (0, 1, 3)])).standings
    assert (one.wins, one.shared, one.seats) == (1 + Fraction(1, 2) + Fraction(1, 3), 2, 1)
    assert (three.wins, three.shared, three.seats) == (4 - one.wins, 2, 3)
    assert one.win_rate + 3 * three.win_rate == pytest.approx(1)
    assert one.interval[0] + 3 * three.interval[1] == pytest.approx(1)


def test_single_games_get_the_agresti_coull_interval():
    assert Scores(100, Fraction(20), Fraction(20)).interval() == pytest.approx((0.1326, 0.2896), abs=1e-4)


def test_equal_scores_still_leave_doubt():
    low, high = Scores(10, Fraction(10), Fraction(10)).interval()
    assert low < 0.75 and high == 1
    assert Scores().interval() == pytest.approx((0, 1))


def independent(random, players):
    return [random.random() < 0.7 for _ in range(players)]


def cards_suit_one_bot(random, players):
    return [random.random() < 0.7] * players


def cards_mostly_pick_a_seat(random, players):
    if random.random() < 0.8:
        return [rotation == 0 for rotation in range(players)]
    return independent(random, players)


def simulate(world, players, deals, matches):
    """The intervals of many matches, where `world` says which of a deal's games the first bot wins."""
    random = Random(1)
    empty, seatings = rotations(players)
    for _ in range(matches):
        standing = empty.standings[0]
        for _ in range(deals):
            wins = zip(seatings, world(random, players), strict=True)
            standing = standing.plus(0, deal_won_by(seatings, [(each.index(1 - won),) for each, won in wins]))
        yield standing.interval


@pytest.mark.parametrize(
    ("world", "players", "truth"),
    [(independent, 2, 0.7), (cards_suit_one_bot, 4, 0.7), (cards_mostly_pick_a_seat, 4, 0.8 / 4 + 0.2 * 0.7)],
)
@pytest.mark.parametrize(("deals", "most"), [(8, 1), (80, 0.99)])
def test_intervals_cover_the_truth(world, players, truth, deals, most):
    # Taking games as independent would cover about 67% of the time when the cards suit one bot.
    covered = [low <= truth <= high for low, high in simulate(world, players, deals, 400)]
    assert 0.925 <= sum(covered) / len(covered) <= most


def test_rotating_seats_narrows_the_interval_when_the_cards_decide():
    [(low, high)] = simulate(cards_mostly_pick_a_seat, 2, 1000, 1)
    as_if_independent = 2 * 1.96 * (0.54 * 0.46 / 2000) ** 0.5
    assert high - low < 0.6 * as_if_independent
