from django.apps import AppConfig


class RummyService(AppConfig):
    name = "rummy_service"

    def ready(self) -> None:
        from rummy_service import celery, checks  # noqa: F401
