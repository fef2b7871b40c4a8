import uuid

from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("leagues", "0003_versions"),
    ]

    operations = [
        migrations.AddField(
            model_name="season",
            name="standings_token",
            field=models.UUIDField(
                default=uuid.uuid4, help_text="Replaced whenever the standings may change."
            ),
        ),
        migrations.AddIndex(
            model_name="result",
            index=models.Index(fields=["season", "day"], name="results_of_a_season"),
        ),
    ]
