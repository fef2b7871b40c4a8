"""Rulesets in requests and in answers. Changes have the shape of a ruleset file."""

from typing import Any

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from parlour.api.serializers import ClientIdSerializer, SeenVersionSerializer, StrictSerializer
from scoring.engine.item_checks import ITEM_RANGES
from scoring.rulesets.documents import describe_rules
from scoring.rulesets.drafts import MAX_NAME_LENGTH, MAX_REPLACED
from scoring.rulesets.files import MAX_FILE_BYTES
from scoring.rulesets.models import MAX_KEY_LENGTH, RulesetVersion

from .fields import ByItemField
from .rules_serializers import ItemValueSerializer, RulesSerializer, SettingChangesSerializer


class BilingualNameSerializer(StrictSerializer):
    en = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)
    ko = serializers.CharField(max_length=MAX_NAME_LENGTH, required=False)


class ItemChangeSerializer(ItemValueSerializer):
    name = BilingualNameSerializer(required=False)
    replaces = serializers.ListField(
        child=serializers.CharField(max_length=MAX_KEY_LENGTH),
        max_length=MAX_REPLACED,
        required=False,
        help_text="Keys of the items that a hand with this one does not earn.",
    )


class HouseItemSerializer(ItemChangeSerializer):
    winner_only = serializers.BooleanField(required=False, help_text="Default true.")
    max_count = serializers.IntegerField(
        min_value=1, max_value=ITEM_RANGES["max_count"][1], required=False, help_text="Default 1."
    )
    pattern = serializers.DictField(
        required=False,
        allow_null=True,
        help_text="The tiles that earn it, replaced whole. Null: players tick it.",
    )


class ChangesSerializer(StrictSerializer):
    name = BilingualNameSerializer(required=False)
    settings = SettingChangesSerializer(required=False)
    items = ByItemField(child=ItemChangeSerializer(), required=False, help_text="Built-in items, by key.")
    house_items = ByItemField(
        child=HouseItemSerializer(allow_null=True), required=False, help_text="By key. Null removes one."
    )


class KeySerializer(ClientIdSerializer):
    key = serializers.SlugField(
        max_length=MAX_KEY_LENGTH, required=False, help_text="Default: from its name."
    )


class BasedOnSerializer(ClientIdSerializer):
    version = serializers.IntegerField(help_text="The one that the client last saw. Any other is a 409.")


class FileSerializer(StrictSerializer):
    file = serializers.CharField(max_length=MAX_FILE_BYTES, trim_whitespace=False, help_text="TOML text.")


class NewRulesetSerializer(KeySerializer, ChangesSerializer):
    name = BilingualNameSerializer()
    preset = serializers.CharField(
        max_length=MAX_KEY_LENGTH, required=False, help_text="The ruleset to copy. Default `shanghai`."
    )


class RulesetChangeSerializer(SeenVersionSerializer, ChangesSerializer):
    """Whatever is left out stays as it is."""


class RestoreSerializer(BasedOnSerializer):
    number = serializers.IntegerField(min_value=1, help_text="The version to bring back.")


class NewRulesetFileSerializer(KeySerializer, FileSerializer):
    pass


class NextVersionFileSerializer(BasedOnSerializer, FileSerializer):
    pass


class RulesetSerializer(serializers.Serializer[RulesetVersion]):
    key = serializers.CharField(source="ruleset.key")
    name = serializers.CharField(source="*")
    version = serializers.IntegerField(source="number")
    is_preset = serializers.BooleanField(source="ruleset.is_preset")
    rules = serializers.SerializerMethodField()

    @extend_schema_field(RulesSerializer)
    def get_rules(self, version: RulesetVersion) -> dict[str, Any]:
        return describe_rules(version.rules, get_language())


class RulesetDifferenceSerializer(serializers.Serializer[Any]):
    subject = serializers.CharField()
    before = serializers.CharField()
    after = serializers.CharField()


class RulesetHistorySerializer(serializers.Serializer[Any]):
    version = serializers.IntegerField(source="saved.number")
    author = serializers.CharField(source="saved.author.label", allow_null=True, help_text="Null: a preset.")
    created_at = serializers.DateTimeField(source="saved.created_at")
    differences = RulesetDifferenceSerializer(many=True, help_text="From the version before, in words.")
