from typing import Any

from django.apps import AppConfig
from django.db import connection
from django.db.migrations.executor import MigrationExecutor
from django.db.models.signals import post_migrate


class RulesetsConfig(AppConfig):
    name = "scoring.rulesets"

    def ready(self) -> None:
        post_migrate.connect(_load_presets, sender=self)


def _load_presets(**signal: Any) -> None:
    """Only once every migration is applied, since saving a ruleset reads other apps' tables too."""
    from .presets import load_presets

    executor = MigrationExecutor(connection)
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        load_presets()
