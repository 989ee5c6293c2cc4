"""The ASGI application. `rummy serve` runs it."""

import asyncio
import os
from contextlib import ExitStack
from typing import Any

from django.conf import settings
from django.core.asgi import get_asgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "rummy_service.settings")
django_application = get_asgi_application()

# These need the apps to be loaded.
from channels.routing import ProtocolTypeRouter  # noqa: E402

from accounts import broadcast  # noqa: E402
from rummy_service import embedded, shell, sockets  # noqa: E402
from rummy_service.bodies import limit_bodies  # noqa: E402


async def lifespan(scope: Any, receive: Any, send: Any) -> None:
    await receive()
    broadcast.send_on(asyncio.get_running_loop())
    running = ExitStack()
    if not settings.REDIS_URL:
        running.enter_context(embedded.running_worker())
    await send({"type": "lifespan.startup.complete"})
    try:
        await receive()
    except asyncio.CancelledError:
        return  # a second Ctrl-C: whatever was under way is swept up at the next start
    await asyncio.to_thread(running.close)
    broadcast.send_on(None)
    await send({"type": "lifespan.shutdown.complete"})


application = ProtocolTypeRouter(
    {
        "http": shell.with_app_files(limit_bodies(django_application)),
        "websocket": sockets.application,
        "lifespan": lifespan,
    }
)
