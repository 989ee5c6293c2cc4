"""Responses that carry a msgspec value. A view's return type is its entry in the OpenAPI schema."""

from typing import Any, Generic, TypeVar

import msgspec
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response

Body = TypeVar("Body")


class Ok(Response, Generic[Body]):
    status_code = 200

    def __init__(self, body: Body) -> None:
        super().__init__(body)

    # DRF's Response would return the bare class, and the schema needs the body's type.
    __class_getitem__ = vars(Generic)["__class_getitem__"]


class Created(Ok[Body]):
    status_code = 201


class NoContent(Response):
    status_code = 204


class MsgspecRenderer(BaseRenderer):
    media_type = "application/json"
    format = "json"
    charset = None

    def render(self, data: Any, *args: Any, **kwargs: Any) -> bytes:
        return b"" if data is None else msgspec.json.encode(data)


class IgnoreAcceptHeader(DefaultContentNegotiation):
    def select_renderer(self, request: Request, renderers: Any, format_suffix: Any = None) -> Any:
        return renderers[0], renderers[0].media_type
