"""The routes that change a match. They differ only in their kind of entry and their body."""

import json
from typing import ClassVar
from uuid import UUID

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.paging import Pages
from parlour.api.problems import CONTENT_TYPE
from parlour.api.serializers import ProblemSerializer, read_query, validated
from parlour.core.errors import NotFound
from parlour.members.access import allow, anyone, member_or_tablet, require
from parlour.members.actors import actor_of
from scoring.ledger.entry import Kind
from scoring.matches.access import may_write
from scoring.matches.models import Entry
from scoring.matches.refusals import MESSAGES, StaleVersion
from scoring.matches.scorer import rules_of
from scoring.matches.selectors import find_match, read_match
from scoring.matches.writing import Body, Write, write_to_match

from . import write_input as bodies
from .match_responses import deal_document, match_document
from .match_serializers import DealSerializer, MatchSerializer
from .matches import StrictShapeQuery, readable_match


class WriteQuery(StrictShapeQuery):
    dry_run = serializers.BooleanField(
        default=False, help_text="Answer 200 with the effect, and store nothing."
    )


class MatchConflictSerializer(ProblemSerializer):
    match = MatchSerializer(required=False, help_text="With `stale_version`: the match as it is now.")


class WriteView(APIView):
    permission_classes = [allow(anyone, write=member_or_tablet)]
    kind: ClassVar[Kind]
    body: ClassVar[type[bodies.WriteSerializer]] = bodies.WriteSerializer

    def __init_subclass__(cls) -> None:
        responses = {201: MatchSerializer, 200: MatchSerializer, (409, CONTENT_TYPE): MatchConflictSerializer}
        extend_schema(methods=["POST"], request=cls.body, parameters=[WriteQuery], responses=responses)(cls)

    def post(self, request: Request, pk: UUID, deal: UUID | None = None) -> Response:
        actor = actor_of(request)
        try:
            envelope = validated(bodies.EnvelopeSerializer, request.data)
            query = read_query(WriteQuery, request)
        except serializers.ValidationError:
            require(actor, may_write(actor, find_match(pk)))
            raise
        if deal and not Entry.objects.filter(pk=deal, match=pk).exists():
            readable_match(request, pk)
            raise NotFound(MESSAGES["no_such_deal"], code="no_such_deal")
        dry_run = query.pop("dry_run")
        target = {"target": str(deal)} if deal else {}
        write = Write(
            kind=self.kind,
            body={key: value for key, value in request.data.items() if key not in envelope} | target,
            validate=lambda body: {**self._validated(request), **target},
            **envelope,
        )
        try:
            snapshot, is_new = write_to_match(match_id=pk, write=write, by=actor, dry_run=dry_run)
        except StaleVersion as refusal:
            refusal.extra["match"] = match_document(refusal.present, **query)
            raise
        document = match_document(snapshot, last_kind=self.kind if is_new else None, **query)
        return Response(document, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)

    def _validated(self, request: Request) -> Body:
        """Returns the body as the ledger will store it, with ids and times as text."""
        body = validated(self.body, request.data)
        entered = {key: value for key, value in body.items() if key not in ("id", "version")}
        plain: Body = json.loads(json.dumps(entered, default=str))
        return plain


class DealsView(WriteView):
    """Adds the next deal. The same `id` and body sent again answer 200, and store nothing."""

    kind, body = Kind.DEAL, bodies.NewDealSerializer
    pagination_class = Pages

    @extend_schema(operation_id="matches_deals_list", responses=DealSerializer(many=True))
    def get(self, request: Request, pk: UUID) -> Response:
        """The deals that stand, in order."""
        state = read_match(readable_match(request, pk).pk).state
        pages = self.pagination_class()
        deals = pages.paginate_queryset(state.deals, request)
        return pages.get_paginated_response([deal_document(deal, rules_of(state)) for deal in deals])


class DealView(APIView):
    """One deal that stands, with its arithmetic."""

    permission_classes = [allow(anyone)]

    @extend_schema(responses=DealSerializer)
    def get(self, request: Request, pk: UUID, deal: UUID) -> Response:
        state = read_match(readable_match(request, pk).pk).state
        for standing in state.deals:
            if standing.id == str(deal):
                return Response(deal_document(standing, rules_of(state)))
        raise NotFound(MESSAGES["no_such_deal"], code="no_such_deal")


class UndoView(WriteView):
    """Takes back the last deal that stands, and reopens the match if it had ended."""

    kind = Kind.UNDO


class FinishView(WriteView):
    """Ends the match early, on its present totals or on typed ones."""

    kind, body = Kind.FINISH, bodies.FinishSerializer


class ResumeView(WriteView):
    """Takes back an early finish."""

    kind = Kind.RESUME


class CorrectView(WriteView):
    """Replaces a deal. Later deals keep their dealers, unless `rotate_later` is set."""

    kind, body = Kind.CORRECT, bodies.CorrectionSerializer


class StrikeView(WriteView):
    """Removes a deal that never happened. Later deals keep their dealers, unless `rotate_later` is set."""

    kind, body = Kind.STRIKE, bodies.DealEditSerializer


class InsertView(WriteView):
    """Adds a deal that was forgotten. Later deals keep their dealers, unless `rotate_later` is set."""

    kind, body = Kind.INSERT, bodies.InsertSerializer


class DealerView(WriteView):
    """Sets the dealer and round of the next deal."""

    kind, body = Kind.DEALER, bodies.DealerSerializer


class SwapView(WriteView):
    """Says that two players have sat in each other's seats. Their nets since then change hands."""

    kind, body = Kind.SWAP, bodies.SwapSerializer


class SubstituteView(WriteView):
    """Puts another player in a seat. They take over its total."""

    kind, body = Kind.SUBSTITUTE, bodies.SubstituteSerializer


class CreditView(WriteView):
    """Staff give a seat's result to its substitute, or back to its starter."""

    kind, body = Kind.CREDIT, bodies.CreditSerializer


class MoveView(WriteView):
    """Moves the match to another table. It keeps its rules."""

    kind, body = Kind.MOVE, bodies.MoveSerializer


class ExtendView(WriteView):
    """Staff give a timed match more time."""

    kind, body = Kind.EXTEND, bodies.ExtendSerializer


class VoidView(WriteView):
    """Staff say that the match never happened. It stays on record, and counts for nothing."""

    kind = Kind.VOID
