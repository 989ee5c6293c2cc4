"""The `rummy` command: Django's management commands, with `serve` as the default."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError

from rummy_service import data_folder

WITHOUT_DATA = {"judge", "solve", "arena", "demo", "spectacular", "help", "--help", "-h"}


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "rummy_service.settings"
    program, *words = sys.argv
    if not words or (words[0].startswith("-") and words[0] not in WITHOUT_DATA):
        words.insert(0, "serve")
    try:
        folder = settings.DATA_DIR  # reading it reports any bad setting here, in one line
        if words[0] not in WITHOUT_DATA:
            data_folder.prepare(folder)
        execute_from_command_line([program, *words])
    except ImproperlyConfigured as error:
        sys.exit(str(error))
    except DatabaseError as error:
        sys.exit(f"The database cannot be used: {' '.join(str(error).split())}")
    except KeyboardInterrupt:
        sys.exit(130)
