from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "scoring.tables"

    def ready(self) -> None:
        from parlour.members.devices import TABLE_NAMES
        from scoring.rulesets.services import RULESET_CHECKS, RULESET_DELETIONS

        from .selectors import find_table
        from .services import check_tables, release_ruleset

        RULESET_CHECKS.register("tables", check_tables)
        RULESET_DELETIONS.register("tables", release_ruleset)
        TABLE_NAMES.register("tables", lambda table_id: find_table(table_id).name)
