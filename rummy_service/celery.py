import os
from typing import Any

from celery import Celery, signals

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_service.settings")
# `serve` and `worker` have run the system checks by the time that a worker starts.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("rummy")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks()
app.set_default()

# Threads, so that a slow push service does not keep the bots waiting.
WORKER_OPTIONS: dict[str, Any] = {
    "pool_cls": "threads",
    "concurrency": 4,
    "without_heartbeat": True,
    "without_mingle": True,
    "without_gossip": True,
}


@signals.worker_ready.connect
def sweep_at_start(**kwargs: Any) -> None:
    app.send_task("games.tasks.sweep")


@signals.setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """With any receiver connected, Celery leaves logging alone."""
