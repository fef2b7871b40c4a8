from django.apps import AppConfig


class PhonesConfig(AppConfig):
    name = "scoring.phones"

    def ready(self) -> None:
        from parlour.members.records import PLAYER_RECORDS
        from scoring.matches.listeners import REMATCH_LISTENERS

        from .claims import PHONE_RECORDS, carry_over_claims

        PLAYER_RECORDS.register("phones", PHONE_RECORDS)
        REMATCH_LISTENERS.register("phones", carry_over_claims)
