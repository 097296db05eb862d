"""Trying actions of One Card out."""

from hanpan.onecard.view import OneCardView


class OneCardTrials:
    def __init__(self, view: OneCardView, seed: int) -> None:
        self._view = view
        self._seed = seed

    def candidates(self) -> dict[str, float]:
        return dict.fromkeys(self._view.legal, 0.0)

    def play_out(self, actions: list[str], worlds: int) -> list[float]:
        wins = [0.0] * len(actions)
        for _ in range(worlds):
            self._seed += 1
            world = self._view.sample(self._seed)
            for place, action in enumerate(actions):
                game = world.copy()
                game.apply(self._view.seat, action)
                game.play_out(self._seed)
                wins[place] += self._view.seat in game.winners
        return wins
