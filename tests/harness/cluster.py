"""The service as a host runs it: web processes and a worker on PostgreSQL and Redis."""

from contextlib import ExitStack, contextmanager

from tests.harness.client import Client
from tests.harness.service import Server, Worker


@contextmanager
def cluster(folder, database_url, redis_url, *, servers=2, **settings):
    """Yields the web processes and the worker, all started at once and sharing no folder."""
    settings |= {"DATABASE_URL": database_url, "REDIS_URL": redis_url}
    webs = [Server(folder / f"web-{number}", **settings) for number in range(servers)]
    worker = Worker(Server(folder / "worker", **settings))
    with ExitStack() as running:
        for process in (*webs, worker):
            running.push(process.launch())
        for process in (*webs, worker):
            process.wait_ready()
        yield webs, worker


def moved_to(server, client):
    """The same device, whose requests now reach another web process."""
    other = Client(server.url, cookies=client.http.cookies)
    other.id = client.id
    return other
