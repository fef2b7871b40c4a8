from typing import Any
from uuid import UUID

from django.db.models import Q, QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import serializers
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.idempotency import idempotent
from parlour.api.serializers import (
    ClientIdSerializer,
    IdField,
    SeenVersionSerializer,
    StrictSerializer,
)
from parlour.members.access import allow

from ..access import readable_results, runs_leagues
from ..identity import Identities
from ..models import Result, Score
from ..models.results import MAX_PLAYERS_IN_MATCH
from ..results import paper
from ..results.moving import move_match, move_result
from ..results.selectors import played_by
from ..seasons.services import MAX_PLAYERS, MIN_PLAYERS
from .base import LeagueResource, OfSeasonQuery
from .fields import FigureField, PersonSerializer


class PaperScoreSerializer(StrictSerializer):
    player = IdField()
    score = serializers.DecimalField(paper.SCORE_DIGITS, paper.SCORE_PLACES, help_text="Gained or lost.")


class PaperScoresSerializer(StrictSerializer):
    date = serializers.DateField(source="day", required=False)
    scores = serializers.ListField(
        source="nets",
        child=PaperScoreSerializer(),
        min_length=MIN_PLAYERS,
        max_length=MAX_PLAYERS_IN_MATCH,
        help_text=f"At most {MAX_PLAYERS}, or as many as the imported match that is being corrected has.",
    )

    def validate_scores(self, scores: list[dict[str, Any]]) -> Any:
        return [(each["player"], each["score"]) for each in scores]


class PaperCorrectionSerializer(PaperScoresSerializer, ClientIdSerializer, SeenVersionSerializer):
    pass


class MoveToSeasonSerializer(StrictSerializer):
    season = IdField(source="season_id", allow_null=True, help_text="Null makes it a friendly.")


class PaperResultSerializer(PaperScoresSerializer, MoveToSeasonSerializer):
    id = IdField(source="result_id", required=False, help_text="With one, the request can be retried.")


class PlacedScoreSerializer(serializers.Serializer[Score]):
    player = PersonSerializer()
    place = serializers.IntegerField()
    score = FigureField(source="net")


class MatchResultSerializer(serializers.Serializer[Result]):
    id = serializers.UUIDField()
    version = serializers.IntegerField(help_text="Each correction of a result with no `match` adds 1.")
    match = serializers.UUIDField(source="match_id", allow_null=True, help_text="Null if it has no deals.")
    season = serializers.UUIDField(source="season_id", allow_null=True)
    date = serializers.DateField(source="day", allow_null=True)
    status = serializers.ChoiceField([Result.Status.FINISHED.value, Result.Status.VOID.value])
    counts = serializers.BooleanField(help_text="In its season's standings.")
    scores = PlacedScoreSerializer(many=True)


class ResultQuery(OfSeasonQuery):
    match = serializers.UUIDField(required=False)
    player = serializers.UUIDField(required=False)


@extend_schema_view(list=extend_schema(parameters=[ResultQuery]))
class ResultViewSet(LeagueResource[Result]):
    """How each match ended, the newest first: played, on paper or imported."""

    serializer_class = MatchResultSerializer
    query = ResultQuery

    def get_queryset(self) -> QuerySet[Result]:
        return readable_results(self.actor)

    def conditions(self, asked: dict[str, Any]) -> list[Q]:
        theirs = [played_by(Identities.now().aliases(asked.pop("player")))] if "player" in asked else []
        return theirs + super().conditions(asked)

    @extend_schema(
        request=PaperResultSerializer, responses={201: MatchResultSerializer, 200: MatchResultSerializer}
    )
    def create(self, request: Request) -> Response:
        """A match played on paper, by default today. Its scores need not add up to zero."""
        result, is_new = paper.enter_result(**PaperResultSerializer.read(request))
        return self.shown(result, is_new=is_new)

    @extend_schema(request=PaperCorrectionSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def correct(self, request: Request, pk: UUID) -> Response:
        """For a result with no `match`. A played one follows its match."""
        asked = PaperCorrectionSerializer.read(request)
        asked.pop("id", None)
        return self.shown(paper.correct_result(result_id=pk, **asked))

    @extend_schema(request=ClientIdSerializer)
    @action(detail=True, methods=["post"])
    @idempotent
    def void(self, request: Request, pk: UUID) -> Response:
        """For a result with no `match`. It leaves standings, statistics and ratings, and stays on record."""
        ClientIdSerializer.read(request)
        return self.shown(paper.void_result(result_id=pk))

    @extend_schema(request=MoveToSeasonSerializer)
    @action(detail=True, methods=["post"])
    def season(self, request: Request, pk: UUID) -> Response:
        """Moves it to another season, whatever that season's dates, roster and rules."""
        move_result(result_id=pk, **MoveToSeasonSerializer.read(request))
        return self.shown(self.get_object())


class MatchSeasonView(APIView):
    permission_classes = [allow(runs_leagues)]

    @extend_schema(request=MoveToSeasonSerializer, responses=MoveToSeasonSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Moves a match, ended or not, into a season or out. Its ledger and its version stay as they are."""
        match = move_match(match_id=pk, **MoveToSeasonSerializer.read(request))
        return Response(MoveToSeasonSerializer(match).data)
