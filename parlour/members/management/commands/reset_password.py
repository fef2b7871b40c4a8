import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from parlour.members.accounts import set_password
from parlour.members.models import Account


class Command(BaseCommand):
    help = "Gives an account a new random password, signs it out everywhere, and lifts its lockout."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username")

    def handle(self, *args: Any, username: str, **options: Any) -> None:
        try:
            account = Account.objects.get_by_natural_key(username)
        except Account.DoesNotExist:
            owners = ", ".join(Account.objects.filter(is_owner=True).values_list("username", flat=True))
            raise CommandError(f"No account is called {username}. Owners: {owners or 'none yet'}.") from None
        password = secrets.token_urlsafe(12)
        set_password(account=account, password=password)
        self.stdout.write(f"The new password of {account.username}: {password}")
