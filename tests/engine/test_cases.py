"""The worked examples in cases/."""

import json
from pathlib import Path

import pytest

import hanpan

CASES = [
    pytest.param(case, id=f"{path.stem}: {case['name']}")
    for path in sorted((Path(__file__).parent / "cases").glob("*.json"))
    for case in json.loads(path.read_text(encoding="utf-8"))
]


def observed(game, key, expected):
    if key == "legal":
        return {seat: sorted(game.view(int(seat)).legal) for seat in expected}
    if key in ("hand_sizes", "winners", "places"):
        return game.view(None).to_dict()[key]
    return game.position()[key]


def in_any_order(key, value):
    if key == "hands":
        return [sorted(hand) for hand in value]
    if key == "legal":
        return {seat: sorted(actions) for seat, actions in value.items()}
    return value


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    game = hanpan.from_position(case["position"])
    for seat, action in case["moves"]:
        game.apply(seat, action)
    for key, expected in case["expect"].items():
        assert in_any_order(key, observed(game, key, expected)) == in_any_order(key, expected), key

    before = game.position(), game.record(), game.event_count
    for seat, action, *code in case["refused"]:
        with pytest.raises(hanpan.IllegalAction) as refused:
            game.apply(seat, action)
        assert code in ([], [refused.value.code])
        assert (game.position(), game.record(), game.event_count) == before
