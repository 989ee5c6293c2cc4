import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("accounts", "0002_secret_key")]
    operations = [
        migrations.RenameModel("Guess", "FailedAttempt"),
        migrations.AddField("device", "session_key", models.CharField(blank=True, max_length=40)),
        migrations.AddField("player", "username_key", models.TextField(blank=True, db_index=True)),
        migrations.AddField(
            "pairingcode",
            "issued_by",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="+",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            "pairingcode",
            "issued_on",
            models.ForeignKey(
                null=True,
                on_delete=django.db.models.deletion.CASCADE,
                related_name="issued_codes",
                to="accounts.device",
            ),
        ),
    ]
