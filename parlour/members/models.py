import unicodedata
from typing import Any, ClassVar
from uuid import uuid4

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.validators import UnicodeUsernameValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.core.models import Versioned

MAX_NAME_LENGTH = 60
MAX_NICKNAME_LENGTH = 30
MAX_USERNAME_LENGTH = 150


class Player(Versioned):
    """Someone who plays. They need no account, and two may share a name."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    name = models.CharField(max_length=MAX_NAME_LENGTH, db_index=True)
    nickname = models.CharField(max_length=MAX_NICKNAME_LENGTH, blank=True)
    is_listed = models.BooleanField(default=True, help_text="Offered when players are picked.")
    merged_into = models.ForeignKey("self", models.PROTECT, null=True, blank=True, related_name="merged")
    created_at = models.DateTimeField(default=timezone.now)
    last_seated_at = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return self.label

    @property
    def label(self) -> str:
        return f"{self.name} ({self.nickname})" if self.nickname else self.name


class Role(models.TextChoices):
    """The staff groups."""

    FLOOR = "floor", _("Floor")
    RULES = "rules", _("Rules")
    LEAGUES = "leagues", _("Leagues")


class AccountManager(BaseUserManager["Account"]):
    def get_by_natural_key(self, username: str | None) -> "Account":
        return self.get(username=Account.normalize_username(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "Account":
        account = self.model(username=Account.normalize_username(username), **fields)
        account.set_password(password)
        account.save()
        return account

    def create_superuser(self, username: str, password: str | None = None) -> "Account":
        return self.create_user(username, password, is_owner=True)


class Account(Versioned, AbstractBaseUser):
    """A member's sign-in. An account with any role, or an owner's, belongs to the staff."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    username = models.CharField(
        _("username"), max_length=MAX_USERNAME_LENGTH, unique=True, validators=[UnicodeUsernameValidator()]
    )
    player = models.OneToOneField(Player, models.PROTECT, null=True, blank=True, related_name="account")
    roles = models.JSONField(default=list, blank=True)
    is_owner = models.BooleanField(default=False)
    is_active = models.BooleanField(default=True)

    objects: ClassVar[AccountManager] = AccountManager()

    USERNAME_FIELD = "username"

    @classmethod
    def normalize_username(cls, username: Any) -> Any:
        """Phones capitalise the first letter, so case never tells two usernames apart."""
        return unicodedata.normalize("NFKC", username).strip().lower()

    @property
    def is_staff(self) -> bool:
        return self.is_owner or bool(self.roles)

    @property
    def label(self) -> str:
        return self.player.label if self.player else self.username


class Device(models.Model):
    """A paired tablet or wall display. Its credential lasts until it is revoked."""

    class Kind(models.TextChoices):
        TABLET = "tablet", _("Tablet")
        WALL = "wall", _("Wall display")

    id = models.UUIDField(primary_key=True, default=uuid4)
    kind = models.CharField(max_length=10, choices=Kind)
    # A foreign key would make accounts and the puzzles depend on scoring's migrations. The id cannot be left
    # dangling, since a table is only ever retired, never deleted.
    table_id = models.UUIDField(null=True, blank=True, help_text="No foreign key: tables are a layer above.")
    token_digest = models.CharField(max_length=64, unique=True)
    paired_at = models.DateTimeField(default=timezone.now)
    last_seen_at = models.DateTimeField(default=timezone.now)
    revoked_at = models.DateTimeField(null=True, blank=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=models.Q(kind="tablet", table_id__isnull=False)
                | models.Q(kind="wall", table_id__isnull=True),
                name="tablets_alone_have_a_table",
            )
        ]

    def __str__(self) -> str:
        return self.get_kind_display()


class OneUseCode(models.Model):
    class Purpose(models.TextChoices):
        SETUP = "setup"
        INVITATION = "invitation"
        PAIRING = "pairing"

    digest = models.CharField(max_length=64, primary_key=True)
    purpose = models.CharField(max_length=12, choices=Purpose)
    subject_id = models.UUIDField(null=True, blank=True, help_text="The player invited, or the table.")
    issued_by = models.ForeignKey(Account, models.CASCADE, null=True, blank=True, related_name="+")
    roles = models.JSONField(default=list, blank=True, help_text="What an invitation to the staff grants.")
    expires_at = models.DateTimeField()
    batch = models.UUIDField(null=True, blank=True, help_text="Shared by the codes that were made together.")

    def __str__(self) -> str:
        return self.purpose
