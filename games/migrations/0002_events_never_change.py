"""The database itself refuses to update an event.

SQLite drops a table's triggers when Django rebuilds it, so a migration that alters `Event` must
create this one again. A test notices if it does not.
"""

from typing import Any

from django.db import migrations

CREATE = {
    "sqlite": [
        "CREATE TRIGGER events_never_change BEFORE UPDATE ON games_event "
        "BEGIN SELECT RAISE(ABORT, 'events never change'); END",
    ],
    "postgresql": [
        "CREATE FUNCTION refuse_event_update() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN "
        "RAISE EXCEPTION 'events never change' USING ERRCODE = 'restrict_violation'; END $$",
        "CREATE TRIGGER events_never_change BEFORE UPDATE ON games_event "
        "FOR EACH ROW EXECUTE FUNCTION refuse_event_update()",
    ],
}
DROP = {
    "sqlite": "DROP TRIGGER events_never_change",
    "postgresql": "DROP FUNCTION refuse_event_update CASCADE",
}


def create(apps: Any, editor: Any) -> None:
    for statement in CREATE[editor.connection.vendor]:
        editor.execute(statement)


def drop(apps: Any, editor: Any) -> None:
    editor.execute(DROP[editor.connection.vendor])


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(create, drop)]
