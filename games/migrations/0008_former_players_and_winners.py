from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0007_review_versions"),
    ]

    operations = [
        migrations.AddField(
            model_name="game",
            name="won_by",
            field=models.CharField(
                blank=True, choices=[("person", "Person"), ("bot", "Bot")], max_length=16
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="left_at_version",
            field=models.PositiveIntegerField(null=True),
        ),
        migrations.AlterField(
            model_name="notice",
            name="kind",
            field=models.CharField(
                choices=[
                    ("turn", "Turn"),
                    ("reminder", "Reminder"),
                    ("over", "Over"),
                    ("replaced", "Replaced"),
                ],
                max_length=16,
            ),
        ),
    ]
