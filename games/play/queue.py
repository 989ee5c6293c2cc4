"""Asking the worker to do something soon. What is due is in the database, so this may fail."""

import logging

from celery import current_app
from django.db import transaction

logger = logging.getLogger(__name__)


def enqueue(task: str, *args: str | int, delay: float = 0) -> None:
    """Send `games.tasks.<task>` once the current transaction has committed."""

    def send() -> None:
        try:
            current_app.send_task(f"games.tasks.{task}", args, countdown=delay or None, retry=False)
        except Exception as error:
            logger.warning("%s was not queued (%s). A sweep will.", task, type(error).__name__)

    transaction.on_commit(send)
