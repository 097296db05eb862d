JOKERS = ("BJ", "RJ")


def attacks(card):
    return card in JOKERS or card[0] in "2A"


def fits(card, other):
    return card in JOKERS or other in JOKERS or card[:-1] == other[:-1] or card[-1] == other[-1]


def runs_out(card, rest):
    """Between two players, the turn comes back after a J, a K or an attack that is not countered."""
    if not rest:
        return True
    comes_back = attacks(card) or card[0] in "JK"
    return comes_back and any(runs_out(other, rest - {other}) for other in rest if fits(card, other))


class Planner:
    """One Card for two: keeps the cards that win another turn, and ends the game with them in one run."""

    def react(self, view):
        return next((word for word in ("catch", "call") if word in view.legal), None)

    def choose(self, view):
        return self.react(view) or max(view.legal, key=lambda action: self.merit(view, action))

    def merit(self, view, action):
        if action in ("draw", "pass"):
            return -50
        card = action.partition("/")[0]
        rest = set(view.hand) - {card}
        theirs = min(size for seat, size in enumerate(view.hand_sizes) if size and seat != view.seat)
        if len(rest) < 8 and runs_out(card, rest):
            return 100 - attacks(card)
        if card in JOKERS:
            return -20 if view.attack >= 5 or theirs == 1 else -100
        if attacks(card):
            return 10 if theirs <= 2 else -10
        same_suit = sum(other[-1] == card[-1] for other in rest)
        # Two cards of a rank are a bridge between their suits, and worth keeping.
        same_rank = sum(other[:-1] == card[:-1] for other in rest)
        return same_suit / 2 - same_rank - 2 * (card[0] in "JK")
