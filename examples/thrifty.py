from collections import Counter


class Thrifty:
    """One Card: saves its attacks for later, and leaves the pile on its longest suit."""

    def react(self, view):
        return next((word for word in ("catch", "call") if word in view.legal), None)

    def choose(self, view):
        return self.react(view) or max(view.legal, key=lambda action: self.merit(view, action))

    def merit(self, view, action):
        if action in ("draw", "pass"):
            return -100
        if action in ("BJ", "RJ"):
            return -20
        suits = Counter(card[-1] for card in view.hand)
        return suits[action[-1]] - (10 if action[0] in "2A" else 0)
