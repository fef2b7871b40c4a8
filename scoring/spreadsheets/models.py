from uuid import uuid4

from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from parlour.core.models import Versioned
from parlour.jobs.models import Job
from parlour.members.models import Account, Player
from scoring.leagues.models import Batch, Season

MAX_FILE_NAME_LENGTH = 120


class Status(models.TextChoices):
    READING = "reading", _("Being read")
    STUCK = "stuck", _("Needs your help")
    READY = "ready", _("Ready to import")
    STORING = "storing", _("Being stored")
    STORED = "stored", _("Imported")
    TAKEN_BACK = "taken_back", _("Taken back")
    DISCARDED = "discarded", _("Discarded")


AWAITING_STAFF = (Status.STUCK, Status.READY)
UNDER_WAY = (Status.READING, Status.STORING)


class Import(Versioned):
    """One file on its way into a season. Once it is stored, only its `spellings` keep names from the file."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    season = models.ForeignKey(Season, models.CASCADE, related_name="imports")
    file_name = models.CharField(max_length=MAX_FILE_NAME_LENGTH)
    created_at = models.DateTimeField(default=timezone.now)
    created_by = models.ForeignKey(Account, models.PROTECT, null=True, blank=True, related_name="+")
    status = models.CharField(max_length=12, choices=Status)
    changed_at = models.DateTimeField(default=timezone.now)
    job = models.ForeignKey(Job, models.SET_NULL, null=True, blank=True, related_name="+")

    options = models.JSONField(default=dict, blank=True)
    answers = models.JSONField(default=dict, blank=True, help_text='By name: a player\'s id, or "new".')
    outline = models.JSONField(null=True, blank=True)
    preview = models.JSONField(null=True, blank=True)
    problem = models.TextField(blank=True)
    problem_field = models.CharField(max_length=20, blank=True, help_text="The option that would settle it.")

    batch = models.OneToOneField(Batch, models.SET_NULL, null=True, blank=True, related_name="+")
    new_players = models.ManyToManyField(
        Player, blank=True, related_name="+", help_text="Unlisted until stored."
    )
    added = models.PositiveIntegerField(default=0, help_text="How many matches it stored.")

    class Meta:
        ordering = ["-created_at", "id"]

    def __str__(self) -> str:
        return self.file_name

    @property
    def is_under_way(self) -> bool:
        return self.status in UNDER_WAY and not (self.job and self.job.status == "failed")


class Upload(models.Model):
    """The file itself, in the database so that any host's worker can read it."""

    of = models.OneToOneField(Import, models.CASCADE, primary_key=True, related_name="upload")
    content = models.BinaryField()

    def __str__(self) -> str:
        return str(self.pk)


class Spelling(models.Model):
    """Whom a stored import took a name to be, so that a later file with that name means the same player."""

    of = models.ForeignKey(Import, models.CASCADE, related_name="spellings")
    key = models.TextField(help_text="The name, as `spelling_key` gives it.")
    player = models.ForeignKey(Player, models.CASCADE, related_name="+")

    def __str__(self) -> str:
        return self.key
