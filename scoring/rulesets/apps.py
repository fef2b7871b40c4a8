from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.models.signals import post_migrate


class RulesetsConfig(AppConfig):
    name = "scoring.rulesets"

    def ready(self) -> None:
        post_migrate.connect(_load_presets, sender=self)


def _load_presets(**signal: Any) -> None:
    from .presets import load_presets

    if "rulesets_ruleset" in connection.introspection.table_names():
        load_presets()
