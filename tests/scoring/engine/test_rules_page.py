"""The tables of docs/rules.md say what the catalogue, the settings and the presets do."""

import json
from pathlib import Path

from scoring.engine.rules import BUILT_IN
from scoring.engine.settings import RANGES, SETTING_KEYS, Settings
from scoring.rulesets.files import read_ruleset

ROOT = Path(__file__).parents[3]
PRESETS = {
    path.stem: read_ruleset(path.read_text(encoding="utf-8"))[1] for path in ROOT.glob("seeds/presets/*.toml")
}


def rows_under(heading):
    """The cells of each row that begins with a key."""
    section = (
        (ROOT / "docs/rules.md").read_text(encoding="utf-8").split(f"\n## {heading}\n")[1].split("\n## ")[0]
    )
    rows = (line.replace("`", "") for line in section.splitlines() if line.startswith("| `"))
    return [[cell.strip(" ◆") for cell in row.split("|")[1:-1]] for row in rows]


def worth(item):
    values = {"points": item.points, "fan": item.fan}
    return ", ".join(f"{value} {unit}" for unit, value in values.items() if value) or "off"


def test_items():
    shanghai, classical = PRESETS["shanghai"].items, PRESETS["classical"].items

    assert shanghai == BUILT_IN
    assert [row[:3] + row[4:] for row in rows_under("◆ Items")] == [
        [f"{key} †" if item.extra else key, item.name.en, item.name.ko, worth(item), worth(classical[key])]
        for key, item in shanghai.items()
    ]


def test_settings():
    ranges = {key: f"{least:,} to {most:,}" for key, (least, most) in RANGES.items()}

    assert [row[:3] for row in rows_under("Settings")] == [
        [key, json.dumps(getattr(Settings(), key)).strip('"'), ranges.get(key, "")] for key in SETTING_KEYS
    ]


def test_presets():
    assert {key: (stack, limit) for key, stack, limit, *_ in rows_under("Presets")} == {
        key: (
            f"{rules.settings.starting_stack:,}",
            f"{rules.settings.limit:,}" if rules.settings.limit else "none",
        )
        for key, rules in PRESETS.items()
    }
