from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import Player
from accounts.players import change_password


class Command(BaseCommand):
    """Stands in for Django's, which knows neither forgotten usernames nor devices."""

    help = "Sets a parent's password and signs their devices out."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", nargs="?", help="not needed when there is one parent")

    def handle(self, *args: Any, username: str | None, **options: Any) -> None:
        parent = self._find(username)
        self.stdout.write(f"Changing the password of {parent.username}.")
        try:
            password = getpass("New password: ")
            if password != getpass("The same again: "):
                raise CommandError("The two differ. Nothing was changed.")
            validate_password(password)
        except EOFError:
            raise CommandError("No password was given. Nothing was changed.") from None
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        change_password(parent, password)
        self.stdout.write("Done. Sign in with the new password.")

    def _find(self, username: str | None) -> Player:
        parents = Player.objects.exclude(username=None)
        found = (
            parents.filter(username=Player.normalize_username(username)) if username else parents
        )
        if len(found) != 1:
            known = ", ".join(str(parent) for parent in parents) or "there are none yet"
            raise CommandError(f"Give one of these usernames: {known}.")
        return found[0]
