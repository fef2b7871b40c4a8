"""Starting and reading matches. `match_writes.py` changes them."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar
from uuid import UUID

import segno
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.conditional import conditional
from parlour.api.serializers import IdField, StrictSerializer, read_query, validated
from parlour.club.addresses import public_url
from parlour.members.access import allow, anyone, known, member_or_tablet, require
from parlour.members.actors import actor_of
from parlour.members.models import Player
from parlour.members.passes import make_pass
from scoring.core.seats import MAX_PLAYERS, MIN_PLAYERS
from scoring.leagues.seasons.admission import season_as_asked, season_by_default
from scoring.ledger.state import Status
from scoring.matches import selectors
from scoring.matches.access import may_write, readable_by, reads_matches_at
from scoring.matches.history import history_of
from scoring.matches.models import Match
from scoring.matches.starting import MAX_MINUTES, start_match
from scoring.matches.versions import MatchVersions, versions_of
from scoring.phones.selectors import claim_of
from scoring.tables.selectors import find_table

from .match_responses import change_document, match_document, summary_documents
from .match_serializers import ChangeSerializer, MatchSerializer, MatchSummarySerializer, ShapeQuery
from .rules_serializers import MatchRulesSerializer
from .seat_warnings import seat_warnings

Found = TypeVar("Found", Match, MatchVersions)


class NewMatchSerializer(StrictSerializer):
    id = IdField(source="match_id", required=False, help_text="With one, the request can be retried.")
    table = IdField(source="table_id")
    players = serializers.ListField(
        source="player_ids",
        child=IdField(),
        min_length=MIN_PLAYERS,
        max_length=MAX_PLAYERS,
        help_text="East first. A fifth and a sixth begin by waiting.",
    )
    rules = MatchRulesSerializer(required=False, help_text="The caps, where the table allows, and `rounds`.")
    season = IdField(
        required=False,
        allow_null=True,
        help_text="Null for a friendly. Default: the open season that admits the match, if just one does.",
    )
    minutes = serializers.IntegerField(
        min_value=1, max_value=MAX_MINUTES, required=False, allow_null=True, help_text="Starts a clock."
    )
    rematch_of = IdField(
        required=False,
        help_text="These players' last match here. The caps and rounds that they chose for it carry over, "
        "where the table still allows them.",
    )


class StrictShapeQuery(ShapeQuery, StrictSerializer):
    """A write refuses a parameter that it does not know, since that may have been meant to prevent it."""


class SeatWarningQuery(serializers.Serializer[Any]):
    table = serializers.UUIDField()
    player = serializers.ListField(
        child=serializers.UUIDField(), max_length=MAX_PLAYERS, help_text="Once for each."
    )


class SeatWarningSerializer(serializers.Serializer[Any]):
    code = serializers.CharField(help_text="`playing_elsewhere` or `not_on_roster`.")
    detail = serializers.CharField()


class FollowSerializer(serializers.Serializer[Any]):
    url = serializers.CharField()
    qr = serializers.CharField(help_text="The same link as an SVG picture, in a `data:` URL.")

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        # `pass` is a keyword, so it cannot be declared above.
        key = serializers.CharField(help_text="The link's last part, which an app sends as its token.")
        return super().get_fields() | {"pass": key}


class MatchQuery(serializers.Serializer[Any]):
    player = serializers.UUIDField(required=False, help_text="Those that this player sat in.")
    table = serializers.UUIDField(required=False)
    season = serializers.UUIDField(source="season_id", required=False)
    status = serializers.ChoiceField([status.value for status in Status], required=False)


def readable_match(request: Request, match_id: UUID) -> Match:
    return _found_for(request, match_id, selectors.find_match)


def _found_for(request: Request, match_id: UUID, find: Callable[[UUID], Found]) -> Found:
    """A stranger without a pass is asked to sign in, and learns nothing of which ids exist."""
    actor = actor_of(request)
    if actor.pass_for == match_id or claim_of(actor, match_id):
        return find(match_id)
    require(actor, actor.is_known)
    found = find(match_id)
    require(actor, reads_matches_at(actor, found.table_id))
    return found


class MatchViewSet(viewsets.GenericViewSet[Match]):
    queryset = selectors.recent_matches()
    serializer_class = MatchSummarySerializer
    lookup_value_converter = "uuid"

    def get_permissions(self) -> list[Any]:
        if self.action == "warnings":
            return [allow(member_or_tablet)()]
        is_checked_by_match = self.action in {"retrieve", "history"}
        return [allow(anyone if is_checked_by_match else known, write=member_or_tablet)()]

    @extend_schema(parameters=[MatchQuery])
    def list(self, request: Request) -> Response:
        """The newest first, without their rules and deals. A tablet sees its own table's."""
        filters = read_query(MatchQuery, request)
        matches = readable_by(actor_of(request), self.get_queryset())
        if player_id := filters.pop("player", None):
            matches = selectors.matches_of(player_id, matches)
        page = self.paginate_queryset(matches.filter(**filters)) or []
        return self.get_paginated_response(summary_documents(page))

    @extend_schema(parameters=[ShapeQuery], responses=MatchSerializer)
    @conditional(lambda view, request, pk: _found_for(request, pk, versions_of))
    def retrieve(self, request: Request, pk: UUID) -> Response:
        """The match with its frozen rules and the deals that stand: enough to draw the score sheet."""
        return Response(match_document(selectors.read_match(pk), **read_query(ShapeQuery, request)))

    @extend_schema(
        request=NewMatchSerializer,
        parameters=[ShapeQuery],
        responses={201: MatchSerializer, 200: MatchSerializer},
    )
    def create(self, request: Request) -> Response:
        """Begins a match. A second open match at a table is 409 `table_busy`."""
        shape, sent = read_query(StrictShapeQuery, request), validated(NewMatchSerializer, request.data)
        season = sent.pop("season", "default")
        choose = season_by_default if season == "default" else partial(season_as_asked, season)
        match, is_new = start_match(by=actor_of(request), season_key=season, choose_season=choose, **sent)
        document = match_document(selectors.read_match(match.pk), **shape)
        return Response(document, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)

    @extend_schema(parameters=[SeatWarningQuery], responses=SeatWarningSerializer(many=True))
    @action(detail=False)
    def warnings(self, request: Request) -> Response:
        """Who of these players is playing at another table, or is missing from a season's roster."""
        query = read_query(SeatWarningQuery, request)
        players = list(Player.objects.filter(pk__in=query["player"]).order_by("name"))
        warnings: Any = seat_warnings(find_table(query["table"]), players)
        page = self.paginate_queryset(warnings) or []
        return self.get_paginated_response(SeatWarningSerializer(page, many=True).data)

    @extend_schema(responses=ChangeSerializer(many=True))
    @action(detail=True)
    def history(self, request: Request, pk: UUID) -> Response:
        """Every entry of the match's ledger, the oldest first."""
        match = readable_match(request, pk)
        changes: Any = tuple(history_of(match))
        page = self.paginate_queryset(changes) or []
        # Read again, since a substitute may have come in during the replay.
        people = selectors.people_in([selectors.find_match(pk)])
        return self.get_paginated_response([change_document(change, people) for change in page])

    @extend_schema(request=None, responses=FollowSerializer)
    @action(detail=True, methods=["post"])
    def follow(self, request: Request, pk: UUID) -> Response:
        """A link with which a phone can follow this one match for a day and claim a seat, with no account."""
        actor = actor_of(request)
        require(actor, may_write(actor, selectors.find_match(pk)))
        StrictSerializer.read(request)
        key = make_pass(pk)
        url = public_url(request, reverse("pages:follow", args=[key]))
        qr = segno.make(url).svg_data_uri(light="#fff", omitsize=True)
        return Response({"url": url, "qr": qr, "pass": key})
