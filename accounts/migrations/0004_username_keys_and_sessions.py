from typing import Any

from django.core import signing
from django.db import migrations

from accounts.keyboards import username_key


def fill_username_keys(apps: Any, editor: Any) -> None:
    players = apps.get_model("accounts", "Player").objects.using(editor.connection.alias)
    for pk, username in list(players.exclude(username=None).values_list("pk", "username")):
        players.filter(pk=pk).update(username_key=username_key(username))


def link_sessions(apps: Any, editor: Any) -> None:
    """Note each device's session, and delete those whose device is gone."""
    alias = editor.connection.alias
    key = apps.get_model("accounts", "SecretKey").objects.using(alias).get().value
    devices = apps.get_model("accounts", "Device").objects.using(alias)
    sessions = apps.get_model("sessions", "Session").objects.using(alias)
    for session_key, data in list(sessions.values_list("pk", "session_data")):
        try:
            device = signing.loads(data, key, salt="django.contrib.sessions.SessionStore")["device"]
        except (signing.BadSignature, KeyError):
            device = None
        if not devices.filter(pk=device).update(session_key=session_key):
            sessions.filter(pk=session_key).delete()


class Migration(migrations.Migration):
    dependencies = [("accounts", "0003_code_issuers"), ("sessions", "0001_initial")]
    operations = [
        migrations.RunPython(fill_username_keys, migrations.RunPython.noop),
        migrations.RunPython(link_sessions, migrations.RunPython.noop),
    ]
