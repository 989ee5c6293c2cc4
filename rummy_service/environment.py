"""Reading environment variables. A bad one gets one line that names it and shows no password."""

import os
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from email.utils import parseaddr
from ipaddress import ip_network
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured
from environ import Env

_PREFIXES = ("RUMMY_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "CELERY_")
_ESCAPE = " In a password, write / ? # @ [ ] as %2F %3F %23 %40 %5B %5D."
_LONGEST_PAUSE = 24 * 3600


def forget_settings() -> None:
    """For a command that touches no real data, and that a bad setting must not stop."""
    for name in given_settings():
        del os.environ[name]


def given_settings() -> dict[str, str]:
    return {name: text(name) for name in os.environ if name.startswith(_PREFIXES)}


def text(name: str, default: str = "") -> str:
    """A variable that is set but empty, as compose files leave them, counts as unset."""
    return os.environ.get(name, "").strip() or default


def words(name: str, default: str = "") -> list[str]:
    return text(name, default).lower().replace(",", " ").split()


def choice(name: str, *choices: str) -> str:
    chosen = text(name, choices[0]).lower()
    with _expecting(f"{name} must be {' or '.join(choices)}, not {chosen!r}."):
        _require(chosen in choices)
    return chosen


def seconds(name: str, default: str) -> float:
    written = text(name, default)
    with _expecting(f"{name} must be seconds, such as {default}, not {written!r}."):
        _require(0 <= float(written) <= _LONGEST_PAUSE)
    return float(written)


def folder(name: str, default: Path) -> Path:
    with _expecting(f"{name} names the home folder of a user who does not exist."):
        return Path(text(name) or default).expanduser()


def public_url(name: str) -> str:
    url = text(name).lower().rstrip("/").removesuffix(":443")
    with _expecting(
        f"{name} must be an HTTPS address with nothing after the host and port, "
        "such as https://rummy.example.org. Leave it unset for plain HTTP at home."
    ):
        if url:
            parts = urlsplit(url)
            _require(parts.scheme == "https" and parts.hostname and parts.port != 0)
            _require(not any(parts[2:]) and not parts.username and len(url.split()) == 1)
    return url


def networks(name: str, default: str) -> list[str]:
    listed = words(name, default)
    for each in listed:
        with _expecting(f"{name} must list IP addresses or networks, or be *, not {each!r}."):
            _require(each == "*" or ip_network(each))
    return listed


def sender(name: str, default: str) -> str:
    written = text(name, default)
    with _expecting(f"{name} must be an email address, not {written!r}."):
        _require(parseaddr(written)[1] and written.isprintable())
    return written


def database(name: str) -> dict[str, Any]:
    with _expecting(f"{name} must look like postgres://user:password@host/name.{_ESCAPE}"):
        config: dict[str, Any] = Env.db_url_config(text(name))
        kind = config.get("ENGINE", "").removeprefix("django.db.backends.")
        _require(kind in ("postgresql", "sqlite3") and config["NAME"])
        # An unescaped password ends the host early, and its rest would be shown as the name.
        _require(kind == "sqlite3" or "@" not in config["NAME"])
    return config


def redis_url(name: str) -> str:
    with _expecting(f"{name} is not a Redis address, such as redis://localhost:6379/0.{_ESCAPE}"):
        if url := text(name):
            parts = urlsplit(url)
            _require(parts.scheme in ("redis", "rediss") and parts.port != 0)
            _require(int(parts.path.strip("/") or 0) >= 0 and not parts.fragment)
    return url


def email(name: str) -> dict[str, Any]:
    with _expecting(f"{name} must look like smtp+tls://user:password@host:587.{_ESCAPE}"):
        config: dict[str, Any] = Env.email_url_config(text(name)) if text(name) else {}
        _require(not config or "@" not in config["EMAIL_FILE_PATH"])
    return config


def _require(condition: object) -> None:
    if not condition:
        raise ValueError


@contextmanager
def _expecting(message: str) -> Iterator[None]:
    """The parsers' own errors and warnings quote what they were given, so none is passed on."""
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except (ValueError, RuntimeError, ImproperlyConfigured):
        raise ImproperlyConfigured(message) from None
