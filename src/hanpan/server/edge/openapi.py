"""The HTTP interface as OpenAPI."""

from typing import Any


def command_path(name: str) -> str:
    return "actions" if name == "act" else name


def describe() -> dict[str, Any]:
    raise NotImplementedError
