from getpass import getpass
from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from accounts.models import Player, Role
from accounts.players import account_of, change_password


class Command(BaseCommand):
    """Stands in for Django's, which knows neither forgotten usernames nor devices."""

    help = "Sets a parent's password and signs their devices out."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("username", nargs="?", help="not needed when there is one parent")

    def handle(self, *args: Any, username: str | None, **options: Any) -> None:
        parent = self._find(username)
        self.stdout.write(
            f"Changing the password of {parent.name}, whose username is {account_of(parent)}."
        )
        try:
            password = getpass("New password: ")
            if password != getpass("The same again: "):
                raise CommandError("The two differ. Nothing was changed.")
            validate_password(password)
        except EOFError:
            raise CommandError("No password was given. Nothing was changed.") from None
        except ValidationError as error:
            raise CommandError(" ".join(error.messages)) from None
        # A second parent may have had neither. They can choose a better one in the app.
        parent.username = account_of(parent)
        parent.save(update_fields=["username"])
        change_password(parent, password)
        self.stdout.write("Done. Sign in with the new password.")

    def _find(self, username: str | None) -> Player:
        parents = list(Player.objects.filter(role=Role.PARENT))
        wanted = Player.normalize_username(username)
        found = [parent for parent in parents if wanted in (None, account_of(parent))]
        if len(found) != 1:
            known = ", ".join(f"{account_of(parent)} ({parent.name})" for parent in parents)
            raise CommandError(f"Give one of these usernames: {known or 'there are none yet'}.")
        return found[0]
