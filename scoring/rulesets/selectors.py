from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound, Refusal

from .models import Ruleset, RulesetVersion

DEFAULT_PRESET = "shanghai"


def current_versions() -> QuerySet[RulesetVersion]:
    """The newest version of every ruleset, the club's own first."""
    newest = (
        RulesetVersion.objects.filter(ruleset=OuterRef("ruleset")).order_by("-number").values("number")[:1]
    )
    versions = RulesetVersion.objects.filter(number=Subquery(newest)).select_related("ruleset")
    return versions.order_by("ruleset__is_preset", "ruleset__key")


def current_version(key: str) -> RulesetVersion:
    versions = RulesetVersion.objects.filter(ruleset__key=key).select_related("ruleset")
    if version := versions.order_by("-number").first():
        return version
    raise Refusal(_("There is no ruleset “%(key)s”.") % {"key": key}, code="unknown_preset", field="preset")


def versions_of(ruleset: Ruleset) -> QuerySet[RulesetVersion]:
    """The newest first."""
    return ruleset.versions.select_related("ruleset", "author__player").order_by("-number")


def find_version(key: str, number: int | None = None) -> RulesetVersion:
    """For a ruleset that an address names. With no number, its newest version."""
    versions = RulesetVersion.objects.filter(ruleset__key=key).select_related("ruleset", "author__player")
    if number is not None:
        versions = versions.filter(number=number)
    if version := versions.order_by("-number").first():
        return version
    raise NotFound(_("There is no such ruleset or version."))
