"""The real `rummy` command, run with a data folder and settings of a test's own."""

import json
import os
import sqlite3
import subprocess
import sys
from contextlib import closing
from functools import cache, cached_property
from pathlib import Path
from secrets import token_hex
from tempfile import TemporaryDirectory

import httpx

from tests.harness.client import Client, Family
from tests.harness.forking import Forked
from tests.harness.processes import Process, free_port

ROOT = Path(__file__).parents[2]
RUMMY = [sys.executable, ROOT / "manage.py"]
WITH_QUICK_HASHES = [sys.executable, Path(__file__).with_name("with_quick_hashes.py")]
WITH_QUICK_BACKUPS = [sys.executable, Path(__file__).with_name("with_quick_backups.py")]
FOR_TESTS = {"RUMMY_SIGNUP": "open", "RUMMY_BOT_PAUSE": "0", "RUMMY_RATE_LIMITS": "off"}


def environment(folder, **settings):
    ours = ("RUMMY_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL", "DJANGO_")
    outside = {name: value for name, value in os.environ.items() if not name.startswith(ours)}
    return outside | {"RUMMY_DATA_DIR": str(Path(folder) / "data")} | FOR_TESTS | settings


def _forking():
    """Not in a benchmark, which measures memory, nor on macOS, where a fork may crash."""
    return sys.platform == "linux" and "PYTEST_CURRENT_TEST" in os.environ


def rummy(env, *words, stdin="", command=RUMMY, cwd=None):
    command = list(map(str, [*command, *words]))
    if not _forking():
        options = {"text": True, "capture_output": True, "start_new_session": True}
        return subprocess.run(command, env=env, cwd=cwd, input=stdin, **options)
    with TemporaryDirectory() as folder:
        given, *output = files = [Path(folder, name) for name in ("in", "out", "err")]
        given.write_text(stdin)
        status = Forked(command, files, env, cwd).wait()
        return subprocess.CompletedProcess(command, status, *map(Path.read_text, output))


def succeeds(result):
    assert result.returncode == 0, result.stderr
    return result.stdout


def fails(result):
    """The one line with which a command failed."""
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    return result.stderr


@cache
def _migrated_database():
    with TemporaryDirectory() as folder:
        succeeds(rummy(environment(folder), "migrate"))
        return Path(folder, "data/rummy.sqlite3").read_bytes()


class Server(Process):
    """`rummy serve`. Keyword arguments are environment variables.

    With no data folder yet, it gets a migrated database, unless this is to be a `first_start`.
    """

    def __init__(self, folder, command=WITH_QUICK_HASHES, port=None, first_start=False, **settings):
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.port = port or free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.env = environment(folder, **settings)
        self.data = Path(self.env["RUMMY_DATA_DIR"])
        self.first_start = first_start or bool(settings.get("DATABASE_URL"))
        serve = [*command, "serve", "--host", "127.0.0.1", "--port", self.port]
        super().__init__(serve, Path(folder) / f"server-{self.port}.log", env=self.env, cwd=folder)
        self.forks = _forking() and command in (WITH_QUICK_HASHES, WITH_QUICK_BACKUPS)

    def launch(self):
        if not (self.first_start or self.data.exists()):
            self.data.mkdir(mode=0o700)
            (file := self.data / "rummy.sqlite3").write_bytes(_migrated_database())
            with closing(sqlite3.connect(file)) as database, database:
                database.execute("UPDATE accounts_secretkey SET value = ?", [token_hex(25)])
        return super().launch()

    def ready(self):
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False, verify=False).is_success
        except httpx.TransportError:
            return False

    def rummy(self, *words, stdin=""):
        """Another `rummy` command on this server's data."""
        return rummy(self.env, *words, stdin=stdin)

    def client(self):
        return Client(self.url)

    def family(self):
        return Family(self.client)

    def arrange(self, seats, **position):
        """The id of a new game in a chosen position; see `arranged_games.arrange`.

        `seats` holds clients and bot levels.
        """
        occupants = [seat if isinstance(seat, str) else seat.id for seat in seats]
        return self._call_helper("arrange", seats=occupants, **position)

    def double_tasks(self):
        self._call_helper("double_tasks")

    def _call_helper(self, name, **arguments):
        print(json.dumps([name, arguments]), file=self._helper_process.stdin, flush=True)
        return json.loads(self._helper_process.stdout.readline())

    @cached_property
    def _helper_process(self):
        command = [
            *RUMMY,
            "shell",
            "-v0",
            "-c",
            "from tests.harness.arranged_games import serve; serve()",
        ]
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
        return subprocess.Popen(command, env=self.env, cwd=ROOT, **pipes)

    def __exit__(self, *error):
        self.kill()
        if "_helper_process" in vars(self):
            self._helper_process.communicate()


class Worker(Process):
    """`rummy worker`, or `rummy beat`, with a server's settings."""

    def __init__(self, server, *words):
        log = server.log_path.with_name(f"worker-{free_port()}.log")
        super().__init__([*RUMMY, *(words or ["worker"])], log, env=server.env)
        self.forks = _forking()

    def launch(self):
        self.log_path.touch()
        self._logged_before = len(self.log)  # by an earlier start
        return super().launch()

    def ready(self):
        return "is running" in self.log[self._logged_before :]
