"""The real settings, for tests that run Django in their own process."""

import atexit
import os
import shutil
import tempfile

from tests.harness.processes import free_port

_folder = tempfile.mkdtemp(prefix="rummy-tests-")
atexit.register(shutil.rmtree, _folder)
for _name in [name for name in os.environ if name.startswith("RUMMY_")]:
    del os.environ[_name]
os.environ.update(RUMMY_DATA_DIR=_folder, RUMMY_SIGNUP="open", RUMMY_BOT_PAUSE="0")
os.environ.update(DATABASE_URL="", REDIS_URL="", EMAIL_URL="")
if os.environ.get("TEST_DATABASE") == "postgres":
    # conftest.py starts a server on this port.
    os.environ["DATABASE_URL"] = f"postgres://postgres@127.0.0.1:{free_port()}/postgres"

from rummy_service.settings import *  # noqa: E402, F403

SECRET_KEY = "not the database's, which most tests here may not touch"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
