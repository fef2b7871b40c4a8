from django.apps import AppConfig


class TablesConfig(AppConfig):
    name = "scoring.tables"

    def ready(self) -> None:
        from parlour.members.devices import TABLE_NAMES
        from scoring.rulesets.services import RULESET_CHECKS

        from .selectors import find_table
        from .services import check_tables

        RULESET_CHECKS.register("tables", check_tables)
        TABLE_NAMES.register("tables", lambda table_id: find_table(table_id).name)
