"""A whole table as a PettingZoo environment."""

from operator import index
from typing import Any

import numpy as np
from gymnasium.spaces import Box, Dict, Discrete, Space
from gymnasium.utils.seeding import np_random
from pettingzoo import AECEnv
from pettingzoo.utils.wrappers import OrderEnforcingWrapper

from hanpan.core.game import Game
from hanpan.envs.encoder import Observation
from hanpan.envs.episode import Episode, Setup, check_choice
from hanpan.envs.text import RENDER_MODES, render


class TableEnv(AECEnv[str, Observation, Any]):
    _episode: Episode

    def __init__(self, setup: Setup, render_mode: str | None) -> None:
        check_choice("render_mode", render_mode, (None, *RENDER_MODES))
        self.render_mode = render_mode
        self.possible_agents = [f"player_{seat}" for seat in range(setup.players)]
        self._setup = setup
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self._random, _ = np_random()
        actions, layout = len(setup.encoder.actions), setup.encoder.layout
        # One of each for every agent, since a space has a generator of its own.
        self.action_spaces = {agent: Discrete(actions) for agent in self.possible_agents}
        self.observation_spaces = {
            agent: Dict({"observation": layout.space(), "action_mask": Box(0, 1, (actions,), np.int8)})
            for agent in self.possible_agents
        }

    @property
    def game(self) -> Game:
        """The game in progress, to read or record. It holds every secret."""
        return self._episode.game

    def observation_space(self, agent: str) -> Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Space[Any]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        if seed is not None:
            self._random, _ = np_random(index(seed))
        self._episode = Episode(self._setup, self._random)
        self.agents = agents = self.possible_agents.copy()
        self.rewards = dict.fromkeys(agents, 0.0)
        self._cumulative_rewards = dict.fromkeys(agents, 0.0)
        self.terminations = dict.fromkeys(agents, False)
        self.truncations = dict.fromkeys(agents, False)
        self.infos = {agent: {} for agent in agents}
        self._has_paid = False
        assert self._episode.seat is not None
        self.agent_selection = agents[self._episode.seat]
        if self.render_mode == "human":
            self.render()

    def observe(self, agent: str) -> Observation:
        return self._episode.observe(self._seats[agent])

    def step(self, action: Any) -> None:
        agent, episode = self.agent_selection, self._episode
        if self.terminations[agent] or self.truncations[agent]:
            self._was_dead_step(action)
            return
        rewards = episode.act(episode.text(action))
        self._cumulative_rewards[agent] = 0.0
        if rewards is not None:
            self.rewards = dict(zip(self.possible_agents, rewards, strict=True))
            self._accumulate_rewards()
        elif self._has_paid:
            self._clear_rewards()
        self._has_paid = rewards is not None
        if episode.seat is None:
            self.terminations = dict.fromkeys(self.agents, True)
        else:
            self.agent_selection = self.possible_agents[episode.seat]
        if self.render_mode == "human":
            self.render()

    def render(self) -> str | None:
        return render(self.game, self._episode.seat, self.render_mode)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this wherever `render` is defined."""


class InOrder(OrderEnforcingWrapper[str, Observation, Any]):
    """PettingZoo's check that `reset` comes first, with short cuts for what every step reads.

    Its own way, through `__getattr__`, takes as long as the step itself.
    """

    @property
    def agents(self) -> list[str]:  # type: ignore[override]
        return self.env.agents

    @property
    def agent_selection(self) -> str:  # type: ignore[override]
        return self.env.agent_selection

    def last(self, observe: bool = True) -> tuple[Observation | None, float, bool, bool, dict[str, Any]]:
        return self.env.last(observe) if self._has_reset else super().last(observe)

    def __str__(self) -> str:
        return str(self.env)


def table_metadata(name: str) -> dict[str, Any]:
    return {"name": name, "render_modes": list(RENDER_MODES), "is_parallelizable": False}
