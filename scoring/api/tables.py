from dataclasses import asdict
from functools import cached_property
from typing import Any
from uuid import UUID

from django.utils.translation import get_language
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import mixins, serializers, status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.api.serializers import ClientIdField, SeenVersionSerializer, StrictSerializer
from parlour.club.addresses import remember_address
from parlour.members.access import allow, anyone, known, require, signed_in_account
from parlour.members.actors import actor_of
from parlour.members.api.codes import PairingCodeSerializer, pairing_response
from parlour.members.devices import issue_pairing
from scoring.matches.selectors import with_matches
from scoring.rulesets.documents import describe_rules, describe_ruleset
from scoring.rulesets.models import MAX_KEY_LENGTH, RulesetVersion
from scoring.rulesets.selectors import current_versions
from scoring.tables.access import runs_the_floor, sets_caps
from scoring.tables.models import MAX_NAME_LENGTH, Table
from scoring.tables.selectors import find_table, rules_at
from scoring.tables.services import add_table, update_table

from .rules_serializers import OverridesSerializer, RulesetNameSerializer, RulesSerializer, SettingsSerializer


class TableFieldsSerializer(StrictSerializer):
    name = serializers.CharField(max_length=MAX_NAME_LENGTH)
    preset = serializers.CharField(max_length=MAX_KEY_LENGTH, required=False, help_text="Any ruleset's key.")
    rules = OverridesSerializer(required=False)
    players_set_caps = serializers.BooleanField(required=False, help_text="For one match. Default true.")


class NewTableSerializer(TableFieldsSerializer):
    id = ClientIdField(source="table_id")


class TableChangeSerializer(TableFieldsSerializer, SeenVersionSerializer):
    is_retired = serializers.BooleanField(required=False)


@extend_schema_field(OverridesSerializer)
class StoredOverridesField(serializers.JSONField):
    pass


class TableSerializer(serializers.ModelSerializer[Table]):
    preset = serializers.CharField(source="ruleset.key")
    rules = StoredOverridesField(source="overrides")
    ruleset = serializers.SerializerMethodField()
    settings = serializers.SerializerMethodField(help_text="The ruleset's, with this table's overrides.")
    current_match = serializers.UUIDField(source="current_match_id", allow_null=True)
    last_match = serializers.UUIDField(source="last_match_id", allow_null=True)

    class Meta:
        model = Table
        read_only_fields = ("id", "version", "name", "players_set_caps", "is_retired")
        fields = (*read_only_fields, "preset", "rules", "ruleset", "settings", "current_match", "last_match")

    @cached_property
    def versions(self) -> dict[UUID, RulesetVersion]:
        return {version.ruleset_id: version for version in current_versions()}

    @extend_schema_field(RulesetNameSerializer)
    def get_ruleset(self, table: Table) -> dict[str, Any]:
        version = self.versions[table.ruleset_id]
        return describe_ruleset(table.ruleset.key, version.name, version.number)

    @extend_schema_field(SettingsSerializer)
    def get_settings(self, table: Table) -> dict[str, Any]:
        return asdict(self.versions[table.ruleset_id].rules.overridden(table.overrides).settings)


class TableViewSet(mixins.ListModelMixin, mixins.RetrieveModelMixin, viewsets.GenericViewSet[Table]):
    """The parlour's tables, each with its caps and its current match."""

    queryset = with_matches(Table.objects.select_related("ruleset"))
    serializer_class = TableSerializer
    permission_classes = [allow(known, write=sets_caps)]
    lookup_value_converter = "uuid"

    @extend_schema(request=NewTableSerializer, responses={201: TableSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        _require_floor(request)
        table = add_table(**NewTableSerializer.read(request))
        return Response(self._shown(table), status.HTTP_201_CREATED)

    @extend_schema(request=TableChangeSerializer)
    def partial_update(self, request: Request, pk: UUID) -> Response:
        """Replaces `rules` whole. Matches already begun keep theirs."""
        changes = TableChangeSerializer.read(request, partial=True)
        if changes.keys() & {"name", "is_retired"}:
            _require_floor(request)
        return Response(self._shown(update_table(table=find_table(pk), **changes)))

    @extend_schema(responses=RulesSerializer)
    @action(detail=True, permission_classes=[allow(anyone)])
    def rules(self, request: Request, pk: UUID) -> Response:
        """What a match begun here now would be played under."""
        return Response(describe_rules(rules_at(find_table(pk)), get_language()))

    @extend_schema(request=None, responses={201: PairingCodeSerializer})
    @action(detail=True, methods=["post"], permission_classes=[allow(runs_the_floor)])
    def pairing(self, request: Request, pk: UUID) -> Response:
        """A one-use code for `auth/pair/`, which makes a device this table's tablet."""
        StrictSerializer.read(request)
        issued = issue_pairing(table_id=find_table(pk).pk, by=signed_in_account(request))
        remember_address(request)
        return pairing_response(request, issued)

    def _shown(self, table: Table) -> Any:
        return TableSerializer(self.get_queryset().get(pk=table.pk)).data


def _require_floor(request: Request) -> None:
    """Rules staff may set a table's rules, but only floor staff may add, rename or retire tables."""
    actor = actor_of(request)
    require(actor, runs_the_floor(actor))
