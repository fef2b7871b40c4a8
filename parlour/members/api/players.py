from typing import Any

from django.db.models import QuerySet
from drf_spectacular.utils import extend_schema, extend_schema_view
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import ClientIdField, SeenVersionSerializer, StrictSerializer, read_query
from parlour.members import accounts, players
from parlour.members.access import allow, manages_players, member_or_tablet, signed_in_account
from parlour.members.models import MAX_NAME_LENGTH, MAX_NICKNAME_LENGTH, Player, Role

from .codes import CodeSerializer, code_response


class PlayerSerializer(serializers.ModelSerializer[Player]):
    class Meta:
        model = Player
        fields = read_only_fields = ("id", "name", "nickname", "label")


class EditablePlayerSerializer(PlayerSerializer):
    class Meta(PlayerSerializer.Meta):
        fields = read_only_fields = (*PlayerSerializer.Meta.fields, "is_listed", "merged_into", "version")  # type: ignore[assignment]


class NamesSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    nickname = serializers.CharField(
        max_length=MAX_NICKNAME_LENGTH, allow_blank=True, required=False, help_text="Tells namesakes apart."
    )


class NewPlayerSerializer(NamesSerializer):
    id = ClientIdField(source="player_id")


class PlayerChangeSerializer(NamesSerializer, SeenVersionSerializer):
    is_listed = serializers.BooleanField(help_text="Offered when players are picked.")


class InvitationSerializer(StrictSerializer):
    roles = serializers.ListField(
        child=serializers.ChoiceField(Role.values),
        max_length=len(Role),
        required=False,
        help_text="Owners only.",
    )


class PlayerQuery(serializers.Serializer[Any]):
    search = serializers.CharField(max_length=MAX_NAME_LENGTH, allow_blank=True, required=False)


@extend_schema_view(list=extend_schema(parameters=[PlayerQuery]))
class PlayerViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Player]):
    """The club's players and guests, the most recently seated first."""

    queryset = Player.objects.all()
    serializer_class = EditablePlayerSerializer
    lookup_value_converter = "uuid"

    def get_permissions(self) -> list[Any]:
        is_for_staff = self.action in {"partial_update", "invite"}
        return [allow(manages_players if is_for_staff else member_or_tablet)()]

    def filter_queryset(self, queryset: QuerySet[Player]) -> QuerySet[Player]:  # type: ignore[override]
        if self.action != "list":
            return queryset
        return players.listed_players(**read_query(PlayerQuery, self.request))

    @extend_schema(request=NewPlayerSerializer, responses={201: EditablePlayerSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Adds a player, who needs no account."""
        player, is_new = players.add_player(**NewPlayerSerializer.read(request))
        return Response(
            EditablePlayerSerializer(player).data, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK
        )

    @extend_schema(request=PlayerChangeSerializer)
    def partial_update(self, request: Request, pk: str) -> Response:
        """Staff rename a player, or take them off the list."""
        changes = PlayerChangeSerializer.read(request, partial=True)
        player = players.update_player(player=self.get_object(), **changes)
        return Response(EditablePlayerSerializer(player).data)

    @extend_schema(request=InvitationSerializer, responses={201: CodeSerializer})
    @action(detail=True, methods=["post"])
    def invite(self, request: Request, pk: str) -> Response:
        """Staff make a one-use code for `auth/join/`. It also resets a forgotten password."""
        issued = accounts.invite(
            player=self.get_object(), by=signed_in_account(request), **InvitationSerializer.read(request)
        )
        return code_response(request, issued, page="members:join")
