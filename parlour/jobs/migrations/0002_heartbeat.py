from django.db import migrations


class Migration(migrations.Migration):
    dependencies = [("jobs", "0001_initial")]

    operations = [
        migrations.AlterModelTable("Pulse", "jobs_pulse"),
        migrations.RenameModel("Pulse", "Heartbeat"),
    ]
