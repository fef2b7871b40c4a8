from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from games.daily.api import NewTrySerializer, RankedSerializer
from parlour.api.idempotency import idempotent
from parlour.api.serializers import IdField, StrictSerializer
from parlour.members.access import allow, member, signed_in_account
from parlour.members.players import player_of

from . import selectors, services
from .engine.game import Action, Ending
from .models import Try


def _cards(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), **options)


class TwentyOneHandSerializer(serializers.Serializer[Any]):
    stage = serializers.IntegerField()
    cards = _cards()
    points = serializers.IntegerField(help_text="0 for a bust, 42 for exactly 21.")


class TwentyOneGameSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="attempt.id")
    date = serializers.DateField(source="attempt.deck_id")
    version = serializers.IntegerField()
    status = serializers.ChoiceField(["playing", "finished"])
    ending = serializers.ChoiceField([each.value for each in Ending], source="game.ending", allow_null=True)
    stage = serializers.IntegerField(source="game.progress.stage")
    stage_score = serializers.IntegerField(source="game.progress.stage_score")
    hands_left = serializers.IntegerField(source="game.progress.hands_left", help_text="The present one too.")
    hand = _cards(source="game.hand")
    remaining = serializers.DictField(child=serializers.IntegerField(), source="game.remaining")
    total = serializers.IntegerField(source="game.total")
    busts = serializers.IntegerField(source="game.busts")
    played = TwentyOneHandSerializer(many=True, source="game.played", help_text="The hands that have ended.")


class TwentyOneDecisionSerializer(StrictSerializer):
    id = IdField(source="decision_id")
    version = serializers.IntegerField(min_value=0)


class TwentyOneRiskSerializer(serializers.Serializer[Any]):
    stage = serializers.IntegerField()
    hand = _cards()
    action = serializers.ChoiceField([each.value for each in Action])
    card = serializers.CharField(allow_null=True, help_text="What the draw brought.")
    busting_cards = serializers.IntegerField(help_text="Over `cards_left`, the odds that a draw would bust.")
    cards_left = serializers.IntegerField()


class TwentyOneReviewSerializer(serializers.Serializer[Any]):
    total = serializers.IntegerField(source="game.total")
    best_total = serializers.IntegerField(help_text="For a player who knew the order of the deck.")
    decisions = TwentyOneRiskSerializer(many=True)


class TwentyOneRankedSerializer(RankedSerializer):
    total = serializers.IntegerField(source="facts.total")
    busts = serializers.IntegerField(source="facts.busts")
    stage = serializers.IntegerField(source="facts.stage")
    cleared = serializers.BooleanField(source="facts.cleared")


def game_document(attempt: Try) -> Any:
    return TwentyOneGameSerializer(selectors.position_of(attempt)).data


def _answer(attempt: Try, is_new: bool) -> Response:
    return Response(game_document(attempt), status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)


STORED = {201: TwentyOneGameSerializer, 200: TwentyOneGameSerializer}


class TryViewSet(viewsets.GenericViewSet[Try]):
    """The caller's own games on the ranked deck, the newest first."""

    permission_classes = [allow(member)]
    queryset = Try.objects.all()
    serializer_class = TwentyOneGameSerializer
    lookup_value_converter = "uuid"

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return selectors.tries_of(signed_in_account(self.request))

    def list(self, request: Request) -> Response:
        tries = selectors.tries_of(signed_in_account(request)).prefetch_related("decisions")
        return self.get_paginated_response(
            [game_document(each) for each in self.paginate_queryset(tries) or ()]
        )

    def retrieve(self, request: Request, pk: str) -> Response:
        return Response(game_document(self.get_object()))

    @extend_schema(request=NewTrySerializer, responses=STORED)
    @idempotent
    def create(self, request: Request) -> Response:
        """Begins today's one game, or resumes it. A game that is resumed keeps its own `id`."""
        body = NewTrySerializer.read(request)
        return _answer(*services.begin(player=player_of(signed_in_account(request)), **body))

    @extend_schema(request=TwentyOneDecisionSerializer, responses=STORED)
    @action(detail=True, methods=["post"])
    def draw(self, request: Request, pk: str) -> Response:
        """Takes the top card. A known `id` answers 200. 409 `stale_version` brings the present `game`."""
        return self._decide(request, Action.DRAW)

    @extend_schema(request=TwentyOneDecisionSerializer, responses=STORED)
    @action(detail=True, methods=["post"])
    def stand(self, request: Request, pk: str) -> Response:
        """Scores the hand. It is retried as a draw is; with no card it is 409 `empty_hand`."""
        return self._decide(request, Action.STAND)

    @extend_schema(responses=TwentyOneReviewSerializer)
    @action(detail=True)
    def review(self, request: Request, pk: str) -> Response:
        """Each decision's exact odds, and the deck's best total. 409 `day_open` until the day has closed."""
        return Response(TwentyOneReviewSerializer(selectors.review_of(self.get_object())).data)

    def _decide(self, request: Request, choice: Action) -> Response:
        attempt = self.get_object()
        try:
            is_new = services.decide(
                attempt=attempt, action=choice, **TwentyOneDecisionSerializer.read(request)
            )
        except services.StaleVersion as refusal:
            refusal.extra["game"] = game_document(attempt)
            raise
        return _answer(attempt, is_new)
