"""Removing a person, or a whole family. `games` settles their games first, then calls this."""

from accounts.devices import announce_change, sign_out_elsewhere
from accounts.models import Family, Player, Role
from accounts.problems import Conflict


def check_erasable(player: Player) -> None:
    """Call inside the erasing transaction: the lock keeps two parents from erasing each other."""
    family = Family.objects.select_for_update().get(pk=player.family_id)
    if not family.players.filter(role=Role.PARENT).exclude(pk=player.pk).exists():
        raise Conflict("last_parent", "The last parent can only go with the whole family.")


def forget_player(player: Player) -> None:
    sign_out_elsewhere(player)
    player.delete()


def forget_family(family: Family) -> None:
    announce_change(family.pk)
    family.delete()
