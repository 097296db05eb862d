"""Keeping a learner from drawing when it could play, without which an untrained one hardly ends a game."""

from msgspec.structs import replace

from hanpan.core.batch.asking import is_idle_draw
from hanpan.core.errors import IllegalAction
from hanpan.core.view import View

DRAW = "draw"
DRAWS = ("any", "forced")


def without_idle_draw(view: View) -> View:
    if DRAW not in view.legal or not is_idle_draw(view.legal.index(DRAW)):
        return view
    return replace(view, legal=tuple(action for action in view.legal if action != DRAW))


def check_draw(view: View) -> None:
    if without_idle_draw(view) is not view:
        raise IllegalAction("idle_draw", "with draws='forced', a seat that can play a card may not draw")
