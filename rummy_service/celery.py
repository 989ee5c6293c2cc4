import os
from threading import Thread
from typing import Any

from celery import Celery, signals
from celery.beat import Scheduler, Service

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_service.settings")
# `serve` and `worker` have run the system checks by the time that a worker starts.
os.environ.setdefault("CELERY_SKIP_CHECKS", "1")

app = Celery("rummy")
app.config_from_object("django.conf:settings", namespace="CELERY")
app.autodiscover_tasks(["games.jobs"])
app.set_default()

# Threads, so that a slow push service does not keep the bots waiting.
WORKER_OPTIONS: dict[str, Any] = {
    "pool_cls": "threads",
    "concurrency": 4,
    "without_heartbeat": True,
    "without_mingle": True,
    "without_gossip": True,
}


def run_beat() -> None:
    """Its schedule is in memory, where Celery would keep a file: what is due is in the database."""
    Service(app, scheduler_cls=Scheduler).start()


def start_beat() -> None:
    """In a daemon thread that holds no state, so it needs no stopping."""
    Thread(target=run_beat, name="beat", daemon=True).start()


@signals.worker_ready.connect
def sweep_at_start(**kwargs: Any) -> None:
    app.send_task("games.tasks.sweep")


@signals.setup_logging.connect
def keep_djangos_logging(**kwargs: Any) -> None:
    """With any receiver connected, Celery leaves logging alone."""
