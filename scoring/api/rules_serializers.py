"""Rules in requests and in answers."""

from dataclasses import fields
from enum import StrEnum
from typing import Any

from rest_framework import serializers

from parlour.api.serializers import StrictSerializer
from scoring.engine.item_checks import ITEM_RANGES
from scoring.engine.items import Kind
from scoring.engine.settings import CAPS, RANGES, SETTING_KEYS, Settings
from scoring.rulesets.documents import GROUPS, NEEDS

from .fields import ByItemField

_TYPES = {field.name: field.type for field in fields(Settings)}


def _setting_field(key: str, *, required: bool) -> serializers.Field[Any, Any, Any, Any]:
    kind = _TYPES[key]
    if kind is bool:
        return serializers.BooleanField(required=required)
    if isinstance(kind, type) and issubclass(kind, StrEnum):
        return serializers.ChoiceField([choice.value for choice in kind], required=required)
    least, most = RANGES[key]
    return serializers.IntegerField(
        min_value=least, max_value=most, allow_null=kind is not int, required=required
    )


def _with_settings(name: str, keys: tuple[str, ...], *, required: bool) -> Any:
    return type(name, (StrictSerializer,), {key: _setting_field(key, required=required) for key in keys})


SettingsSerializer = _with_settings("SettingsSerializer", SETTING_KEYS, required=True)
SettingChangesSerializer = _with_settings("SettingChangesSerializer", SETTING_KEYS, required=False)
MatchRulesSerializer = _with_settings("MatchRulesSerializer", (*CAPS, "rounds"), required=False)


class ItemValueSerializer(StrictSerializer):
    points = serializers.IntegerField(min_value=0, max_value=ITEM_RANGES["points"][1], required=False)
    fan = serializers.IntegerField(min_value=0, max_value=ITEM_RANGES["fan"][1], required=False)
    score = serializers.IntegerField(
        min_value=0, max_value=ITEM_RANGES["score"][1], required=False, help_text="A winner's least score."
    )
    fishing = serializers.IntegerField(
        min_value=0,
        max_value=ITEM_RANGES["fishing"][1],
        required=False,
        help_text="The least score of a loser who is one tile short of a win with it.",
    )


class OverridesSerializer(SettingChangesSerializer):  # type: ignore[misc, valid-type]
    """The settings to change. Null is a value, such as no limit. `values` changes items' values."""

    values = ByItemField(child=ItemValueSerializer(), required=False)


class ItemSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()
    kind = serializers.ChoiceField([kind.value for kind in Kind])
    points = serializers.IntegerField(help_text="With `fan`, `score` and `fishing` also 0, the item is off.")
    fan = serializers.IntegerField()
    score = serializers.IntegerField()
    fishing = serializers.IntegerField()
    winner_only = serializers.BooleanField()
    max_count = serializers.IntegerField()
    picture = serializers.CharField(allow_blank=True, help_text="A few tiles that call it to mind.")
    meaning = serializers.CharField(allow_blank=True, help_text="For a house's item, its pattern in words.")
    extra = serializers.BooleanField(help_text="Tiles cannot show it: name it in `extras`.")
    excludes = serializers.ListField(child=serializers.CharField())
    needs = serializers.ListField(child=serializers.ChoiceField(list(NEEDS)))
    replaces = serializers.ListField(child=serializers.CharField())
    counts_as = serializers.ChoiceField(
        [*GROUPS, "melds"], allow_null=True, help_text="The room that it takes in a hand given as items."
    )
    pattern = serializers.DictField(allow_null=True, help_text="What earns it. May be null while it is off.")


class RulesSerializer(SettingsSerializer):  # type: ignore[misc, valid-type]
    items = ItemSerializer(many=True)


class RulesetNameSerializer(serializers.Serializer[Any]):
    key = serializers.CharField()
    name = serializers.CharField()
    version = serializers.IntegerField()
