from django.db import models

MAX_FOLDER_LENGTH = 250


class BackupState(models.Model):
    """The one row about this installation's backups. It is not itself backed up."""

    id = models.PositiveSmallIntegerField(primary_key=True, default=1, editable=False)
    second_folder = models.CharField(max_length=MAX_FOLDER_LENGTH, blank=True)
    last_taken_at = models.DateTimeField(null=True, help_text="The last download or `parlour backup`.")

    class Meta:
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_backup_state")]

    def __str__(self) -> str:
        return self.second_folder
