from collections.abc import Sequence
from typing import Any, cast
from uuid import UUID

from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.pagination import BasePagination
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from .serializers import read_query

DEFAULT_PAGE_SIZE = 100
MAX_PAGE_SIZE = 500
MAX_PAGE = 100_000


class PageQuery(serializers.Serializer[Any]):
    page = serializers.IntegerField(min_value=1, max_value=MAX_PAGE, default=1)
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=DEFAULT_PAGE_SIZE)


class ByIdQuery(serializers.Serializer[Any]):
    order = serializers.ChoiceField(["id"], required=False)
    after = serializers.UUIDField(required=False)


BY_ID_PARAMETERS = [
    {
        "name": "order",
        "in": "query",
        "schema": {"type": "string", "enum": ["id"]},
        "description": "For reading the whole list: no row is then missed if others change meanwhile.",
    },
    {
        "name": "after",
        "in": "query",
        "schema": {"type": "string", "format": "uuid"},
        "description": "With `order=id`: the last id of the page before.",
    },
]


def _lists_by_id(view: object) -> bool:
    """Whether this is the main list of things that have UUIDs."""
    return (getattr(view, "action", ""), getattr(view, "lookup_value_converter", "")) == ("list", "uuid")


class Pages(BasePagination):
    """Answers `{"results", "next"}`. Reading one row past the page is cheaper than counting them all."""

    next_url: str | None = None

    def paginate_queryset(
        self, queryset: QuerySet[Any, Any] | Sequence[Any], request: Request, view: APIView | None = None
    ) -> list[Any]:
        query = read_query(PageQuery, request)
        page, size = query["page"], query["page_size"]
        if _lists_by_id(view) and (by_id := read_query(ByIdQuery, request)):
            return self._by_id(cast(QuerySet[Any], queryset), request, by_id.get("after"), size)
        rows = list(queryset[(page - 1) * size : page * size + 1])
        if len(rows) > size:
            self.next_url = replace_query_param(request.build_absolute_uri(), "page", page + 1)
        return rows[:size]

    def _by_id(self, queryset: QuerySet[Any], request: Request, after: UUID | None, size: int) -> list[Any]:
        """A row can slip from an unread numbered page to one that was read, but never past an id."""
        rows = list((queryset.filter(pk__gt=after) if after else queryset).order_by("pk")[: size + 1])
        if len(rows) > size:
            self.next_url = replace_query_param(request.build_absolute_uri(), "after", rows[size - 1].pk)
        return rows[:size]

    def get_paginated_response(self, data: Any) -> Response:
        return Response({"results": data, "next": self.next_url})

    def get_paginated_response_schema(self, schema: dict[str, Any]) -> dict[str, Any]:
        next_url = {"type": "string", "nullable": True}
        return {
            "type": "object",
            "required": ["results", "next"],
            "properties": {"results": schema, "next": next_url},
        }

    def get_schema_operation_parameters(self, view: APIView) -> list[dict[str, Any]]:
        return [
            {"name": name, "in": "query", "schema": {"type": "integer", "minimum": 1, "maximum": most}}
            for name, most in (("page", MAX_PAGE), ("page_size", MAX_PAGE_SIZE))
        ] + (BY_ID_PARAMETERS if _lists_by_id(view) else [])
