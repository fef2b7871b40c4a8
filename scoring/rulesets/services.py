from collections.abc import Callable
from itertools import chain, count

from django.db import IntegrityError
from django.db.models import ProtectedError
from django.utils.text import slugify
from django.utils.translation import gettext as _

from parlour.changes.log import record_changes
from parlour.core.db import write_transaction
from parlour.core.errors import Conflict
from parlour.core.registry import Registry
from parlour.core.text import clean_line
from parlour.members.models import Account
from scoring.engine.items import Name
from scoring.engine.rules import Rules, check_playable

from .drafts import MAX_NAME_LENGTH, Draft
from .models import MAX_KEY_LENGTH, Ruleset, RulesetVersion
from .refusals import engine_refusals
from .selectors import find_version, name_for

MAX_RULESETS = 100
RESERVED_KEYS = frozenset({"import", "check"})  # Other pages and routes have these paths.

RULESET_CHECKS: Registry[Callable[[Ruleset, Rules], None]] = Registry()
"""Each raises a refusal if the new rules would break something that uses the ruleset."""
RULESET_DELETIONS: Registry[Callable[[Ruleset], None]] = Registry()
"""Each lets go of a ruleset that is about to be deleted, or raises a refusal."""


class StaleRuleset(Conflict):
    code = "stale_version"

    def __init__(self, present: RulesetVersion) -> None:
        detail = _("Someone else has changed these rules. Look at version %(number)d before you save again.")
        super().__init__(detail % {"number": present.number}, field="version", version=present.number)


def add_ruleset(*, draft: Draft, by: Account | None, key: str = "") -> RulesetVersion:
    """Adds a ruleset of the club's own. Without a key, it gets one from its English name."""
    key_taken = Conflict(_("Another ruleset has this key."), code="key_taken", field="key")
    with write_transaction():
        taken = set(Ruleset.objects.values_list("key", flat=True))
        if len(taken) >= MAX_RULESETS:
            detail = _("A parlour can have at most %(most)d rulesets.") % {"most": MAX_RULESETS}
            raise Conflict(detail, code="too_many_rulesets")
        if key in RESERVED_KEYS:
            raise key_taken
        try:
            ruleset = Ruleset.objects.create(key=key or _free_key(draft.name, taken | RESERVED_KEYS))
        except IntegrityError as error:
            raise key_taken from error
        return add_version(ruleset=ruleset, name=draft.name, rules=draft.rules, by=by)


def edit_ruleset(*, ruleset: Ruleset, draft: Draft, based_on: int, by: Account | None) -> RulesetVersion:
    """Refuses if the version that the editor saw is no longer the newest, unless this is a retry."""
    check_is_own(ruleset)
    with write_transaction():
        Ruleset.objects.select_for_update().filter(pk=ruleset.pk).first()
        present = find_version(ruleset.key)
        if present.number != based_on and present.draft != draft:
            raise StaleRuleset(present)
        return add_version(ruleset=ruleset, name=draft.name, rules=draft.rules, by=by)


def delete_ruleset(*, ruleset: Ruleset) -> None:
    check_is_own(ruleset)
    try:
        with write_transaction():
            Ruleset.objects.select_for_update().filter(pk=ruleset.pk).first()
            for let_go in RULESET_DELETIONS:
                let_go(ruleset)
            ruleset.versions.all().delete()
            ruleset.delete()
    except ProtectedError as error:
        detail = _("These rules cannot be deleted, because a match or a season on record names them.")
        raise Conflict(detail, code="ruleset_in_use") from error


def add_version(*, ruleset: Ruleset, name: Name, rules: Rules, by: Account | None) -> RulesetVersion:
    """Saves the rules as the ruleset's next version, unless they are its present one."""
    name = Name(
        clean_line(name.en, field="name_en", max_length=MAX_NAME_LENGTH),
        clean_line(name.ko, field="name_ko", max_length=MAX_NAME_LENGTH),
    )
    with engine_refusals():
        check_playable(rules)
    with write_transaction():
        Ruleset.objects.select_for_update().get(pk=ruleset.pk)
        name = name_for(ruleset, name)
        present = ruleset.versions.order_by("-number").first()
        if present and (present.name, present.rules) == (name, rules):
            return present
        check_breaks_nothing(ruleset, rules)
        record_changes(ruleset.tables.all())
        return ruleset.versions.create(
            number=present.number + 1 if present else 1,
            name_en=name.en,
            name_ko=name.ko,
            document=rules.to_document(),
            author=by,
        )


def check_breaks_nothing(ruleset: Ruleset, rules: Rules) -> None:
    for check in RULESET_CHECKS:
        check(ruleset, rules)


def check_is_own(ruleset: Ruleset) -> None:
    if ruleset.is_preset:
        raise Conflict(_("A preset cannot be changed. Make a copy, and change that."), code="preset_is_fixed")


def _free_key(name: Name, taken: set[str]) -> str:
    stem = slugify(name.en)[: MAX_KEY_LENGTH - len(f"-{MAX_RULESETS}")] or "house"
    return next(key for key in chain([stem], (f"{stem}-{n}" for n in count(2))) if key not in taken)
