from uuid import UUID

from rest_framework.request import Request

from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, anyone, known
from scoring.matches.listeners import match_topic, table_topic
from scoring.tables.selectors import find_table

from .matches import readable_match


class MatchEventsView(EventsView):
    """Server-sent events, each with the match's `version`: the present one first, then every new one."""

    permission_classes = [allow(anyone)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        return Feed(match_topic(pk), readable_match(request, pk).version)


class TableEventsView(EventsView):
    """Server-sent events, one whenever a match at this table begins, changes or leaves."""

    permission_classes = [allow(known)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        return Feed(table_topic(find_table(pk).pk))
