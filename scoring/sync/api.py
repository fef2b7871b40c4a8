from typing import Any

from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param
from rest_framework.views import APIView

from parlour.api.paging import MAX_PAGE_SIZE
from parlour.api.serializers import read_query
from parlour.changes.reading import Cursor, Page, changes_since, present_cursor
from parlour.members.access import allow, known
from parlour.members.actors import actor_of

from .kinds import KINDS, concerns, shares_of, still_readable


class FeedQuery(serializers.Serializer[Any]):
    since = serializers.CharField(required=False, help_text="The last answer's `cursor`.")
    page_size = serializers.IntegerField(min_value=1, max_value=MAX_PAGE_SIZE, default=MAX_PAGE_SIZE)


class ChangedSerializer(serializers.Serializer[Any]):
    kind = serializers.ChoiceField(KINDS, help_text="A season changes with its terms or its standings.")
    id = serializers.UUIDField()
    deleted = serializers.BooleanField(required=False, help_text="It is gone, or is no longer yours to read.")


class FeedSerializer(serializers.Serializer[Any]):
    results = ChangedSerializer(many=True)
    next = serializers.CharField(allow_null=True)
    cursor = serializers.CharField(help_text="Keep it once you have read all of `results`.")


class ChangesView(APIView):
    permission_classes = [allow(known)]

    @extend_schema(operation_id="changes_list", parameters=[FeedQuery], responses=FeedSerializer)
    def get(self, request: Request) -> Response:
        """What the caller may read and has changed since a cursor. Without one, only the present cursor.

        A cursor that is over 30 days old, or is from before a restore, may be 410 `cursor_expired`.
        """
        query, shares = read_query(FeedQuery, request), shares_of(actor_of(request))
        if "since" in query:
            page = changes_since(Cursor.parse(query["since"]), concerns(shares), most=query["page_size"])
        else:
            page = Page([], present_cursor(), has_more=False)
        readable = still_readable(shares, page.subjects)
        results = [
            {"kind": kind, "id": pk} | ({} if (kind, pk) in readable else {"deleted": True})
            for kind, pk in page.subjects
        ]
        cursor = str(page.cursor)
        following = replace_query_param(request.build_absolute_uri(), "since", cursor)
        return Response({"results": results, "next": following if page.has_more else None, "cursor": cursor})
