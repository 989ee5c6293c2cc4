"""Throwaway Redis and PostgreSQL servers."""

import os
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from uuid import uuid4

import psycopg

from tests.harness.processes import Process, free_port, listening, program


class Redis(Process):
    """Keeps nothing on disk, so a restart empties it."""

    def __init__(self, folder):
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        options = ["--bind", "127.0.0.1", "--port", self.port, "--save", "", "--dir", folder]
        super().__init__([program("redis-server"), *options], Path(folder) / "redis.log")

    def ready(self):
        return listening(self.port)


class Postgres(Process):
    def __init__(self, port=None, durable=True):
        self.port = port or free_port()
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        initdb, postgres = program("initdb", *debian), program("postgres", *debian)
        self.folder = Path(tempfile.mkdtemp(prefix="rummy-postgres-"))
        # PostgreSQL refuses to run as root.
        owner = {"user": "postgres", "cwd": self.folder} if os.geteuid() == 0 else {}
        if owner:
            shutil.chown(self.folder, "postgres")
        data = self.folder / "data"
        setup = [initdb, "-D", data, "-U", "postgres", "-A", "trust", "-E", "UTF8", "--no-sync"]
        subprocess.run([*setup, "--locale=C"], check=True, capture_output=True, **owner)
        options = ["-D", data, "-p", self.port, "-h", "127.0.0.1", "-k", ""]
        options += [] if durable else ["-F"]
        super().__init__([postgres, *options], self.folder / "postgres.log", **owner)

    def url(self, database="postgres"):
        return f"postgres://postgres@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        name = f"rummy_{uuid4().hex}"
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def ready(self):
        try:
            psycopg.connect(self.url(), connect_timeout=2).close()
        except psycopg.OperationalError:
            return False
        return True

    def kill(self):
        """An immediate shutdown, which like a crash is followed by recovery from the log."""
        if self.process and self.process.poll() is None:
            self.process.send_signal(signal.SIGQUIT)
            self.process.wait()

    def __exit__(self, *error):
        self.kill()
        shutil.rmtree(self.folder)
