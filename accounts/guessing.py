"""The limit on guessing. It lives in the database, so it holds across processes and restarts."""

from collections.abc import Iterator
from contextlib import contextmanager
from ipaddress import ip_address, ip_network

from django.conf import settings
from django.utils import timezone

from accounts import limits
from accounts.digests import digest
from accounts.models import Guess
from accounts.problems import TooFast


@contextmanager
def guessing(address: str, account: str | None = None) -> Iterator[None]:
    """Count the block as a wrong guess unless it ends without an error. Use outside `atomic`."""
    if not settings.RATE_LIMITS:
        yield
        return
    allowed = {digest(f"address {network_of(address)}"): limits.GUESSES_PER_ADDRESS}
    if account is not None:
        allowed[digest(f"account {account}")] = limits.GUESSES_PER_ACCOUNT
    recent = Guess.objects.filter(at__gt=timezone.now() - limits.GUESS_WINDOW)
    # Written before they are counted, so that parallel guesses see each other.
    guesses = Guess.objects.bulk_create(Guess(against=against) for against in allowed)
    these = Guess.objects.filter(pk__in=[guess.pk for guess in guesses])
    if any(recent.filter(against=against).count() > most for against, most in allowed.items()):
        these.delete()
        detail = "Too many wrong tries. Wait a quarter of an hour."
        raise TooFast("too_many_guesses", detail, limits.GUESS_WINDOW)
    yield
    these.delete()


def forgive(account: str) -> None:
    Guess.objects.filter(against=digest(f"account {account}")).delete()


def network_of(address: str) -> str:
    """An IPv4 address as it is; for IPv6 its /64, all of which one home controls."""
    try:
        parsed = ip_address(address)
    except ValueError:
        return "unknown"
    if parsed.version == 4:
        return address
    return str(parsed.ipv4_mapped or ip_network((int(parsed), 64), strict=False))
