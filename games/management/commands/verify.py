from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.learning import reviewing
from games.log import projections
from games.models import Game


class Command(BaseCommand):
    help = "Replays every game and compares it with what is stored."

    def handle(self, *args: Any, **options: Any) -> None:
        games = list(Game.objects.values_list("pk", flat=True))
        differing = 0
        for game_id in games:
            if found := projections.differences(game_id) or reviewing.differences(game_id):
                differing += 1
                self.stdout.write(f"{game_id}: {'; '.join(found)}")
        if differing:
            raise CommandError(
                f"{differing} of {len(games)} games differ. `rummy rebuild` mends all but a "
                "damaged log, which needs a backup."
            )
        self.stdout.write(f"All {len(games)} games agree with their logs.")
