import socket

from django.core.management.base import CommandError


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        return socket.create_server((host, port), family=family, backlog=2048)
    except OverflowError:
        raise CommandError(f"{port} is not a port: choose one from 1 to 65535.") from None
    except OSError as error:
        reason = str(error.strerror).partition(" (")[0]
        advice = "Choose another with --port or --host."
        raise CommandError(f"Cannot listen on {host}, port {port}: {reason}. {advice}") from None
