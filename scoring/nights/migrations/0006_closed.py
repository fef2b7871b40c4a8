from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("seating", "0005_final_size"),
    ]

    operations = [
        migrations.AddField(
            model_name="night",
            name="is_closed",
            field=models.BooleanField(
                default=False,
                help_text="Everyone has gone home. Starting a round, or saving it, opens it again.",
            ),
        ),
    ]
