"""Rulesets as TOML. A file lists what differs from the Shanghai defaults."""

import tomllib

from scoring.engine.items import Name
from scoring.engine.rules import SHANGHAI, Rules
from scoring.engine.settings import RANGES

NO_NUMBER = "none"  # TOML has no null.


def read_ruleset(text: str) -> tuple[Name, Rules]:
    document = tomllib.loads(text)
    settings = {
        key: None if key in RANGES and value == NO_NUMBER else value
        for key, value in document.get("settings", {}).items()
    }
    return Name(**document["name"]), SHANGHAI.overridden({**settings, "values": document.get("items", {})})
