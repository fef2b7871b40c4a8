from functools import cache

from parlour.core.db import write_transaction
from parlour.core.paths import data_file
from scoring.engine.settings import Settings

from .drafts import Draft
from .files import read_ruleset
from .models import Ruleset
from .services import add_version


@cache
def presets() -> dict[str, Draft]:
    paths = sorted(data_file("seeds", "presets").glob("*.toml"))
    return {path.stem: read_ruleset(path.read_text(encoding="utf-8")) for path in paths}


def source_stacks() -> list[Settings]:
    """The three pairs of stack and limit that the Shanghai text gives."""
    return [presets()[key].rules.settings for key in ("shanghai-old", "shanghai", "shanghai-grand")]


def load_presets() -> None:
    """Stores each preset file. One that a release has changed gains a version."""
    with write_transaction():
        for key, (name, rules) in presets().items():
            ruleset, _is_new = Ruleset.objects.get_or_create(key=key, defaults={"is_preset": True})
            if ruleset.is_preset:
                add_version(ruleset=ruleset, name=name, rules=rules, by=None)
