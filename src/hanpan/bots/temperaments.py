"""How the grades differ at a table with people, beyond the moves that they choose."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Temperament:
    forgets_call: float = 0.0
    notices_exposure: float = 1.0
    searches: bool = False
    """It thinks for as long as it is allowed, and so in a worker process."""


_WEAK = {"random": Temperament(0.4, 0.0), "casual": Temperament(0.15, 0.7)}
_STRONG = Temperament(searches=True)


def temperament(grade: str) -> Temperament:
    return _WEAK.get(grade, _STRONG)
