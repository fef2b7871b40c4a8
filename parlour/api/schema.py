from typing import Any

from drf_spectacular.openapi import AutoSchema

from .problems import CONTENT_TYPE
from .serializers import ProblemSerializer


class SchemaWithProblems(AutoSchema):
    """Says of every operation that its errors are problems."""

    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            schema = self.resolve_serializer(ProblemSerializer, "response").ref
            content = {CONTENT_TYPE: {"schema": schema}}
            operation["responses"] |= {
                "4XX": {"description": "Refused. Nothing was stored.", "content": content},
                "503": {"description": "Send the same request again later.", "content": content},
            }
        return operation
