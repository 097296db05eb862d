import random


class First:
    """Plays any card that it can, and draws only when it must."""

    def choose(self, view):
        plays = [action for action in view.legal if action not in ("draw", "pass")]
        return random.choice(plays or view.legal)
