from typing import Any, TypeVar

from django.db.models import Model, Q, QuerySet
from django.http import Http404
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.response import Response

from parlour.api.serializers import read_query
from parlour.members.access import allow, anyone, require
from parlour.members.actors import Actor, actor_of

from ..access import runs_leagues

M = TypeVar("M", bound=Model)
Selected = TypeVar("Selected")


class OfSeasonQuery(serializers.Serializer[Any]):
    season = serializers.UUIDField(required=False)


class LeagueResource(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[M]):
    # Staff write. Anyone may ask, and `get_queryset` holds only what they may read.
    permission_classes = [allow(anyone, write=runs_leagues)]
    lookup_value_converter = "uuid"
    query: type[serializers.Serializer[Any]] = serializers.Serializer

    @property
    def actor(self) -> Actor:
        return Actor() if getattr(self, "swagger_fake_view", False) else actor_of(self.request)

    def filter_queryset(self, queryset: QuerySet[M, Selected]) -> QuerySet[M, Selected]:
        if self.action != "list":
            return queryset
        return queryset.filter(*self.conditions(read_query(self.query, self.request)))

    def conditions(self, asked: dict[str, Any]) -> list[Q]:
        """Turns the query's parameters into filters. Each field's `source` is the lookup to use."""
        return [Q((lookup, value)) for lookup, value in asked.items() if value is not None]

    def get_object(self) -> M:
        """Asks a stranger to sign in whether or not the row exists, so that ids cannot be probed."""
        try:
            return super().get_object()
        except Http404:
            require(self.actor, self.actor.is_known)
            raise

    def shown(self, row: M, *, is_new: bool = False) -> Response:
        document = self.get_serializer(self.get_queryset().get(pk=row.pk)).data
        return Response(document, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)

    def listed(self, rows: Any, shape: Any) -> Response:
        return self.get_paginated_response(shape(self.paginate_queryset(rows), many=True).data)
