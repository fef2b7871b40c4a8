from collections.abc import Callable

from parlour.core.db import write_transaction
from parlour.core.registry import Registry
from parlour.core.text import clean_line
from parlour.members.models import Account
from scoring.engine.items import Name
from scoring.engine.rules import Rules, check_playable

from .models import MAX_NAME_LENGTH, Ruleset, RulesetVersion
from .refusals import engine_refusals

RULESET_CHECKS: Registry[Callable[[Ruleset, Rules], None]] = Registry()
"""Each raises a refusal if the new rules would break something that uses the ruleset."""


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
        present = ruleset.versions.order_by("-number").first()
        if present and (present.name, present.document) == (name, rules.to_document()):
            return present
        for check in RULESET_CHECKS:
            check(ruleset, rules)
        return ruleset.versions.create(
            number=present.number + 1 if present else 1,
            name_en=name.en,
            name_ko=name.ko,
            document=rules.to_document(),
            author=by,
        )
