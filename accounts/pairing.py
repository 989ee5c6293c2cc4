"""Short codes that sign a device in as a player, once."""

import unicodedata
from dataclasses import dataclass
from datetime import datetime, timedelta

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone
from django.utils.crypto import get_random_string

from accounts.devices import sign_in
from accounts.digests import digest
from accounts.guessing import guessing
from accounts.models import Device, PairingCode, Player, Role
from accounts.players import require_parent
from accounts.problems import Problem

ALPHABET = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"  # nothing that looks like something else
LENGTH = 8
LIFETIME = timedelta(hours=1)
DISTANT_LIFETIME = timedelta(days=7)


@dataclass(frozen=True)
class Invitation:
    code: str
    expires_at: datetime


def invite(by: Device, player: Player, *, distant: bool = False) -> Invitation:
    # A code for a parent would open an unshared, and so unlocked, device.
    if distant or player.is_parent:
        require_parent(by)
    code = get_random_string(LENGTH, ALPHABET)
    expires_at = timezone.now() + (DISTANT_LIFETIME if distant else LIFETIME)
    PairingCode.objects.create(digest=digest(code), player=player, expires_at=expires_at)
    return Invitation(code, expires_at)


def preview(address: str, code: str) -> Player:
    """Whom the code is for, without using it up."""
    with guessing(address):
        return _find(code).player


def pair(request: HttpRequest, address: str, code: str, time_zone: str | None = None) -> Device:
    with guessing(address), transaction.atomic():
        found = _find(code)
        if not found.delete()[0]:
            raise _bad_code()
        player = found.player
        # A relative's first device knows better than the family where they live.
        if time_zone and player.role == Role.RELATIVE and not player.devices.exists():
            player.time_zone = time_zone
            player.save(update_fields=["time_zone"])
        return sign_in(request, player)


def _find(typed: str) -> PairingCode:
    code = "".join(filter(str.isalnum, unicodedata.normalize("NFKC", typed))).upper()
    live = PairingCode.objects.filter(expires_at__gt=timezone.now()).select_related(
        "player__family"
    )
    if found := live.filter(digest=digest(code)).first():
        return found
    raise _bad_code()


def _bad_code() -> Problem:
    return Problem("bad_code", "That code is wrong, used or too old. Ask for a new one.")
