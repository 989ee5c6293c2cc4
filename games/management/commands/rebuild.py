from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.learning import reviewing
from games.log import projections
from games.log.store import DamagedGame
from games.models import Game


class Command(BaseCommand):
    help = "Rebuilds every projection from the logs and the hint records."

    def handle(self, *args: Any, **options: Any) -> None:
        games = list(Game.objects.order_by("updated_at").values_list("pk", flat=True))
        damaged = 0
        for game_id in games:
            try:
                projections.rebuild(game_id)
                reviewing.review(game_id)
            except DamagedGame as damage:
                damaged += 1
                self.stderr.write(damage.detail)
        self.stdout.write(f"Rebuilt {len(games) - damaged} games.")
        if damaged:
            raise CommandError(f"{damaged} could not be read, and were left as they were.")
