import json
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_doc
from rest_framework.serializers import ModelSerializer

from .problems import CONTENT_TYPE
from .serializers import ProblemSerializer

PLAIN_ACTIONS = {
    "create": "Adds one to the list.",
    "retrieve": "Reads one from the list.",
    "partial_update": "Changes the fields that are sent.",
    "destroy": "Deletes one from the list.",
}
IF_NONE_MATCH = {"name": "If-None-Match", "in": "header", "schema": {"type": "string"}}
ANY_FILE = {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}}


class SchemaWithProblems(AutoSchema):
    """Adds the problem responses, and the answers to repeated POSTs and reads, to each operation's schema."""

    def get_description(self) -> str:  # type: ignore[override]
        """A viewset's docstring describes its list, so the other standard actions get a plain one."""
        action = getattr(self.view, "action", "")
        if action in PLAIN_ACTIONS:
            return get_doc(getattr(self.view, action)) or PLAIN_ACTIONS[action]
        return super().get_description()

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            handler = getattr(self.view, getattr(self.view, "action", self.method.lower()), None)
            if getattr(handler, "is_conditional", False):
                operation.setdefault("parameters", []).append(IF_NONE_MATCH)
                operation["responses"]["200"]["headers"] = {"ETag": {"schema": {"type": "string"}}}
                operation["responses"]["304"] = {"description": "It has not changed since that `ETag`."}
            if getattr(handler, "is_idempotent", False):
                repeated = {"description": "It was sent before. Nothing more was stored."}
                operation["responses"].setdefault("200", operation["responses"].get("201", {}) | repeated)
            if _is_download(answer := operation["responses"].get("200", {})):
                # Generators read the first type that they know, and would take a workbook for text.
                answer["content"] = ANY_FILE | answer["content"]
            schema = self.resolve_serializer(ProblemSerializer, "response").ref
            content = {CONTENT_TYPE: {"schema": schema}}
            operation["responses"] |= {
                "4XX": {"description": "Refused. Nothing was stored.", "content": content},
                "503": {"description": "Send the same request again later.", "content": content},
            }
        return operation

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        """An answer has every field of its model, also those that a request could leave out."""
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if direction == "response" and isinstance(serializer, ModelSerializer):
            schema["required"] = sorted(schema["properties"])
        return schema


def _is_download(answer: dict[str, Any]) -> bool:
    return any(kind.startswith("application/") and "json" not in kind for kind in answer.get("content", ()))


def describe_defaults(result: dict[str, Any], **_hook: object) -> dict[str, Any]:
    """Puts each field's default into words, since openapi-typescript makes a field with one required."""
    for component in result["components"]["schemas"].values():
        for field in component.get("properties", {}).values():
            if "default" in field:
                default = json.dumps(field.pop("default"))
                field["description"] = f"{field.get('description', '')} Default: `{default}`.".lstrip()
    return result
