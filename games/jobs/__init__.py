"""Background work: Celery tasks, the sweep that queues what is due, and notices."""
