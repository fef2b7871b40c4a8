from typing import Any
from uuid import uuid4

from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.serializers import ClientIdField, IdField, StrictSerializer
from parlour.members.access import allow
from parlour.members.actors import actor_of
from scoring.ledger.entry import Kind
from scoring.matches.access import runs_matches
from scoring.matches.models import MAX_REASON_LENGTH
from scoring.matches.selectors import open_matches

from ..closing import ENDINGS, Ending, close_night

MAX_ENDINGS = 500


class EndingSerializer(StrictSerializer):
    id = IdField()
    version = serializers.IntegerField(help_text="The match's, as last seen.")
    action = serializers.ChoiceField([kind.value for kind in ENDINGS])


class ClosingSerializer(StrictSerializer):
    id = ClientIdField()
    matches = serializers.ListField(child=EndingSerializer(), max_length=MAX_ENDINGS)
    reason = serializers.CharField(max_length=MAX_REASON_LENGTH, allow_blank=True, required=False)


class ClosedSerializer(serializers.Serializer[Any]):
    still_open = serializers.ListField(child=serializers.UUIDField(), help_text="The matches left in play.")


class CloseView(APIView):
    permission_classes = [allow(runs_matches)]

    @extend_schema(request=ClosingSerializer, responses={201: ClosedSerializer, 200: ClosedSerializer})
    def post(self, request: Request) -> Response:
        """Closes the night: finishes or voids all of these matches or none, and empties the waiting list.

        Each of tonight's club nights gets `is_closed`, unless one of its matches is left in play.
        """
        asked = ClosingSerializer.read(request)
        is_new = close_night(
            closing_id=asked.get("id") or uuid4(),
            endings=[Ending(each["id"], each["version"], Kind(each["action"])) for each in asked["matches"]],
            reason=asked.get("reason", ""),
            by=actor_of(request),
        )
        still_open = list(open_matches().values_list("pk", flat=True))
        return Response({"still_open": still_open}, status.HTTP_201_CREATED if is_new else status.HTTP_200_OK)
