"""Backups made inside a test's transaction."""

import io

from django.apps import apps
from django.db import transaction

from parlour.ops.backups.dump import dump
from parlour.ops.backups.schema import kept_models


def contents():
    return {
        label: list(model._base_manager.order_by("pk").values()) for label, model in kept_models(apps).items()
    }


def backup_of(fill):
    """The file and the rows of a database so filled, which is then emptied again."""
    file = io.BytesIO()
    with transaction.atomic():
        fill()
        dump(file)
        rows = contents()
        transaction.set_rollback(True)
    return file.getvalue(), rows
