from django.apps import AppConfig


class MembersConfig(AppConfig):
    name = "parlour.members"
