from django.db.models import OuterRef, QuerySet, Subquery
from django.utils.translation import gettext as _

from parlour.core.errors import NotFound, Refusal
from parlour.core.text import numbered_apart
from scoring.engine.items import Name

from .drafts import MAX_NAME_LENGTH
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
    """Finds a version of a ruleset named in a URL, by default the newest, or raises `NotFound`."""
    versions = RulesetVersion.objects.filter(ruleset__key=key).select_related("ruleset", "author__player")
    if number is not None:
        versions = versions.filter(number=number)
    if version := versions.order_by("-number").first():
        return version
    raise NotFound(_("There is no such ruleset or version."))


def unused_name(name: Name, *, other_than: Ruleset | None = None) -> Name:
    """Adds a number to the name if another ruleset has it, so that no list shows one name twice."""
    others = [version for version in current_versions() if version.ruleset != other_than]
    taken = {text.casefold() for version in others for text in (version.name_en, version.name_ko)}
    return Name(*numbered_apart([name.en, name.ko], taken, MAX_NAME_LENGTH))


def name_for(ruleset: Ruleset, name: Name) -> Name:
    """What the ruleset would be called if it were saved under this name. It may keep the one that it has."""
    present = versions_of(ruleset).first()
    is_kept = ruleset.is_preset or (present and present.name == name)
    return name if is_kept else unused_name(name, other_than=ruleset)
