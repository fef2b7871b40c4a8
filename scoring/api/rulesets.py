from typing import Any

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers, viewsets

from parlour.members.access import allow, anyone
from scoring.rulesets.documents import describe_rules
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.selectors import current_versions

from .rules_shapes import RulesSerializer


class RulesetSerializer(serializers.Serializer[RulesetVersion]):
    key = serializers.CharField(source="ruleset.key")
    name = serializers.CharField(source="*")
    version = serializers.IntegerField(source="number")
    is_preset = serializers.BooleanField(source="ruleset.is_preset")
    rules = serializers.SerializerMethodField()

    @extend_schema_field(RulesSerializer)
    def get_rules(self, version: RulesetVersion) -> dict[str, Any]:
        return describe_rules(version.rules, get_language())


class RulesetViewSet(viewsets.ReadOnlyModelViewSet[RulesetVersion]):
    """The presets and the club's own rules."""

    queryset = current_versions()
    serializer_class = RulesetSerializer
    permission_classes = [allow(anyone)]
    lookup_field = "ruleset__key"
    lookup_url_kwarg = "key"
    lookup_value_converter = "slug"
