"""What a bot may answer, wherever it plays."""

from hanpan.core.errors import IllegalAction
from hanpan.core.game import Game


def read_answer(game: Game, method: str, answer: object) -> str:
    """The text of what `choose` or `react` returned. Any game of the kind will do: legality is not judged."""
    try:
        action = game.notation(answer)
    except IllegalAction:
        raise
    except Exception:
        # The answer's own `__index__` failed, as a tensor's does when it holds several numbers.
        raise IllegalAction("unknown_action", "an action is one int or one text") from None
    if method == "react" and game.is_turn_action(action):
        raise IllegalAction("not_a_reaction", "react may only call, catch or return None")
    return action
