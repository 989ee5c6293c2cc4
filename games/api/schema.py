"""The types that the OpenAPI schema names although no route answers with them alone."""

from typing import Any

from drf_spectacular.plumbing import ComponentRegistry

from accounts.api.schema import describe
from games.play import answers


def describe_socket(result: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
    registry = ComponentRegistry()
    describe(registry, answers.GameUpdate | answers.StickerUpdate)
    union = {"GameEvent": describe(registry, answers.GameEvent)}
    result["components"]["schemas"] |= registry.build({})["schemas"] | union
    return result
