from typing import Any

from django.db import migrations


def fill(apps: Any, editor: Any) -> None:
    games, seats, events = (
        apps.get_model("games", name).objects.using(editor.connection.alias)
        for name in ("Game", "Seat", "Event")
    )
    wanted = events.filter(type__in=["seat_handed_over", "game_ended"])
    for game, version, payload in wanted.values_list("game", "version", "payload").iterator():
        at_table = seats.filter(game=game)
        match payload:  # a damaged one fits neither case
            case {"seat": int(index)}:
                at_table.filter(index=index).update(left_at_version=version, seen_version=version)
            case {"winners": [*winners]} if winners and all(type(at) is int for at in winners):
                by_person = at_table.filter(index__in=winners, bot="").exists()
                games.filter(pk=game).update(won_by="person" if by_person else "bot")


class Migration(migrations.Migration):
    dependencies = [("games", "0008_former_players_and_winners")]
    operations = [migrations.RunPython(fill, migrations.RunPython.noop)]
