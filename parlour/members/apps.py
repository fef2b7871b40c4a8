from django.apps import AppConfig


class MembersConfig(AppConfig):
    name = "parlour.members"

    def ready(self) -> None:
        from .account_records import ACCOUNT_RECORDS
        from .records import PLAYER_RECORDS

        PLAYER_RECORDS.register("accounts", ACCOUNT_RECORDS)
