from django.apps import AppConfig


class SyncConfig(AppConfig):
    name = "scoring.sync"

    def ready(self) -> None:
        from parlour.members.records import PLAYER_RECORDS

        from .records import SYNC_RECORDS

        PLAYER_RECORDS.register("sync", SYNC_RECORDS)
