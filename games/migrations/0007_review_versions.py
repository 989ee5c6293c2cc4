from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0006_checkpoints"),
    ]

    operations = [
        migrations.AddField(
            model_name="review",
            name="version",
            field=models.PositiveSmallIntegerField(default=1),
        ),
    ]
