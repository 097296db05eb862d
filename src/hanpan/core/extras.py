"""Optional dependencies, and what to say when one is not installed."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress

from hanpan.core.errors import HanpanError


class MissingExtra(HanpanError, ImportError):
    """An extra is not installed. The reason has the command that installs it."""


@contextmanager
def needs_extra(extra: str, purpose: str) -> Iterator[None]:
    """Goes round the imports of an extra's packages: `with needs_extra("cluster", "a cluster"): ...`."""
    try:
        yield
    except MissingExtra:
        raise
    except ImportError as fault:
        # "hanpan[extra]" is never advised: on PyPI that name would be somebody else's.
        advice = f'in the checkout, pip install ".[{extra}]"'
        if packages := _packages(extra):
            advice += f"; without one, pip install {packages}"
        cause = str(fault).partition("\n")[0].rstrip(".")
        reason = f'{purpose} needs the extra "{extra}" ({cause}): {advice}'
        raise MissingExtra("missing_extra", reason) from None


def _packages(extra: str) -> str:
    from importlib.metadata import PackageNotFoundError, requires

    with suppress(PackageNotFoundError):
        declared = (line.partition("; ") for line in requires("hanpan") or ())
        return " ".join(f'"{package}"' for package, _, marker in declared if marker == f'extra == "{extra}"')
    return ""
