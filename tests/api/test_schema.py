import json
from io import StringIO
from pathlib import Path

from django.core.management import call_command

COMMITTED = Path(__file__).parents[2] / "frontend/openapi.json"
RENEW = "rummy spectacular --format openapi-json --file frontend/openapi.json"


def test_the_committed_schema_is_the_one_that_is_served(new_client):
    served = new_client().ok("get", "/schema")
    assert served == json.loads(COMMITTED.read_text()), f"stale: run `{RENEW}`"


def test_the_schema_is_valid_and_needed_no_guessing():
    call_command("spectacular", "--validate", "--fail-on-warn", stdout=(schema := StringIO()))
    assert schema.getvalue().startswith("openapi: 3.1")


def test_no_migration_is_missing(db):
    call_command("makemigrations", "--check", "--dry-run", stdout=(said := StringIO()))
    assert "No changes" in said.getvalue()
