"""Seats that phones claim, and the open deal in which each enters its own hand."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiParameter, extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.serializers import IdField, StrictSerializer
from parlour.live.feed import Feed
from parlour.live.views import EventsView
from parlour.members.access import allow, anyone, member_or_tablet, require
from parlour.members.actors import Actor, actor_of
from parlour.members.passes import make_phone_token, set_phone_cookie
from scoring.core.seats import SEATS
from scoring.engine.deal import Outcome
from scoring.matches.access import may_write
from scoring.matches.listeners import open_deal_topic
from scoring.matches.models import Match
from scoring.matches.selectors import find_match
from scoring.phones.claims import claim_seat, may_claim, release_seat
from scoring.phones.open_deals import close_deal, open_deal, put_hand
from scoring.phones.selectors import claims_in, clashes_in, open_deal_of

from .deal_input import HandSerializer
from .fields import by_seat, seat_field
from .matches import readable_match

SEAT_NAMES = [seat.value for seat in SEATS]


class NewClaimSerializer(StrictSerializer):
    id = IdField(source="claim_id", help_text="Made by the client. Keep it secret: a retry gets the token.")
    player = IdField(source="player_id")


class ClaimSerializer(serializers.Serializer[Any]):
    player = serializers.UUIDField()
    token = serializers.CharField(help_text="Good for a day, in this match and its rematches.")


class WinSerializer(StrictSerializer):
    winner = seat_field()
    outcome = serializers.ChoiceField(
        [Outcome.TSUMO.value, Outcome.RON.value], allow_null=True, default=None, help_text="Null until known."
    )
    discarder = seat_field(allow_null=True, default=None)


def _revision() -> serializers.IntegerField:
    return serializers.IntegerField(min_value=0, default=0, help_text="The one last seen, or 0 at first.")


class OpeningSerializer(WinSerializer):
    version = serializers.IntegerField(help_text="The match's, which this leaves as it is.")
    revision = _revision()


class NewHandSerializer(StrictSerializer):
    hand = HandSerializer()
    done = serializers.BooleanField(default=True, help_text="False while its player is still counting.")
    revision = _revision()


class SharedHandSerializer(serializers.Serializer[Any]):
    hand = HandSerializer()
    done = serializers.BooleanField()
    from_phone = serializers.BooleanField(help_text="False if the table wrote it last.")
    revision = serializers.IntegerField()


class ClashSerializer(serializers.Serializer[Any]):
    tile = serializers.CharField(help_text="Such as `7z`. Flowers are `1f` to `4f`, seasons `1t` to `4t`.")
    seats = serializers.ListField(child=seat_field(), help_text="Those that hold it.")


class OpenDealSerializer(WinSerializer):
    id = serializers.UUIDField()
    revision = serializers.IntegerField(help_text="Of the winner, outcome and discarder.")
    hands = by_seat("SharedHandsSerializer", SharedHandSerializer, required=False)()
    clashes = ClashSerializer(many=True, help_text="A fifth copy of a tile, or a second of a flower.")


class PhonesSerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField(help_text="The match's.")
    claimed = serializers.ListField(child=serializers.UUIDField(), help_text="The players who have a phone.")
    you = serializers.UUIDField(allow_null=True, help_text="The player whose phone is asking.")
    open_deal = OpenDealSerializer(allow_null=True)


def phones_document(match: Match, actor: Actor) -> dict[str, Any]:
    claims = claims_in(match.pk).filter(player__in=match.players).order_by("pk")
    players = dict(claims.values_list("phone", "player"))
    deal = open_deal_of(match)
    return {
        "version": match.version,
        "claimed": list(players.values()),
        "you": players.get(actor.phone) if actor.phone else None,
        "open_deal": deal
        and {
            "id": deal.pk,
            "revision": deal.revision,
            **deal.win,
            "hands": deal.hands,
            "clashes": clashes_in(deal.hands),
        },
    }


class PhonesView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(responses=PhonesSerializer, operation_id="matches_phones_retrieve")
    def get(self, request: Request, pk: UUID) -> Response:
        """Who has a phone, and the deal whose hands are being counted, if there is one."""
        return Response(phones_document(readable_match(request, pk), actor_of(request)))

    @extend_schema(request=NewClaimSerializer, responses={201: ClaimSerializer, 200: ClaimSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Claims a player's seat for this phone, by the `pass` of `follow/`. A second is 409 `seat_taken`."""
        actor = actor_of(request)
        require(actor, may_claim(actor, readable_match(request, pk)))
        claim, is_new = claim_seat(by=actor, match_id=pk, **NewClaimSerializer.read(request))
        token = make_phone_token(claim.phone)
        answer = {"player": claim.player_id, "token": token}
        response = Response(answer, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)
        if "Authorization" not in request.headers:
            set_phone_cookie(request, response, token)
        return response


class PhoneView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: UUID, player: UUID) -> Response:
        """Releases a player's seat. The table may release any, and a phone its own."""
        release_seat(by=actor_of(request), match_id=pk, player_id=player)
        return Response(status=status.HTTP_204_NO_CONTENT)


class PhonesEventsView(EventsView):
    """Server-sent events, one whenever the match, its phones or its open deal change."""

    permission_classes = [allow(anyone)]

    def feed(self, request: Request, pk: UUID) -> Feed:
        return Feed(open_deal_topic(readable_match(request, pk).pk))


class OpenDealView(APIView):
    permission_classes = [allow(member_or_tablet)]

    @extend_schema(request=OpeningSerializer, responses=PhonesSerializer)
    def put(self, request: Request, pk: UUID, deal: UUID) -> Response:
        """Opens a win to the phones under an id that the client makes, or changes who won and how."""
        actor = actor_of(request)
        require(actor, may_write(actor, find_match(pk)))
        win = OpeningSerializer.read(request)
        version, revision = win.pop("version"), win.pop("revision")
        match = open_deal(by=actor, match_id=pk, deal_id=deal, version=version, revision=revision, win=win)
        return Response(phones_document(match, actor))

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: UUID, deal: UUID) -> Response:
        """Cancels the open deal. Saving it through `deals/`, or any write but the clock's, ends it."""
        close_deal(by=actor_of(request), match_id=pk, deal_id=deal)
        return Response(status=status.HTTP_204_NO_CONTENT)


class HandView(APIView):
    permission_classes = [allow(lambda actor: member_or_tablet(actor) or actor.phone is not None)]

    @extend_schema(
        request=NewHandSerializer,
        responses=PhonesSerializer,
        parameters=[OpenApiParameter("seat", str, OpenApiParameter.PATH, enum=SEAT_NAMES)],
    )
    def put(self, request: Request, pk: UUID, deal: UUID, seat: str) -> Response:
        """Enters one hand. It is 409 `deal_closed` too late, and `stale_revision` over a newer hand."""
        actor = actor_of(request)
        require(actor, actor.phone is not None or may_write(actor, find_match(pk)))
        sent = NewHandSerializer.read(request)
        match = put_hand(by=actor, match_id=pk, deal_id=deal, seat=seat, **sent)
        return Response(phones_document(match, actor))
