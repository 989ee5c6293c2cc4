"""A network between a phone and the server that can really fail."""

import socket
import threading
from contextlib import suppress


class Relay:
    """Passes TCP connections on to a port of this machine, until it is `cut`."""

    def __init__(self, server_port):
        self._server = ("127.0.0.1", server_port)
        self._listener = socket.create_server(("127.0.0.1", 0))
        self.port = self._listener.getsockname()[1]
        self._ends = []
        self._down = False
        self._hanging = False
        self._watched = None
        self._released = threading.Event()
        self._swallowed = threading.Event()
        self._lock = threading.Lock()
        # While true, open WebSockets stay open and carry nothing.
        self.swallows_pushes = False

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *error):
        self.cut()
        _hang_up(self._listener)

    def cut(self):
        """Ends every connection, and each new one, until `mend`."""
        with self._lock:
            self._down = True
            while self._ends:
                _hang_up(self._ends.pop())
        self.release()

    def hang(self):
        """Keeps every connection open, and each new one, but carries nothing until `mend`."""
        self._hanging = True

    def mend(self):
        if self._hanging:
            self.cut()
        self._down = self._hanging = False

    def hold_reply_to(self, path):
        """The next request for `path` reaches the server. Its answer waits for `release`."""
        self._released.clear()
        self._watched = f"{path} HTTP/".encode()

    def wait_for_swallowed_push(self):
        """Lets pushes through again once one has been lost."""
        assert self._swallowed.wait(20)
        self.swallows_pushes = False

    def release(self):
        self._released.set()

    def _accept(self):
        with suppress(OSError):
            while True:
                self._connect(self._listener.accept()[0])

    def _connect(self, phone):
        server = socket.socket()
        with self._lock:
            if self._down or server.connect_ex(self._server):
                _hang_up(phone, server)
                return
            self._ends += [phone, server]
        line = {"held": False, "socket": False}
        for pump in [(phone, server, self._asks), (server, phone, self._answers)]:
            threading.Thread(target=_pump, args=(*pump, line), daemon=True).start()

    def _asks(self, data, line):
        if self._watched and self._watched in data:
            self._watched, line["held"] = None, True
        return not self._hanging

    def _answers(self, data, line):
        if self._hanging:
            return False
        if line["held"]:
            self._released.wait()
        if data.startswith(b"HTTP/1.1 101"):
            line["socket"] = True
            return True
        if line["socket"] and self.swallows_pushes:
            if b'"game"' in data:
                self._swallowed.set()
            return False
        return True


def _pump(source, sink, lets_through, line):
    with suppress(OSError):
        while data := source.recv(65536):
            if lets_through(data, line):
                sink.sendall(data)
    _hang_up(source, sink)


def _hang_up(*ends):
    for end in ends:
        with suppress(OSError):
            end.shutdown(socket.SHUT_RDWR)
        end.close()
