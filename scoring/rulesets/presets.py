from parlour.core.db import write_transaction
from parlour.core.paths import data_file

from .files import read_ruleset
from .models import Ruleset
from .services import add_version


def load_presets() -> None:
    """Stores each preset file. One that a release has changed gains a version."""
    with write_transaction():
        for path in sorted(data_file("seeds", "presets").glob("*.toml")):
            name, rules = read_ruleset(path.read_text(encoding="utf-8"))
            ruleset, _is_new = Ruleset.objects.get_or_create(key=path.stem, defaults={"is_preset": True})
            if ruleset.is_preset:
                add_version(ruleset=ruleset, name=name, rules=rules, by=None)
