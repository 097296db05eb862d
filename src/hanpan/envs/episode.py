"""One game as a sequence of single decisions, each with an observation. Both kinds of environment run it."""

from collections.abc import Mapping
from dataclasses import dataclass
from reprlib import repr as brief
from typing import Any

import numpy as np

from hanpan.core.errors import InvalidRules
from hanpan.core.options import read_options
from hanpan.envs.encoder import WAIT, Encoder, Observation, action_table, cannot_wait
from hanpan.envs.rewards import game_rewards, team_rewards
from hanpan.games import GAMES

Rules = str | Mapping[str, object] | None


@dataclass(frozen=True)
class Setup:
    """What every episode of an environment shares."""

    encoder: type[Encoder]
    players: int
    options: Any
    pays_teams: bool


def set_up(
    encoder: type[Encoder],
    players: int | None,
    rules: Rules,
    reward: str = "game",
    defaults: Mapping[str, object] | None = None,
) -> Setup:
    """`defaults` are options for where neither `rules` nor its preset sets them."""
    spec = GAMES[encoder.game]
    count = spec.check_players(spec.default_players if players is None else players)
    asked = {**(defaults or {}), **read_options(spec.options_type, spec.presets, rules)}
    check_choice("reward", reward, ("team", "game"))
    return Setup(encoder, count, spec.resolve(count, asked), reward == "team")


def check_choice(name: str, value: object, allowed: tuple[object, ...]) -> None:
    if value not in allowed:
        choices = ", ".join(map(repr, allowed))
        raise InvalidRules("bad_option", f"{name} must be one of {choices}, not {brief(value)}")


class Episode:
    def __init__(self, setup: Setup, random: np.random.Generator) -> None:
        self._setup = setup
        seed = str(random.bit_generator.random_raw())
        self.game = GAMES[setup.encoder.game].start(setup.players, setup.options, seed, None)
        self.seat = self.game.turn
        """Whose decision is awaited: the seat on turn, or one that may call or catch before it moves."""
        self._offered: list[int] = []
        """Those who have yet to take or leave that chance, in order."""
        self._tables = [action_table(setup.encoder, seat, setup.players) for seat in range(setup.players)]
        self._encoders: dict[int | None, Encoder] = {}
        self._followed: dict[int | None, int] = {}

    def __getstate__(self) -> dict[str, Any]:
        # Encoders hold compiled objects. New ones catch up from the game's events.
        return {**self.__dict__, "_encoders": {}, "_followed": {}}

    def observe(self, seat: int) -> Observation:
        viewer = seat if self._setup.encoder.remembers_secrets else None
        view = self.game.view(seat, history=False)
        if viewer not in self._encoders:
            self._encoders[viewer], self._followed[viewer] = self._setup.encoder(view), 0
        encoder = self._encoders[viewer]
        news = self.game.events(viewer, self._followed[viewer])
        self._followed[viewer] += len(news)
        encoder.follow(news)
        return {"observation": encoder.values(view), "action_mask": self._tables[seat].mask(view)}

    def text(self, action: object) -> str:
        """The awaited seat's numbered action, for `act`."""
        assert self.seat is not None
        return self._tables[self.seat].text(action)

    def act(self, action: str) -> list[float] | None:
        """Returns each seat's reward, if there are any. An illegal action raises, and changes nothing."""
        game = self.game
        if action == WAIT:
            if not self._offered:
                raise cannot_wait()
            del self._offered[0]
            self.seat = self._offered[0] if self._offered else game.turn
            return None

        events_before = game.event_count if self._setup.pays_teams else None
        game.apply(self.seat, action)
        self._offered = [] if (exposed := game.exposed) is None else self._may_react(exposed)
        self.seat = self._offered[0] if self._offered else game.turn
        if events_before is not None:
            return team_rewards(game.events(None, events_before))
        return game_rewards(game.view(None, history=False)) if self.seat is None else None

    def _may_react(self, exposed: int) -> list[int]:
        """The seat on turn is left out: it may call or catch as part of its turn, which comes next."""
        game = self.game
        seats = [(exposed + step) % game.players for step in range(game.players)]
        return [seat for seat in seats if seat != game.turn and game.legal_actions(seat)]
