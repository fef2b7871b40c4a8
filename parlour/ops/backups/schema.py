"""What a backup holds: every installed model, as the migrations applied so far have shaped it."""

from collections.abc import Iterable
from typing import Any

from django.apps.registry import Apps
from django.db.migrations.loader import MigrationLoader
from django.db.models import Field, Model

Migration = tuple[str, str]

# Migrating makes these again, or else they only describe one installation at one moment.
LEFT_OUT_APPS = {"auth", "axes", "changes", "contenttypes", "ops", "sessions"}
LEFT_OUT_MODELS = {"jobs.heartbeat", "jobs.pulse"}  # The second is its name in the first release.


def kept_models(registry: Apps) -> dict[str, type[Model]]:
    models = {model._meta.label_lower: model for model in registry.get_models(include_auto_created=True)}
    return {
        label: model
        for label, model in sorted(models.items())
        if model._meta.managed
        and not model._meta.proxy
        and model._meta.app_label not in LEFT_OUT_APPS
        and label not in LEFT_OUT_MODELS
    }


def kept_fields(model: type[Model]) -> "dict[str, Field[Any, Any]]":
    return {field.attname: field for field in model._meta.local_concrete_fields if not field.generated}


def kept_migrations(migrations: Iterable[Migration]) -> list[Migration]:
    return sorted(migration for migration in migrations if migration[0] not in LEFT_OUT_APPS)


def is_from_later_release(migrations: Iterable[Migration], loader: MigrationLoader) -> bool:
    return any(migration not in loader.disk_migrations for migration in kept_migrations(migrations))
