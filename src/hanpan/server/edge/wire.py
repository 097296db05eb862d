"""Reading and writing JSON."""

import asyncio
import math
import re
from itertools import accumulate
from typing import Any, TypeVar

import msgspec
from starlette.requests import ClientDisconnect, Request
from starlette.responses import Response

from hanpan.server.config import Config, Limits
from hanpan.server.refusals import Refusal

T = TypeVar("T")

_STRING = re.compile(rb'"(?:[^"\\]|\\.)*+"?', re.DOTALL)
_BRACKET = re.compile(rb"[][{}]")
_LONGEST_COMPLAINT = 200


def decode(raw: bytes, decoder: msgspec.json.Decoder[T], limits: Limits) -> T:
    if len(raw) > limits.message_bytes:
        raise _too_large(limits)
    if raw.count(b"[") + raw.count(b"{") > limits.json_depth and _depth(raw) > limits.json_depth:
        raise Refusal(
            "bad_request", f"JSON may nest at most {limits.json_depth} deep", limit=limits.json_depth
        )
    try:
        return decoder.decode(raw)
    except (msgspec.DecodeError, UnicodeError) as fault:
        raise Refusal("bad_request", str(fault)[:_LONGEST_COMPLAINT]) from None


async def read_body(request: Request, shape: type[T], config: Config) -> T:
    body = b""
    try:
        async with asyncio.timeout(config.timing.body / 1_000):
            async for chunk in request.stream():
                body += chunk
                if len(body) > config.limits.message_bytes:
                    raise _too_large(config.limits)
    except (TimeoutError, ClientDisconnect):
        raise Refusal("request_timeout", "the request's body did not arrive") from None
    return decode(body or b"{}", msgspec.json.Decoder(shape), config.limits)


def bearer_token(request: Request) -> str | None:
    header = request.headers.get("authorization")
    if header is None:
        return None
    scheme, _, token = header.partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise Refusal("bad_token", "send the token as: Authorization: Bearer TOKEN")
    return token.strip()


def answer(body: Any, status: int = 200) -> Response:
    return Response(msgspec.json.encode(body), status, {"cache-control": "no-store"}, "application/json")


def refusal_response(refusal: Refusal) -> Response:
    response = answer({"error": refusal.to_dict()}, refusal.status)
    if "retry_after" in refusal.details:
        response.headers["retry-after"] = str(math.ceil(refusal.details["retry_after"]))
    if refusal.status == 401:
        response.headers["www-authenticate"] = "Bearer"
    return response


def _depth(raw: bytes) -> int:
    brackets = _BRACKET.findall(_STRING.sub(b"", raw))
    return max(accumulate(1 if bracket in b"[{" else -1 for bracket in brackets), default=0)


def _too_large(limits: Limits) -> Refusal:
    return Refusal(
        "too_large", f"a message may have at most {limits.message_bytes} bytes", limit=limits.message_bytes
    )
