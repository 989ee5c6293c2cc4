import gc
import re

import httpx
import pytest
from django.conf import settings
from django.core import signals
from django.core.cache import cache
from django.core.wsgi import get_wsgi_application
from django.db import close_old_connections

from tests.harness.client import Client, Family
from tests.harness.service import Server
from tests.harness.stores import Postgres, Redis

gc.set_threshold(20_000)  # as `rummy` does

# These start first, so that no worker is still at one when the others have finished.
LONG = re.compile("test_installing|test_first_game|app/test_languages|e2e/(engines|trips|path)")


@pytest.hookimpl(trylast=True)  # after pytest-django, which has an order of its own
def pytest_collection_modifyitems(items):
    if "postgresql" in settings.DATABASES["default"]["ENGINE"]:
        items[:] = [
            it for it in items if "db" in it.fixturenames and "simulation" not in it.keywords
        ]
    # A worker keeps one browser, and while its event loop runs Django refuses the database.
    items.sort(key=lambda it: (it.nodeid.startswith("tests/e2e/"), not LONG.search(it.nodeid)))


@pytest.fixture(scope="session")
def django_db_modify_db_settings():
    database = settings.DATABASES["default"]
    if "postgresql" not in database["ENGINE"]:
        yield
        return
    with Postgres(port=database["PORT"], durable=False):
        yield


@pytest.fixture
def new_client(db):
    """Makes clients that call Django in this process, through all its middleware."""
    application = get_wsgi_application()
    cache.clear()

    def make(address="127.0.0.1"):
        transport = httpx.WSGITransport(application, remote_addr=address)
        return Client("http://rummy.test", transport=transport)

    # As Django's own test client does: the test's transaction must outlive each request.
    around_requests = [signals.request_started, signals.request_finished]
    for signal in around_requests:
        signal.disconnect(close_old_connections)
    yield make
    for signal in around_requests:
        signal.connect(close_old_connections)


@pytest.fixture
def family(new_client):
    return Family(new_client)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One real server for the tests that neither restart nor configure it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running
        assert "Traceback" not in running.log, running.log


@pytest.fixture(scope="session")
def postgres():
    with Postgres(durable=False) as running:
        yield running


@pytest.fixture
def redis(tmp_path):
    with Redis(tmp_path) as running:
        yield running
