"""Between typed values and the plain dicts and lists of JSON."""

from typing import Any, TypeVar

import msgspec

from hanpan.core.errors import HanpanError

T = TypeVar("T")


def to_plain(value: msgspec.Struct) -> dict[str, Any]:
    # msgspec.to_builtins would keep tuples, which do not equal the lists that JSON brings back.
    plain: dict[str, Any] = msgspec.json.decode(msgspec.json.encode(value))
    return plain


def from_plain(plain: object, shape: type[T], error: type[HanpanError], what: str) -> T:
    try:
        return msgspec.convert(plain, shape)
    except msgspec.ValidationError as fault:
        raise error("malformed", f"this is not a valid {what}: {fault}") from None
