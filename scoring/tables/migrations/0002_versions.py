from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("tables", "0001_initial"),
    ]

    operations = [
        migrations.AddField(
            model_name="table",
            name="version",
            field=models.PositiveIntegerField(db_default=0, default=0, help_text="Each edit adds 1."),
        ),
        migrations.AlterField(
            model_name="table",
            name="name",
            field=models.CharField(max_length=60),
        ),
    ]
