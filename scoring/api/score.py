from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from parlour.api.serializers import IdField
from parlour.core.errors import Refusal
from parlour.members.access import allow, anyone, require
from parlour.members.actors import actor_of
from scoring.core.seats import MIN_PLAYERS, SEATS, Seat, seats_for
from scoring.engine.deal import Deal
from scoring.engine.rules import Rules
from scoring.engine.scored_deal import score_deal
from scoring.matches.access import may_read
from scoring.matches.frozen import load_frozen
from scoring.matches.selectors import find_match
from scoring.rulesets.documents import name_items
from scoring.rulesets.models import MAX_KEY_LENGTH
from scoring.rulesets.refusals import engine_refusals
from scoring.rulesets.selectors import DEFAULT_PRESET, current_version
from scoring.tables.selectors import find_table, rules_at

from .deal_input import EnteredDealSerializer
from .deal_output import ResultSerializer
from .fields import seat_field
from .rules_serializers import OverridesSerializer


class ScoreSerializer(EnteredDealSerializer):
    preset = serializers.CharField(max_length=MAX_KEY_LENGTH, required=False, help_text="Default `shanghai`.")
    table = IdField(required=False, help_text="In place of `preset`: this table's rules.")
    match = IdField(required=False, help_text="In place of `preset`: this match's rules.")
    rules = OverridesSerializer(required=False)
    round_wind = seat_field(default="E")
    seats = serializers.IntegerField(
        min_value=MIN_PLAYERS, max_value=len(SEATS), default=len(SEATS), help_text="How many are in play."
    )


class ScoreView(APIView):
    permission_classes = [allow(anyone)]

    @extend_schema(request=ScoreSerializer, responses=ResultSerializer)
    def post(self, request: Request) -> Response:
        """Scores a deal and stores nothing."""
        sent = ScoreSerializer.read(request)
        with engine_refusals(rules_field="rules"):
            rules = _rules_named(sent, request).overridden(sent.get("rules", {}))
            deal, seats = Deal.from_document(sent), seats_for(sent["seats"])
            result = score_deal(deal, rules, Seat(sent["round_wind"]), seats)
        return Response(name_items(result.to_document(), rules))


def _rules_named(sent: dict[str, Any], request: Request) -> Rules:
    named = [field for field in ("preset", "table", "match") if field in sent]
    if len(named) > 1:
        raise Refusal(_("Give only one of preset, table and match."), field=named[-1])
    if "table" in sent:
        return rules_at(find_table(sent["table"]))
    if "match" in sent:
        actor, match = actor_of(request), find_match(sent["match"])
        require(actor, may_read(actor, match))
        return load_frozen(match.frozen_rules_id).rules
    return current_version(sent.get("preset", DEFAULT_PRESET)).rules
