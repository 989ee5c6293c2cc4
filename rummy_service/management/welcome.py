"""What a parent reads in the terminal."""

from io import StringIO

import segno
from django.conf import settings

from accounts.addresses import listening_at
from accounts.families import make_setup_path


def origin(host: str, port: int) -> str:
    local = f"http://{listening_at(host)}:{port}"
    return str(settings.PUBLIC_URL or local)


def setup_invitation(origin: str, *, first_family_only: bool) -> str:
    link = origin + make_setup_path(first_family_only=first_family_only)
    picture = StringIO()
    segno.make_qr(link, error="l").terminal(picture, compact=True, border=2)
    return (
        "To set up your family, scan this with your phone or open the link. It works once.\n\n"
        f"{picture.getvalue()}\n{link}\n"
    )
