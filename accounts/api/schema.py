"""The bridge from msgspec's JSON Schema to drf-spectacular, which has one only for Pydantic."""

from types import UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints

import msgspec
from drf_spectacular.drainage import warn
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ComponentRegistry, ResolvedComponent

from accounts.api.responses import NoContent


class ReturnTypeSchema(AutoSchema):
    """Describes responses from the view's return type: `Ok[X]`, `Created[X]`, `NoContent`."""

    def get_response_serializers(self) -> Any:
        returned = get_type_hints(getattr(self.view, self.method.lower()))["return"]
        kinds = get_args(returned) if get_origin(returned) in (Union, UnionType) else [returned]
        return {
            kind.status_code: None
            if kind is NoContent
            else describe(self.registry, *get_args(kind))
            for kind in kinds
        }


def describe(registry: ComponentRegistry, body: Any) -> dict[str, Any]:
    """The schema of a type. The classes in it become components, each under its own name."""
    (schema,), components = msgspec.json.schema_components(
        [body], ref_template="#/components/schemas/{name}"
    )
    for name, component in components.items():
        component.pop("title", None)
        # A field with a default may be left out of a request, but a response always has it.
        for field, described in component.get("properties", {}).items():
            if described.pop("default", msgspec.UNSET) is not msgspec.UNSET:
                component["required"].append(field)
        resolved = ResolvedComponent(name, "schemas", component, name)  # type: ignore[no-untyped-call]
        registry.register_on_missing(resolved)
        if registry[resolved].schema != component:
            warn(f"Two response types are named {name}.")
    return schema
