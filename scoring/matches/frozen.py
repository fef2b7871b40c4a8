"""A match's own copy of its rules. It is keyed by its content, so a cached copy is never stale."""

from functools import lru_cache
from typing import Any, NamedTuple

from parlour.core.digests import digest_of_json
from scoring.engine.items import Name
from scoring.engine.rules import Rules
from scoring.rulesets.documents import describe_rules
from scoring.rulesets.models import RulesetVersion

from .models import FrozenRules


class Frozen(NamedTuple):
    key: str
    name: Name
    version: int
    rules: Rules


def freeze(version: RulesetVersion, rules: Rules) -> FrozenRules:
    name = {"en": version.name_en, "ko": version.name_ko}
    document = {
        "key": version.ruleset.key,
        "name": name,
        "version": version.number,
        "rules": rules.to_document(),
    }
    return FrozenRules.objects.get_or_create(
        digest=digest_of_json(document), defaults={"document": document}
    )[0]


@lru_cache(maxsize=128)
def load_frozen(digest: str) -> Frozen:
    document = FrozenRules.objects.get(digest=digest).document
    rules = Rules.from_document(document["rules"])
    return Frozen(document["key"], Name(**document["name"]), document["version"], rules)


@lru_cache(maxsize=128)
def described_rules(digest: str, language: str) -> dict[str, Any]:
    return describe_rules(load_frozen(digest).rules, language)
