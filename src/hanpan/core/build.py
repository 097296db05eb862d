"""Which form of the engine is installed."""

from hanpan.core import game


def is_compiled() -> bool:
    return not str(game.__file__).endswith(".py")
