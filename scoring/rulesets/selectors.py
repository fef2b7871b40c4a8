from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from parlour.core.errors import Refusal

from .models import RulesetVersion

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
