"""Dropping what has expired, so that nothing is kept for longer than it is of use."""

from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.backends.db import SessionStore
from django.db import connection
from django.utils import timezone

from accounts.limits import GUESS_WINDOW
from accounts.models import Device, Guess, PairingCode, SetupLink


def tidy_accounts() -> None:
    now = timezone.now()
    SessionStore.clear_expired()
    sign_in_lasts = timedelta(seconds=settings.SESSION_COOKIE_AGE)
    Device.objects.filter(last_seen_at__lt=now - sign_in_lasts).delete()
    PairingCode.objects.filter(expires_at__lt=now).delete()
    SetupLink.objects.filter(expires_at__lt=now).delete()
    Guess.objects.filter(at__lt=now - GUESS_WINDOW).delete()
    if connection.vendor == "sqlite" and not connection.in_atomic_block:
        # The write-ahead log would go on holding what has been erased.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")
