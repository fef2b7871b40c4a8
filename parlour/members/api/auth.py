from typing import Any

from django.contrib.auth import logout
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.serializers import StrictSerializer
from parlour.core.db import write_transaction
from parlour.core.rates import address_of
from parlour.members import accounts, devices, sign_in
from parlour.members.access import SIGN_INS, allow, known
from parlour.members.actors import actor_of
from parlour.members.models import MAX_USERNAME_LENGTH, Role
from parlour.members.short_codes import expand_short_code, is_short_code

from .devices import DeviceSerializer
from .players import PlayerSerializer


class LoginSerializer(StrictSerializer):
    username = serializers.CharField(max_length=MAX_USERNAME_LENGTH)
    password = serializers.CharField(max_length=accounts.MAX_PASSWORD_LENGTH, trim_whitespace=False)


class PairSerializer(StrictSerializer):
    code = serializers.CharField(max_length=64)


class JoinSerializer(LoginSerializer, PairSerializer):
    pass


class TokenSerializer(serializers.Serializer[Any]):
    token = serializers.CharField(help_text="Send it as `Authorization: Token …`.")


class MeSerializer(serializers.Serializer[Any]):
    username = serializers.CharField(source="account.username", allow_null=True)
    player = PlayerSerializer(source="account.player", allow_null=True)
    roles = serializers.ListField(
        source="account.roles", child=serializers.ChoiceField(Role.values), default=list
    )
    is_staff = serializers.BooleanField()
    is_owner = serializers.BooleanField()
    device = DeviceSerializer(allow_null=True)


class TokenView(APIView):
    """A route that anyone may call, even with an expired token. It has a stricter rate limit."""

    authentication_classes = []
    permission_classes = []

    def check_throttles(self, request: Request) -> None:
        SIGN_INS.count(address_of(request))


class LoginView(TokenView):
    @extend_schema(request=LoginSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Trades a password for a token, which lasts 90 days from its last use."""
        account = sign_in.check_password(request._request, **LoginSerializer.read(request))
        return Response({"token": sign_in.issue_token(request._request, account)})


class JoinView(TokenView):
    @extend_schema(request=JoinSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Spends an invitation. A player who is a member already gets a new username and password."""
        account = accounts.join(**JoinSerializer.read(request))
        return Response({"token": sign_in.issue_token(request._request, account)})


class PairView(TokenView):
    @extend_schema(request=PairSerializer, responses=TokenSerializer)
    def post(self, request: Request) -> Response:
        """Spends a pairing code, or its `short_code`. The token lasts until staff revoke it."""
        code = PairSerializer.read(request)["code"]
        if is_short_code(code):
            code = expand_short_code(code, address=address_of(request))
        _device, token = devices.pair_device(code=code)
        return Response({"token": token})


class LogoutView(APIView):
    permission_classes = [allow(known)]

    @extend_schema(request=None, responses={200: {"type": "object"}})
    def post(self, request: Request) -> Response:
        """Revokes the token, session or pairing that made this request."""
        StrictSerializer.read(request)
        actor = actor_of(request)
        with write_transaction():
            if actor.token:
                actor.token.delete()
            elif actor.account:
                logout(request._request)
            elif actor.device:
                devices.revoke_device(device=actor.device)
        return Response({})


class MeView(APIView):
    permission_classes = [allow(known)]

    @extend_schema(responses=MeSerializer)
    def get(self, request: Request) -> Response:
        """Who this token belongs to."""
        return Response(MeSerializer(actor_of(request)).data)
