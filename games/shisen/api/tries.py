from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from games.daily.api import NewTrySerializer, RankedSerializer
from games.daily.selectors import aliases_of
from games.shisen import tries
from games.shisen.models import Try
from parlour.api.idempotency import idempotent
from parlour.api.serializers import ClientIdSerializer
from parlour.members.access import allow, anyone, member, signed_in_account
from parlour.members.players import player_of

from .fields import MovesField


def rows_field(source: str) -> serializers.ListField:
    row = serializers.ListField(child=serializers.CharField(allow_null=True))
    return serializers.ListField(child=row, source=source, help_text='10 rows of 8 tiles, such as "5p".')


class ShisenBoardSerializer(serializers.Serializer[Any]):
    date = serializers.DateField(source="day_id")
    board = rows_field("new_game.board.rows")
    shuffle_seed = serializers.IntegerField()


class ShisenTrySerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    date = serializers.DateField(source="board_id")
    board = rows_field("board.new_game.board.rows")
    shuffle_seed = serializers.IntegerField(source="board.shuffle_seed")
    number = serializers.IntegerField(help_text="Among the member's tries of the day, from 1.")
    started_at = serializers.DateTimeField()


class ShisenMovesSerializer(ClientIdSerializer):
    moves = MovesField()


class ShisenResultSerializer(serializers.Serializer[Any]):
    cleared = serializers.BooleanField(source="facts.cleared")
    pairs = serializers.IntegerField(source="facts.pairs")
    energy = serializers.FloatField(source="facts.energy", help_text="After the last move, out of 1,000.")
    elapsed_ms = serializers.IntegerField(source="facts.elapsed_ms", help_text="The last move's time.")
    try_number = serializers.IntegerField(source="facts.try_number")
    late = serializers.BooleanField(source="facts.late", help_text="It came over 30 s after its last move.")


class ShisenRankedSerializer(RankedSerializer, ShisenResultSerializer):
    pass


class BoardView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(responses=ShisenBoardSerializer)
    def get(self, request: Request) -> Response:
        """Today's board, for playing unranked."""
        return Response(ShisenBoardSerializer(tries.todays_board()).data)


class TryViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Try]):
    """The caller's own tries at the daily board, the newest first."""

    permission_classes = [allow(member)]
    queryset = Try.objects.select_related("board").order_by("-started_at")
    serializer_class = ShisenTrySerializer
    lookup_value_converter = "uuid"

    def filter_queryset(self, queryset: QuerySet[Any]) -> QuerySet[Any]:
        return queryset.filter(player__in=aliases_of(signed_in_account(self.request).player_id))

    @extend_schema(request=NewTrySerializer, responses={201: ShisenTrySerializer, 200: ShisenTrySerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Starts a try at today's board, and the server's clock for it.

        When a pair leaves tiles of which no two can be joined, client and server reshuffle alike:

        1. Write the position: the 80 cells in reading order, each as its tile or as `--`.
        2. Seed Mulberry32 with the 32-bit FNV-1a hash of `<shuffle_seed>:<position>`.
        3. List the tiles in reading order. For `i` from the last index down to 1, swap tile `i` with tile
           `next() % (i + 1)`. Lay the list back on the occupied cells, in reading order.
        4. While no pair is open, repeat step 3 on the new board, with the same generator.

        Test vector: with `shuffle_seed` 1, let only `1p 2p` above `2p 1p` be left, in the top left corner.
        The hash is 1344400114, and the generator begins 3227949880, 2885870293, 1167748747. The first
        shuffle opens no pair. The second gives `1p 1p` above `2p 2p`.
        """
        body = NewTrySerializer.read(request)
        attempt = tries.start_try(player=player_of(signed_in_account(request)), **body)
        return Response(ShisenTrySerializer(attempt).data, status.HTTP_201_CREATED)

    @extend_schema(
        request=ShisenMovesSerializer, responses={201: ShisenResultSerializer, 200: ShisenResultSerializer}
    )
    @action(detail=True, methods=["post"])
    def result(self, request: Request, pk: str) -> Response:
        """Replays the moves and ranks the result. The same moves sent again answer 200 and count once.

        A refused move is a 400 whose `move` is its index, and the try stays open. Other moves for a try
        that has a result are 409 `try_finished`; a result after 01:00 the next night is 409 `day_closed`.
        """
        attempt = self.get_object()
        # A try has one result, so a repeat is known by the try and needs no `id`.
        result, is_new = tries.submit(attempt=attempt, moves=ShisenMovesSerializer.read(request)["moves"])
        return Response(
            ShisenResultSerializer(result).data, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK
        )
