from typing import Any

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import get_doc

from .problems import CONTENT_TYPE
from .serializers import ProblemSerializer

INTRODUCTION = """\
- **Sign in** at `auth/login/`, and send `Authorization: Token …`. To try routes here, give *Authorize*
  the word `Token`, a space and your token.
- **Lists** are `{"results", "next"}`. Follow `next` until it is null.
- **Errors** are RFC 9457 problems. Branch on `code`, and show `detail`, which follows `Accept-Language`.
- **A write to a match** carries an `id`, a UUID that you make, and the `version` that you last saw. If no
  answer comes, send the same body again: it is stored once. 409 `stale_version` brings the present `match`.
- **Seats** are the winds of a deal, `E S W N`, and `E` deals. `score/` scores a deal with no token.
"""
# In the order that an app meets them. The reference lists the others after these.
FIRST_TAGS = ("auth", "me", "score", "players", "tables", "matches", "leagues", "seasons", "games")
PLAIN_ACTIONS = {
    "create": "Adds one to the list.",
    "retrieve": "Reads one from the list.",
    "partial_update": "Changes the fields that are sent.",
    "destroy": "Deletes one from the list.",
}


class IntroducedSchema(SchemaGenerator):
    """Opens the reference with the conventions and the routes that every app needs."""

    def get_schema(self, request: Any = None, public: bool = False) -> dict[str, Any]:
        schema: dict[str, Any] = super().get_schema(request, public)  # type: ignore[no-untyped-call]
        schema["info"]["description"] = INTRODUCTION
        return schema | {"tags": [{"name": name} for name in FIRST_TAGS]}


class SchemaWithProblems(AutoSchema):
    """Says of every operation that its errors are problems."""

    def get_description(self) -> str:  # type: ignore[override]
        """A viewset's docstring tells of its list, which says nothing of its other actions."""
        action = getattr(self.view, "action", "")
        if action in PLAIN_ACTIONS:
            return get_doc(getattr(self.view, action)) or PLAIN_ACTIONS[action]
        return super().get_description()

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
