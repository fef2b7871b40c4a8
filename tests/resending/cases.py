"""How to use each form and route once, so that the tests can send it twice, or from a screen that is stale.

A case takes a `Club`, sets up what it needs, and returns what to send. Each area has a module of cases.
"""

from functools import cached_property
from importlib import import_module
from pathlib import Path

from django.apps import apps

from parlour.members.models import Player
from scoring.tables.services import add_table
from tests.conftest import sign_up


class Cases(dict):
    """By name. `exempt` says which need no case, and why."""

    def __init__(self):
        self.exemptions = {}

    def case(self, name):
        return lambda function: self.setdefault(name, function)

    def exempt(self, names, *, because):
        self.exemptions |= dict.fromkeys(names.split(), because)

    @property
    def covered(self):
        return self.keys() | self.exemptions.keys()


FORMS = Cases()
"""By the URL name that a form posts to: the path of a page that shows the form, and what to type."""

POSTS = Cases()
"""By route: the path and the body. The test adds an `id` if the schema has one."""

EDIT_FORMS = Cases()
"""By URL name: the page's path, one person's changes, and another's to other fields if it has any."""

EDITS = Cases()
"""By "METHOD route": the path that shows the version, the path to send to, and two different bodies."""


class Club:
    """Makes each thing when a case first asks for it. The owner sends every request."""

    @cached_property
    def players(self):
        return [Player.objects.create(name=name) for name in ("Mina", "Jun", "Hana", "Leo")]

    @cached_property
    def owner(self):
        return sign_up("owner", is_owner=True, player=self.players[0])

    @cached_property
    def table(self):
        return add_table(name="Table 1")

    @cached_property
    def match(self):
        return self.owner.start(self.table, self.players)


def everything_stored():
    """Every row, but for those that note who is signed in."""
    left_out = {"axes", "changes", "contenttypes", "knox", "sessions"}
    return {
        model._meta.label: list(model._base_manager.order_by("pk").values_list())
        for model in apps.get_models(include_auto_created=True)
        if model._meta.app_label not in left_out and model._meta.label != "core.IdempotencyKey"
    }


for module in sorted(Path(__file__).parent.glob("*_cases.py")):
    import_module(f"tests.resending.{module.stem}")
