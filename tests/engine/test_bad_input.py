"""A wrong option, position or record is refused with its cause."""

import pytest

import hanpan

ONE_CARD = {"game": "onecard", "hands": [["2H", "9S"], ["2C", "KD"]], "discard": ["5H"]}
HANDS = [
    ["spy", "gift", "contact", "trouble"],
    ["woojin", "spy", "gift", "mediate"],
    ["spy", "gift", "comeback", "guyoung"],
]
URISAI = {
    "game": "urisai",
    "teams": ["gayoung", "yujin", "yujin"],
    "hands": HANDS,
    "stock": ["gayoung", "interview"],
}


@pytest.mark.parametrize(
    ("arguments", "says"),
    [
        (("onecrad",), "did you mean 'onecard'"),
        (("onecard", 9), "2 to 8 players, not 9"),
        (("urisai", True), "3 to 6 players"),
        (("onecard", 4, 1.5), "a seed is"),
        (("onecard", 4, "\ud800"), "a seed is"),
        (("onecard", 4, 1, "wild"), "one of basic, common, party"),
        (("onecard", 4, 1, ["common"]), "a preset's name or a mapping"),
        (("onecard", 4, 1, {"bankrupt": 20}), "did you mean 'bankrupt_at'"),
        (("onecard", 4, 1, {"bankrupt_at": 10}), r"0 \(off\) or a whole number from 11 to 40, not 10"),
        (("onecard", 4, 1, {"two": True}), "two must be a whole number"),
        (("onecard", 4, 1, {"two": float("nan")}), "two must be a whole number"),
        (("onecard", 4, 1, {"play_on": 1}), "true or false"),
        (("onecard", 4, 1, {"king": "skip"}), "one of skip_two, again"),
        (("onecard", 4, 1, {"play_on": True, "Play-On": False}), "given twice"),
        (("onecard", 4, 1, {"first_seat": 4}), "seats 0 to 3"),
        (("onecard", 8, 1, {"hand_size": 7}), "largest hand_size for 8 players is 6"),
        (("urisai", 4, 1, {"dating_order": [1, 1]}), "different seats"),
        (("urisai", 4, 1, {"dating_order": [4]}), "seats 0 to 3"),
    ],
)
def test_a_bad_table(arguments, says):
    with pytest.raises(hanpan.InvalidRules, match=says):
        hanpan.new_game(*arguments)


def test_options_are_read_however_they_are_typed():
    typed = {"Preset": "COMMON", "hand-size": " 6 ", "Play_On": "True", "king": "Skip-Two", "two": 4.0}
    clean = {"preset": "common", "hand_size": 6, "play_on": True, "king": "skip_two", "two": 4}
    assert (
        hanpan.new_game("onecard", 4, 1, typed).record() == hanpan.new_game("onecard", 4, 1, clean).record()
    )


@pytest.mark.parametrize(
    ("players", "rules", "expected"),
    [
        (5, None, {"hand_size": 7}),
        (6, None, {"hand_size": 5}),
        (7, {"hand_size": 7}, {"hand_size": 7}),
        (4, {"ace": 6}, {"spade_ace": 6}),
        (4, {"preset": "party", "ace": 6}, {"spade_ace": 5, "black_joker": 7, "red_joker": 10}),
        (4, "common", {"black_joker": 5, "red_joker": 7, "counter": "stronger", "bankrupt_at": 20}),
    ],
)
def test_defaults(players, rules, expected):
    assert expected.items() <= hanpan.new_game("onecard", players, 1, rules).rules.items()


@pytest.mark.parametrize(
    ("position", "says"),
    [
        ([], "must be a mapping"),
        ({"game": "onecard", "hands": [["2H"], ["3H"]]}, "missing required field `discard`"),
        ({**ONE_CARD, "stok": []}, "unknown field `stok`"),
        ({**ONE_CARD, "hands": [["2H"]]}, "2 to 8 players"),
        ({**ONE_CARD, "stock": ["1H"]}, "no card '1H'"),
        ({**ONE_CARD, "stock": ["5H"]}, "5H is listed 2 times"),
        ({**ONE_CARD, "hands": [["2H"], []]}, "empty hands"),
        ({**ONE_CARD, "turn": 2}, "no seat 2"),
        ({**ONE_CARD, "turn": None}, "not over"),
        ({**ONE_CARD, "direction": 0}, "direction"),
        ({**ONE_CARD, "attack": 2}, "5H is on top"),
        ({**ONE_CARD, "attack": 10**30}, "attack"),
        ({**ONE_CARD, "suit": "S"}, "needs a seven"),
        ({**ONE_CARD, "drawn": "2H"}, "needs play_drawn"),
        ({**ONE_CARD, "laying": True}, "needs same_rank"),
        ({**ONE_CARD, "exposed": 1}, "one card"),
        ({**ONE_CARD, "face_down": 1}, "face up"),
        ({**URISAI, "teams": ["yujin"] * 3}, "differ in size"),
        ({**URISAI, "stock": ["spy"]}, "spy is listed 4 times, but the pack has 3"),
        ({**URISAI, "stock": []}, "stock is empty"),
        ({**URISAI, "hands": [HANDS[0][:3], *HANDS[1:]]}, "holds 3 cards, not 4"),
        ({**URISAI, "tokens": [0, 0]}, "one number for each"),
        ({**URISAI, "tokens": [0, 0, 2]}, "game is won"),
        (
            {**URISAI, "pending": {"action": "contact", "seat": 0, "target": 2, "card": "woojin"}},
            "target holds",
        ),
    ],
)
def test_a_bad_position(position, says):
    with pytest.raises(hanpan.InvalidPosition, match=says):
        hanpan.from_position(position)


@pytest.mark.parametrize(
    ("change", "says"),
    [
        ({"format": 2, "moves": "another shape"}, "format 2.*upgrade hanpan"),
        ({"game": "uno"}, "no game 'uno'"),
        ({"rules": {"tow": 2}}, "did you mean 'two'"),
        ({"players": 3}, "differ from those of its position"),
        ({"moves": [[0, "2H"], [1, "KD"]]}, r"move 2 \(seat 1: 'KD'\) does not replay: KD does not counter"),
        ({"moves": [[0]]}, r"moves\[0\]"),
    ],
)
def test_a_bad_record(change, says):
    with pytest.raises(hanpan.InvalidRecord, match=says):
        hanpan.from_record({**hanpan.from_position(ONE_CARD).record(), **change})


def test_a_record_keeps_its_meta():
    record = {**hanpan.new_game("urisai", 3, 2**200).record(), "meta": {"names": ["가", "나", "다"]}}
    assert record["seed"] == str(2**200)
    assert hanpan.from_record(record).record() == record


def test_an_array_is_not_an_action():
    class Array:
        def __index__(self):
            raise TypeError("only integer scalar arrays can be converted")

    with pytest.raises(hanpan.IllegalAction, match="not an action"):
        hanpan.from_position(ONE_CARD).apply(0, Array())


@pytest.mark.parametrize("name", ["random", "casual", "expert"])
def test_a_bot_that_is_given_the_game_asks_for_a_view(name):
    game, bot = hanpan.from_position(ONE_CARD), hanpan.make_bot(name)
    for ask in (bot.choose, bot.react):
        with pytest.raises(hanpan.InvalidBot, match=r"game\.view"):
            ask(game)


def test_a_view_whose_history_was_cut_short_cannot_be_sampled():
    view = hanpan.new_game("urisai", 3, 1).view(0).to_dict()
    with pytest.raises(hanpan.InvalidPosition, match="history"):
        hanpan.view_from_dict({**view, "history": view["history"][:2]}).sample(1)
