"""Real processes on loopback, started and ended by the tests themselves."""

import atexit
import os
import secrets
import shutil
import signal
import socket
import subprocess
import time
from contextlib import ExitStack, suppress
from pathlib import Path

import pytest

from tests.harness.forking import Forked

PATIENCE = 60

_port_locks = ExitStack()
atexit.register(_port_locks.close)


def free_port():
    """One that stays free while its server starts or restarts: the system hands out higher ones."""
    for _ in range(100):
        port = 20_000 + secrets.randbelow(10_000)
        with suppress(OSError), ExitStack() as unless_kept:
            # A lock among test processes. Not on the same number, where Caddy serves HTTP/3.
            lock = unless_kept.enter_context(socket.socket(type=socket.SOCK_DGRAM))
            lock.bind(("127.0.0.1", port - 10_000))
            socket.create_server(("127.0.0.1", port)).close()
            _port_locks.push(unless_kept.pop_all())
            return port
    raise OSError("no port could be reserved")


def eventually(condition, what="a condition", patience=PATIENCE):
    """The first true value of `condition()`."""
    start = time.monotonic()
    while not (value := condition()):
        waited = time.monotonic() - start
        assert waited < patience, f"gave up waiting for {what}"
        time.sleep(min(0.02 + waited / 10, 0.25))  # asking takes time from what is awaited
    return value


def listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


def program(name, *more_places):
    """The path of a program. Without it the test is skipped, except in CI, where it fails."""
    places = os.pathsep.join([os.environ["PATH"], *map(str, more_places)])
    if found := shutil.which(name, path=places):
        return found
    return (pytest.fail if os.environ.get("CI") else pytest.skip)(f"{name} is not installed")


class Process:
    """A command that can be started, killed and started again. Its output goes to one log."""

    stop_signal = signal.SIGINT
    forks = False

    def __init__(self, command, log, **options):
        self.command, self.log_path, self.options = list(map(str, command)), Path(log), options
        self.process = None

    @property
    def log(self):
        return self.log_path.read_text()

    def ready(self):
        return True

    def launch(self):
        if self.forks:
            self.log_path.touch()
            files = [os.devnull, self.log_path, self.log_path]
            self.process = Forked(self.command, files, **self.options)
            return self
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(
                self.command,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
                # A shell ignores SIGINT in background jobs, and their children inherit that.
                preexec_fn=lambda: signal.signal(signal.SIGINT, signal.default_int_handler),
                **self.options,
            )
        return self

    def wait_ready(self):
        eventually(lambda: self.process.poll() is not None or self.ready(), self.command)
        assert self.process.poll() is None, self.log
        return self

    def start(self):
        return self.launch().wait_ready()

    def stop(self):
        """Stop it as Ctrl-C would, and return its exit status."""
        self.process.send_signal(self.stop_signal)
        try:
            return self.process.wait(PATIENCE)
        finally:
            self.kill()

    def kill(self):
        if self.process and self.process.poll() is None:
            os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()

    def restart(self):
        self.kill()
        return self.start()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, *error):
        self.kill()
