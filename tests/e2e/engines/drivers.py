"""WebKit and Firefox as Debian builds them. Playwright drives only builds of its own.

WebKit speaks WebDriver, and Firefox speaks WebDriver BiDi without any driver program. Each class
here offers the same few commands.
"""

import json
import os
import re
import signal
import socket
from base64 import b64decode
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
from websockets.sync.client import connect

from tests.harness.processes import PATIENCE, Process, eventually, free_port, listening, program


class _Listener(Process):
    def __init__(self, command, log, port, **options):
        super().__init__(command, log, **options)
        self.port = port

    def ready(self):
        return listening(self.port)


class _Screen(Process):
    """A virtual X display. It is asked to end, so that it takes its socket away."""

    stop_signal = signal.SIGTERM

    def __init__(self, log):
        options = ["-displayfd", 1, "-screen", 0, "1700x2500x24", "-nolisten", "tcp"]
        super().__init__([program("Xvfb"), *options], log)

    def ready(self):
        return re.search(r"^\d+$", self.log, re.MULTILINE)

    def __exit__(self, *error):
        self.stop()


def _private_home(folder):
    outside = {name: value for name, value in os.environ.items() if "proxy" not in name.lower()}
    places = ("HOME", "XDG_CACHE_HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR")
    return outside | dict.fromkeys(places, str(folder))


def _gesture(pointer, points):
    """Goes down on the first point, and up on the last."""
    first, *rest = (
        {"type": "pointerMove", "x": round(x), "y": round(y), "duration": 0} for x, y in points
    )
    down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
    source = {"type": "pointer", "id": pointer, "parameters": {"pointerType": pointer}}
    return source | {"actions": [first, down, *rest, up]}


class WebKit:
    name = "webkit"
    # Its window goes no narrower than 447 pixels, so each CSS pixel is made two of those.
    # That also doubles a font size in `vw`, so some headings come out larger than on a phone.
    SCALE = 2

    @classmethod
    @contextmanager
    def running(cls, folder):
        driver, port = program("WebKitWebDriver"), free_port()
        with _Screen(folder / "screen.log") as screen:
            (folder / "gtk-3.0").mkdir()
            (folder / "gtk-3.0/settings.ini").write_text("[Settings]\ngtk-enable-animations=0\n")
            env = _private_home(folder) | {
                "LC_ALL": "C.UTF-8",
                "DISPLAY": f":{screen.ready()[0]}",
                "GDK_DPI_SCALE": str(cls.SCALE),
                "NO_AT_BRIDGE": "1",
                "WEBKIT_SKIA_ENABLE_CPU_RENDERING": "1",
                "WEBKIT_DISABLE_COMPOSITING_MODE": "1",  # which emulates a graphics card
                # As in Chromium, no page lives long enough to gain by the costliest compilers.
                "JSC_useFTLJIT": "0",
                "JSC_useOMGJIT": "0",
            }
            command = [driver, f"--port={port}"]
            with (
                _Listener(command, folder / "webkit.log", port, env=env),
                httpx.Client(trust_env=False, timeout=2 * PATIENCE) as http,
            ):
                yield cls(http, port)

    def __init__(self, http, port):
        self._http = http
        self._url = f"http://127.0.0.1:{port}/session"
        binary = next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"))
        flags = ["--automation", "--features=+StorageAPI"]  # which Safari has
        options = {"webkitgtk:browserOptions": {"binary": str(binary), "args": flags}}
        self._url += "/" + self._post("", capabilities={"alwaysMatch": options})["sessionId"]

    def _post(self, command, **body):
        return self._value(self._http.post(self._url + command, json=body))

    def _value(self, response):
        assert response.is_success, response.text
        return response.json()["value"]

    def goto(self, url):
        self._post("/url", url=url)

    def call(self, function, argument):
        return self._post(
            "/execute/sync", script=f"return ({function})(...arguments)", args=[argument]
        )

    def press(self, points):
        scaled = [(x * self.SCALE, y * self.SCALE) for x, y in points]
        self._post("/actions", actions=[_gesture("mouse", scaled)])  # it has no touch to send

    def resize(self, width, height):
        toolbar = self._value(self._http.get(f"{self._url}/window/rect"))["height"]
        toolbar -= self.SCALE * self.call("() => innerHeight", None)
        self._post("/window/rect", width=self.SCALE * width, height=self.SCALE * height + toolbar)

    def screenshot(self):
        return b64decode(self._value(self._http.get(f"{self._url}/screenshot")))


class Firefox:
    name = "firefox"

    @classmethod
    @contextmanager
    def running(cls, folder):
        binary, port = program("firefox-esr"), free_port()
        with ExitStack() as stack:
            # Remote control turns updates and telemetry off. Whatever else would leave this
            # machine goes to a proxy that refuses it.
            nowhere = stack.enter_context(socket.socket())
            nowhere.bind(("127.0.0.1", 0))
            settings = {
                "network.proxy.type": 1,
                "network.proxy.socks": "127.0.0.1",
                "network.proxy.socks_port": nowhere.getsockname()[1],
                "network.proxy.socks5_remote_dns": True,
                "network.proxy.allow_bypass": False,
                "network.proxy.failover_direct": False,
                "network.dns.disabled": True,
                "network.trr.mode": 5,
                "network.captive-portal-service.enabled": False,
                "network.connectivity-service.enabled": False,
                "app.shield.optoutstudies.enabled": False,
                "nimbus.rollouts.enabled": False,
                "services.settings.server": "data:,#remote-settings-dummy/v1",
                "dom.push.connection.enabled": False,
                "dom.ipc.processPrelaunch.enabled": False,
                "fission.autostart": False,
                "javascript.options.wasm_optimizingjit": False,
                "ui.prefersReducedMotion": 1,
                # A busy machine must not stretch a tap into a long press.
                "ui.click_hold_context_menus.delay": 1000 * PATIENCE,
                "apz.max_tap_time": 1000 * PATIENCE,
            }
            lines = (f'user_pref("{name}", {json.dumps(it)});' for name, it in settings.items())
            (folder / "user.js").write_text("\n".join(lines))
            command = [binary, "--headless", "--profile", folder, "--remote-debugging-port", port]
            process = _Listener(command, folder / "firefox.log", port, env=_private_home(folder))
            stack.enter_context(process)
            eventually(lambda: "WebDriver BiDi listening" in process.log, "Firefox")
            address = f"ws://127.0.0.1:{port}/session"
            yield cls(stack.enter_context(connect(address, max_size=None, proxy=None)))

    def __init__(self, connection):
        self._connection = connection
        self._send("session.new", capabilities={})
        self._tab = self._send("browsingContext.create", type="tab")["context"]

    def _send(self, method, **params):
        self._connection.send(json.dumps({"id": 1, "method": method, "params": params}))
        message = json.loads(self._connection.recv(2 * PATIENCE))
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self._send("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def call(self, function, argument):
        result = f"Promise.resolve(({function})({json.dumps(argument)}))"
        answer = self._send(
            "script.evaluate",
            expression=f"{result}.then((value) => JSON.stringify(value ?? null))",
            target={"context": self._tab},
            awaitPromise=True,
        )
        assert answer["type"] == "success", answer["exceptionDetails"]["text"]
        return json.loads(answer["result"]["value"])

    def press(self, points):
        self._send("input.performActions", context=self._tab, actions=[_gesture("touch", points)])

    def resize(self, width, height):
        size = {"width": width, "height": height}
        self._send("browsingContext.setViewport", context=self._tab, viewport=size)

    def screenshot(self):
        return b64decode(self._send("browsingContext.captureScreenshot", context=self._tab)["data"])
