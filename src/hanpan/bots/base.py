"""What a bot is. This module stays interpreted, so that it can be subclassed."""

from random import Random

from hanpan.core.chance import seed_text
from hanpan.core.view import View


class Bot:
    """A convenient base. Any class with a `choose` method is a bot too."""

    def __init__(self, seed: int | str | None = None) -> None:
        self.random = Random(None if seed is None else seed_text(seed))

    def choose(self, view: View) -> int | str:
        """One of `view.legal`, when it is this seat's turn. After a call or a catch it is asked again."""
        raise NotImplementedError

    def react(self, view: View) -> int | str | None:
        """A call or a catch, offered out of turn; None lets the moment go."""
        return None
