# Compiled by mypyc.
"""Many games stepped together. Actions here are an environment's numbers, which differ from the engine's."""

from collections.abc import Callable
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64, u8

from hanpan.core.batch.asking import WAIT, Asking, is_idle_draw
from hanpan.core.batch.sheet import Fields, Observer, Sheet
from hanpan.core.game import NOBODY, Game
from hanpan.core.notation import index_below

ABSENT: Final = -1

Progress = tuple[int, list[int], Game | None]
"""A row's number of finished games, its decisions in the present one, and the last that it finished."""


class Numbering:
    """Between an environment's numbers and the engine's, for one seat. None is an action that it lacks."""

    def __init__(self, in_engine: list[int | None], engine_actions: int) -> None:
        self.to_engine: Final = vec[i64]([0] * len(in_engine))
        self.from_engine: Final = vec[i64]([ABSENT] * engine_actions)
        self.wait: i64 = ABSENT
        for number, action in enumerate(in_engine):
            if action is None:
                continue
            self.to_engine[number] = action
            if action == WAIT:
                self.wait = number
            else:
                self.from_engine[action] = number


class Row:
    def __init__(self, game: Game, observer: Observer, games_before: int, finished: Game | None) -> None:
        self.asking: Final = Asking(game)
        self.observer: Final = observer
        self.games_before = games_before
        self.finished = finished
        self.decisions = vec[i64]()


class Rows:
    def __init__(
        self,
        progress: list[Progress],
        deal: Callable[[str], Game],
        seed: str,
        watching: Callable[[Game], Observer],
        numberings: list[Numbering],
        fields: Fields,
        forced_draw: i64,
    ) -> None:
        """`forced_draw` is the engine's number for a draw that is not to be offered when idle, or ABSENT."""
        self._deal = deal
        self._seed = seed
        self._watching = watching
        self._numberings: Final = numberings
        self._actions: i64 = len(numberings[0].to_engine)
        self._fields = fields
        self._forced_draw = forced_draw
        self._sheet = Sheet(len(progress), fields)
        self._masks = vec[u8]([0] * (len(progress) * self._actions))
        self._seats: Final = vec[i64]([0] * len(progress))
        self._rows: Final[list[Row]] = []
        for place, (games_before, decisions, finished) in enumerate(progress):
            row = self._dealt(place, games_before, finished)
            for number in decisions:
                self._act(row, number)
            self._rows.append(row)
            self._show(place, row)

    def shown(self) -> tuple[Sheet, memoryview, memoryview]:
        """Every row's observation, mask and seat. They hold until the next step."""
        return self._sheet, memoryview(self._masks), memoryview(self._seats)

    def first_refused(self, actions: list[object]) -> int | None:
        for place in range(i64(len(actions))):
            number = index_below(actions[place], self._actions)
            if number < 0 or not self._masks[place * self._actions + number]:
                return place
        return None

    def step(self, actions: list[object]) -> tuple[list[int], list[int], list[int]]:
        """Take actions that `first_refused` has passed.

        Returns the rows in which a round has ended, those in which the game has, and those cut short.
        """
        rounds: list[int] = []
        games: list[int] = []
        cut_short: list[int] = []
        self._sheet = Sheet(len(self._rows), self._fields)
        self._masks = vec[u8]([0] * len(self._masks))
        for place in range(i64(len(self._rows))):
            row = self._rows[place]
            if self._act(row, index_below(actions[place], self._actions)):
                rounds.append(place)
            if row.asking.seat == NOBODY:
                games.append(place)
                if row.observer.was_cut_short():
                    cut_short.append(place)
                self._rows[place] = row = self._dealt(place, row.games_before + 1, row.asking.game)
            self._show(place, row)
        return rounds, games, cut_short

    def game(self, place: int) -> Game:
        """Only to be copied or asked for its standings: its events go to its observer."""
        return self._rows[place].asking.game

    def finished(self, place: int) -> Game | None:
        return self._rows[place].finished

    def progress(self) -> list[Progress]:
        return [(row.games_before, list(row.decisions), row.finished) for row in self._rows]

    def _dealt(self, place: int, games_before: int, finished: Game | None) -> Row:
        game = self._deal(f"{self._seed}/{place}/{games_before}")
        return Row(game, self._watching(game), games_before, finished)

    def _act(self, row: Row, number: i64) -> bool:
        row.decisions = append(row.decisions, number)
        row.asking.act(self._numberings[row.asking.seat].to_engine[number])
        return row.observer.catch_up()

    def _show(self, place: i64, row: Row) -> None:
        self._seats[place] = seat = row.asking.seat
        row.observer.write(self._sheet, seat)
        self._sheet.next_row()
        numbering, masks, start = self._numberings[seat], self._masks, place * self._actions
        legal = row.asking.game._legal(seat)
        for rank in range(i64(len(legal))):
            action: i64 = legal[rank]
            if action != self._forced_draw or not is_idle_draw(rank):
                masks[start + numbering.from_engine[action]] = 1
        if row.asking.may_wait:
            masks[start + numbering.wait] = 1
