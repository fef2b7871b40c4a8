from typing import Any

from django.http import HttpResponse
from drf_spectacular.utils import extend_schema
from rest_framework import status, viewsets
from rest_framework.decorators import action
from rest_framework.request import Request
from rest_framework.response import Response

from parlour.api.idempotency import idempotent
from parlour.members.access import allow, anyone, signed_in_account
from scoring.rulesets.access import sets_rules
from scoring.rulesets.downloads import TOML, ruleset_download
from scoring.rulesets.drafts import BLANK, Draft, apply_changes
from scoring.rulesets.files import read_ruleset
from scoring.rulesets.history import with_differences
from scoring.rulesets.models import RulesetVersion
from scoring.rulesets.selectors import (
    DEFAULT_PRESET,
    current_version,
    current_versions,
    find_version,
    versions_of,
)
from scoring.rulesets.services import StaleRuleset, add_ruleset, delete_ruleset, edit_ruleset

from . import ruleset_serializers as shapes
from .ruleset_serializers import RulesetSerializer


class RulesetViewSet(viewsets.ReadOnlyModelViewSet[RulesetVersion]):
    """The presets and the club's own rules. Every change is a new version, and matches begun keep theirs."""

    queryset = current_versions()
    serializer_class = RulesetSerializer
    permission_classes = [allow(anyone, write=sets_rules)]
    lookup_field = "ruleset__key"
    lookup_url_kwarg = "key"
    lookup_value_converter = "slug"

    @extend_schema(request=shapes.NewRulesetSerializer, responses={201: RulesetSerializer})
    @idempotent
    def create(self, request: Request) -> Response:
        """Copies a ruleset, with any changes."""
        changes = shapes.NewRulesetSerializer.read(request)
        changes.pop("id", None)
        key, original = changes.pop("key", ""), current_version(changes.pop("preset", DEFAULT_PRESET))
        return _add(request, apply_changes(Draft(BLANK.name, original.rules), changes), key)

    @extend_schema(request=shapes.RulesetChangeSerializer)
    def partial_update(self, request: Request, key: str) -> Response:
        """Saves the next version of one of the club's own rulesets."""
        present = find_version(key)
        changes = shapes.RulesetChangeSerializer.read(request)
        based_on = changes.pop("version", present.number)
        draft = apply_changes(present.draft, changes)
        if based_on != present.number and draft != present.draft:
            raise StaleRuleset(present)
        return _edit(request, present, draft, present.number)

    def destroy(self, request: Request, key: str) -> Response:
        """Only while no table uses it and no match was played under it."""
        delete_ruleset(ruleset=find_version(key).ruleset)
        return Response(status=status.HTTP_204_NO_CONTENT)

    @extend_schema(responses=shapes.RulesetHistorySerializer(many=True))
    @action(detail=True, permission_classes=[allow(sets_rules)])
    def versions(self, request: Request, key: str) -> Response:
        """Who changed what and when, the newest first."""
        page: Any = self.paginate_queryset(versions_of(find_version(key).ruleset))
        rows = [{"saved": saved, "differences": changed} for saved, changed in with_differences(page)]
        return self.get_paginated_response(shapes.RulesetHistorySerializer(rows, many=True).data)

    @extend_schema(operation_id="rulesets_version_retrieve")
    @action(
        detail=True,
        url_path="versions/<int:number>",
        url_name="version",
        permission_classes=[allow(sets_rules)],
    )
    def one_version(self, request: Request, key: str, number: int) -> Response:
        """The ruleset as it was."""
        return Response(RulesetSerializer(find_version(key, number)).data)

    @extend_schema(request=shapes.RestoreSerializer, responses={201: RulesetSerializer})
    @action(detail=True, methods=["post"])
    @idempotent
    def restore(self, request: Request, key: str) -> Response:
        """Saves an old version's rules as the next version."""
        sent = shapes.RestoreSerializer.read(request)
        old = find_version(key, sent["number"])
        return _edit(request, old, old.draft, sent["version"], status.HTTP_201_CREATED)

    @extend_schema(responses={(200, TOML): str})
    @action(detail=True)
    def export(self, request: Request, key: str) -> HttpResponse:
        """The newest version as a TOML file."""
        return ruleset_download(find_version(key))

    @extend_schema(request=shapes.NewRulesetFileSerializer, responses={201: RulesetSerializer})
    @action(detail=False, methods=["post"], url_path="import")
    @idempotent
    def import_ruleset(self, request: Request) -> Response:
        """A new ruleset from a TOML file's text. A refusal gives the `line` at fault."""
        sent = shapes.NewRulesetFileSerializer.read(request)
        return _add(request, read_ruleset(sent["file"]), sent.get("key", ""))

    @extend_schema(
        operation_id="rulesets_import_version",
        request=shapes.NextVersionFileSerializer,
        responses={201: RulesetSerializer},
    )
    @action(detail=True, methods=["post"], url_path="import")
    @idempotent
    def import_version(self, request: Request, key: str) -> Response:
        """A TOML file's text, as this ruleset's next version."""
        present, sent = find_version(key), shapes.NextVersionFileSerializer.read(request)
        return _edit(request, present, read_ruleset(sent["file"]), sent["version"], status.HTTP_201_CREATED)


def _add(request: Request, draft: Draft, key: str) -> Response:
    version = add_ruleset(draft=draft, key=key, by=signed_in_account(request))
    return Response(RulesetSerializer(version).data, status.HTTP_201_CREATED)


def _edit(request: Request, of: RulesetVersion, draft: Draft, based_on: int, answer: int = 200) -> Response:
    version = edit_ruleset(ruleset=of.ruleset, draft=draft, based_on=based_on, by=signed_in_account(request))
    return Response(RulesetSerializer(version).data, answer)
