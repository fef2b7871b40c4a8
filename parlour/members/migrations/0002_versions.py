from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("members", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="account",
            name="version",
            field=models.PositiveIntegerField(db_default=0, default=0, help_text="Each edit adds 1."),
        ),
        migrations.AddField(
            model_name="oneusecode",
            name="batch",
            field=models.UUIDField(
                blank=True, help_text="Shared by the codes that were made together.", null=True
            ),
        ),
        migrations.AddField(
            model_name="player",
            name="version",
            field=models.PositiveIntegerField(db_default=0, default=0, help_text="Each edit adds 1."),
        ),
    ]
