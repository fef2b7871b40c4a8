from typing import Any
from uuid import UUID, uuid4

from django.shortcuts import get_object_or_404
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle

from games.shisen import versus
from games.shisen.engine.bar import POINT, Bar
from games.shisen.engine.game import Reason
from games.shisen.models import MAX_SEAT_NAME_LENGTH, Presence, Room, Seat
from parlour.api.serializers import ClientIdField, IdField, StrictSerializer
from parlour.core.rates import Rate, address_of
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, anyone

from .fields import CellField, PairField
from .tries import rows_field

NEW_ROOMS = Rate("versus-rooms", per_minute=20)
ROOM_REQUESTS = Rate("versus-room", per_minute=1200)
ADDRESS_REQUESTS = Rate("versus-address", per_minute=6000)


class VersusThrottle(BaseThrottle):
    """Every tap is a request, and a parlour's guests may share one address, so the allowance is larger."""

    def allow_request(self, request: Request, view: Any) -> bool:
        ADDRESS_REQUESTS.count(address_of(request))
        if room_id := view.kwargs.get("pk"):
            ROOM_REQUESTS.count(str(room_id))
        else:
            NEW_ROOMS.count(address_of(request))
        return True


class KeySerializer(StrictSerializer):
    key = IdField(help_text="Made up by the client and kept secret: it proves who has the seat.")


class VersusJoinSerializer(KeySerializer):
    id = ClientIdField()
    name = serializers.CharField(max_length=MAX_SEAT_NAME_LENGTH, allow_blank=True, default="")
    is_here = serializers.BooleanField(
        required=False, help_text="Send it if the client will report presence. Otherwise it is always here."
    )


class VersusPresenceSerializer(KeySerializer):
    is_here = serializers.BooleanField(help_text="Whether the player is at the screen. True holds for 12 s.")


class VersusOpenSerializer(VersusJoinSerializer):
    id = ClientIdField(source="room_id", default=uuid4)


class VersusSelectionSerializer(KeySerializer):
    cell = CellField(allow_null=True)


class VersusRematchSerializer(KeySerializer):
    round = serializers.IntegerField(source="round_number", help_text="As the client last saw it.")


class VersusPlaySerializer(VersusRematchSerializer):
    id = IdField(source="move_id", help_text="A move sent twice is made once.")
    reshuffles = serializers.IntegerField(help_text="As the client last saw it.")
    pair = PairField(allow_null=True, help_text="Null asks for a hint.")


class VersusPlayerSerializer(serializers.Serializer[Any]):
    name = serializers.CharField()
    pairs = serializers.IntegerField()
    energy = serializers.FloatField()
    selected = CellField(allow_null=True)
    wants_rematch = serializers.BooleanField()
    presence = serializers.ChoiceField([each.value for each in Presence])


class VersusMoveSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField()
    seat = serializers.IntegerField()
    at_ms = serializers.IntegerField()
    pair = PairField(allow_null=True)


class VersusEndingSerializer(serializers.Serializer[Any]):
    reason = serializers.ChoiceField([reason.value for reason in Reason])
    winner = serializers.IntegerField(allow_null=True, help_text="A seat, or null for a draw.")


class VersusGameSerializer(serializers.Serializer[Any]):
    seed = serializers.IntegerField(source="game.seed", help_text="Of the first board and of reshuffles.")
    board = rows_field("game.board.rows")
    reshuffles = serializers.IntegerField(source="game.reshuffles")
    elapsed_ms = serializers.IntegerField(help_text="Negative during the countdown.")
    ending = VersusEndingSerializer(allow_null=True)


class VersusRoomSerializer(serializers.Serializer[Any]):
    id = serializers.UUIDField(source="room.id")
    version = serializers.IntegerField(source="room.version")
    round = serializers.IntegerField(source="room.round")
    seat = serializers.IntegerField(allow_null=True, help_text="The caller's, in the answer to a write.")
    players = VersusPlayerSerializer(many=True, help_text="By seat, the host first.")
    game = VersusGameSerializer(allow_null=True, help_text="Null until both players are here.")
    moves = VersusMoveSerializer(many=True, source="room.moves")


def _document(room_id: UUID, seat_number: int | None = None) -> Any:
    # One query, so that the seats and the room are of the same version.
    seats = list(Seat.objects.filter(room=room_id).select_related("room"))
    room = seats[0].room if seats else get_object_or_404(Room, pk=room_id)
    playing = versus.Round.of(room)
    at_ms = max(0, min(playing.elapsed_ms, playing.game.ending.at_ms)) if playing else 0
    players = [
        vars(seat) | {"presence": seat.presence, "pairs": bar.pairs, "energy": bar.energy_at(at_ms) / POINT}
        for seat, bar in zip(seats, playing.game.bars if playing else [Bar()] * len(seats), strict=True)
    ]
    return VersusRoomSerializer({"room": room, "seat": seat_number, "players": players, "game": playing}).data


def _answer(seat: Seat, is_new: bool = False) -> Response:
    return Response(_document(seat.room_id, seat.number), status.HTTP_201_CREATED if is_new else None)


STORED = {201: VersusRoomSerializer, 200: VersusRoomSerializer}


class RoomViewSet(viewsets.GenericViewSet[Room]):
    """A versus game between two people, who need no account. An hour after its last change it is gone."""

    permission_classes = [allow(anyone)]
    throttle_classes = [VersusThrottle]
    queryset = Room.objects.all()
    serializer_class = VersusRoomSerializer
    lookup_value_converter = "uuid"

    @extend_schema(request=VersusOpenSerializer, responses=STORED)
    def create(self, request: Request) -> Response:
        """Opens a room, and takes its first seat."""
        return _answer(*versus.open_room(**VersusOpenSerializer.read(request)))

    def retrieve(self, request: Request, pk: UUID) -> Response:
        return Response(_document(pk))

    @extend_schema(request=VersusJoinSerializer, responses=STORED)
    @action(detail=True, methods=["post"])
    def join(self, request: Request, pk: UUID) -> Response:
        """Takes the second seat, or a key's own seat back. The game starts 3 s after both are here."""
        body = VersusJoinSerializer.read(request)
        body.pop("id", None)  # A repeat is known by its key.
        return _answer(*versus.join(room_id=pk, **body))

    @extend_schema(request=VersusPresenceSerializer)
    @action(detail=True, methods=["post"])
    def presence(self, request: Request, pk: UUID) -> Response:
        """Says whether the player is at the screen. No round starts while one is away.

        A key that reports its presence leaves its earlier rooms when it opens or joins another.
        """
        return _answer(versus.report_presence(room_id=pk, **VersusPresenceSerializer.read(request)))

    @extend_schema(request=KeySerializer, responses={204: None})
    @action(detail=True, methods=["post"])
    def leave(self, request: Request, pk: UUID) -> Response:
        """Tells the opponent and withdraws a rematch offer. A host who is still waiting deletes the room."""
        versus.leave(room_id=pk, **KeySerializer.read(request))
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(request=VersusSelectionSerializer)
    @action(detail=True, methods=["post"])
    def selection(self, request: Request, pk: UUID) -> Response:
        """Shows the opponent which tile is selected."""
        return _answer(versus.select(room_id=pk, **VersusSelectionSerializer.read(request)))

    @extend_schema(request=VersusPlaySerializer, responses=STORED)
    @action(detail=True, methods=["post"])
    def moves(self, request: Request, pk: UUID) -> Response:
        """A pair, a miss or a hint. One that comes too late for its tiles answers 200, at no cost."""
        return _answer(*versus.play(room_id=pk, **VersusPlaySerializer.read(request)))

    @extend_schema(request=VersusRematchSerializer)
    @action(detail=True, methods=["post"])
    def rematch(self, request: Request, pk: UUID) -> Response:
        """The next round starts once both have asked and both are here."""
        return _answer(versus.ask_rematch(room_id=pk, **VersusRematchSerializer.read(request)))


class RoomEvents(EventsView):
    """Server-sent events, each with the room's `version`."""

    permission_classes = [allow(anyone)]
    throttle_classes = [VersusThrottle]

    def feed(self, request: Request, pk: UUID) -> Feed:
        room = get_object_or_404(Room, pk=pk)
        return Feed(versus.topic_of(room), room.version)
