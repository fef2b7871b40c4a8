from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = []

    operations = [
        migrations.CreateModel(
            name="BackupState",
            fields=[
                (
                    "id",
                    models.PositiveSmallIntegerField(
                        default=1, editable=False, primary_key=True, serialize=False
                    ),
                ),
                ("second_folder", models.CharField(blank=True, max_length=250)),
                (
                    "last_taken_at",
                    models.DateTimeField(help_text="The last download or `parlour backup`.", null=True),
                ),
            ],
            options={
                "constraints": [
                    models.CheckConstraint(condition=models.Q(("id", 1)), name="one_backup_state")
                ],
            },
        ),
    ]
