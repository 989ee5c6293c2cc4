from typing import Any

from django.core.management.utils import get_random_secret_key
from django.db import migrations, models


def make_key(apps: Any, editor: Any) -> None:
    keys = apps.get_model("accounts", "SecretKey").objects.using(editor.connection.alias)
    keys.create(value=get_random_secret_key())


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [
        migrations.CreateModel(
            name="SecretKey",
            fields=[
                (
                    "id",
                    models.BigAutoField(
                        auto_created=True, primary_key=True, serialize=False, verbose_name="ID"
                    ),
                ),
                ("value", models.CharField(max_length=100)),
            ],
        ),
        migrations.RunPython(make_key, migrations.RunPython.noop),
    ]
