from collections.abc import Sequence

from .differences import Difference, differences
from .models import RulesetVersion


def with_differences(versions: Sequence[RulesetVersion]) -> list[tuple[RulesetVersion, list[Difference]]]:
    """Pairs consecutive versions, the newest first, with what each changed. Version 1 has no changes."""
    if not versions:
        return []
    oldest = versions[-1]
    before = RulesetVersion.objects.filter(ruleset=oldest.ruleset_id, number=oldest.number - 1).first()
    pairs = zip(versions, [*versions[1:], before or oldest], strict=True)
    return [(version, differences(previous.draft, version.draft)) for version, previous in pairs]
