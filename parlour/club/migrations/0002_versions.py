from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("club", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="club",
            name="version",
            field=models.PositiveIntegerField(db_default=0, default=0, help_text="Each edit adds 1."),
        ),
    ]
