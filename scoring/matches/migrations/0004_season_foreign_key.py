from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def forget_deleted_seasons(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    """Without a foreign key, a season could be deleted just as a match began in it."""
    seasons = apps.get_model("leagues", "Season").objects.values("pk")
    matches = apps.get_model("matches", "Match").objects.filter(season_id__isnull=False)
    matches.exclude(season_id__in=seasons).update(season_id=None)


class Migration(migrations.Migration):
    dependencies = [("leagues", "0001_initial"), ("matches", "0003_scores_in_the_ledger")]

    operations = [
        migrations.RunPython(forget_deleted_seasons),
        migrations.RenameField("match", "sitters", "occupants"),
        migrations.RenameField("match", "season_id", "season"),
        migrations.AlterField(
            "match",
            "season",
            models.ForeignKey("leagues.Season", models.PROTECT, null=True, blank=True, related_name="+"),
        ),
    ]
