"""What can go wrong at a live table."""

from hanpan.core.errors import HanpanError


class Unreachable(HanpanError):
    """The link is not a table's, or no hanpan server answers there."""


class Refused(HanpanError):
    """The server said no. `code` is the protocol's error code, or the reason in its `bye`."""


class BotFailed(HanpanError):
    """A bot crashed (`bot_crashed`, with its exception as the cause) or chose illegally (`bot_illegal`)."""
