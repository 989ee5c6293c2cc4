from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from rummy_service import upgrading
from rummy_service.management import welcome


class Command(BaseCommand):
    help = "Prints a one-time link with which one more family can set itself up."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--host", default="0.0.0.0", help="as given to serve")
        parser.add_argument("--port", type=int, default=8000, help="as given to serve")

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        upgrading.migrate()
        origin = welcome.origin(host, port)
        self.stdout.write(welcome.setup_invitation(origin, first_family_only=False))
