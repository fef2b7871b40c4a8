from django.apps.registry import Apps
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor


def cancel_invitations_to_blocked_members(apps: Apps, editor: BaseDatabaseSchemaEditor) -> None:
    blocked = apps.get_model("members", "Account").objects.filter(is_active=False, player__isnull=False)
    apps.get_model("members", "OneUseCode").objects.filter(subject_id__in=blocked.values("player")).delete()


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
        migrations.RunPython(cancel_invitations_to_blocked_members, migrations.RunPython.noop),
    ]
