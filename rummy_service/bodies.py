"""Refusing a request body that is too large or too deep before any work is done on it."""

from collections.abc import Mapping
from typing import IO, Any

from rest_framework.exceptions import ParseError
from rest_framework.parsers import JSONParser

from accounts.limits import BODY_BYTES, NESTING
from rummy_service.errors import problem


class _TooLarge(Exception):
    pass


def limit_bodies(application: Any) -> Any:
    """Django would spool a whole upload to disk before it looked at its size."""

    async def limited(scope: Any, receive: Any, send: Any) -> None:
        received = 0

        async def counted() -> Any:
            nonlocal received
            message = await receive()
            received += len(message.get("body", b""))
            if received > BODY_BYTES:
                raise _TooLarge
            return message

        try:
            if int(dict(scope["headers"]).get(b"content-length", 0)) > BODY_BYTES:
                raise _TooLarge
            await application(scope, counted, send)
        except _TooLarge:
            refusal = problem(413, "too_large", f"A request body has at most {BODY_BYTES} bytes.")
            await application.send_response(refusal, send)

    return limited


class ShallowJSONParser(JSONParser):
    def parse(
        self,
        stream: IO[Any],
        media_type: str | None = None,
        parser_context: Mapping[str, Any] | None = None,
    ) -> Any:
        too_deep = ParseError(f"JSON may be nested at most {NESTING} deep.")
        try:
            body = super().parse(stream, media_type, parser_context)
        except RecursionError:
            raise too_deep from None
        level = [body]
        for _ in range(NESTING):
            level = [inner for outer in level for inner in _members(outer)]
        if any(isinstance(value, list | dict) for value in level):
            raise too_deep
        return body


def _members(value: object) -> list[Any]:
    return (
        list(value.values())
        if isinstance(value, dict)
        else value
        if isinstance(value, list)
        else []
    )
