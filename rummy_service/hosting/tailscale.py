"""Driving Tailscale's command line. Each obstacle becomes an error that gives the next step.

The JSON is that of `ipnstate.Status` and `ipn.ServeConfig` in Tailscale's source.
"""

import os
import re
import shutil
import signal
import subprocess
import sys
from contextlib import suppress
from datetime import datetime
from threading import Timer
from typing import Any
from urllib.parse import urlsplit

import msgspec
from django.core.management import CommandError
from msgspec import Struct, field

OLDEST_VERSION = (1, 52)  # which brought today's `tailscale funnel`
TIMEOUT_SECONDS = 30
ADMIN = "https://login.tailscale.com/admin"

_MAC_APP = "/Applications/Tailscale.app/Contents/MacOS/Tailscale"
_FUNNEL_PORTS = "https://tailscale.com/cap/funnel-ports?ports="


class Obstacle(CommandError):
    def __init__(self, what: str, next_step: str, *, on_mac: str | None = None) -> None:
        step = on_mac if on_mac and sys.platform == "darwin" else next_step
        super().__init__(f"{what}\n\nNext: {step}\n\nThen run this command again.")


class Machine(Struct, rename="pascal"):
    dns_name: str = field(default="", name="DNSName")
    cap_map: dict[str, object] | None = None
    capabilities: list[str] | None = None
    key_expiry: datetime | None = None

    @property
    def name(self) -> str:
        return self.dns_name.rstrip(".").lower()

    @property
    def grants(self) -> set[str]:
        return {*(self.cap_map or ()), *(self.capabilities or ())}

    @property
    def funnel_ports(self) -> list[int]:
        """Of a range, only its first."""
        listed = (each.partition(_FUNNEL_PORTS)[2] for each in self.grants)
        ports = [int(port) for each in listed for port in re.findall(r"(?:^|,)(\d+)", each)]
        return ports or [443, 8443, 10000]


class _Status(Struct, rename="pascal"):
    backend_state: str
    version: str = ""
    machine: Machine | None = field(default=None, name="Self")


class _Handler(Struct, rename="pascal"):
    proxy: str = ""


class _Site(Struct, rename="pascal"):
    handlers: dict[str, _Handler] | None = None


class Config(Struct, rename="pascal"):
    """What Tailscale serves. Sites are keyed by "name:port"."""

    tcp: dict[int, object] = field(default={}, name="TCP")
    web: dict[str, _Site] = {}
    allow_funnel: dict[str, bool] = {}
    foreground: dict[str, "Config"] = {}

    def uses(self, port: int) -> bool:
        return port in self.tcp or any(each.uses(port) for each in self.foreground.values())

    def funnels_to(self, name: str, port: int) -> int | None:
        """The port on this machine to which the internet is led from that name's root."""
        site = f"{name}:{port}"
        root = (self.web.get(site, _Site()).handlers or {}).get("/", _Handler())
        target = re.fullmatch(r"http://127\.0\.0\.1:(\d+)/?", root.proxy)
        return int(target[1]) if target and self.allow_funnel.get(site) else None


def find_program() -> str | None:
    return shutil.which("tailscale") or shutil.which(_MAC_APP)


def signed_in_machine() -> Machine:
    status: _Status = _json(_Status, "status", "--json")
    version = tuple(map(int, re.findall(r"\d+", status.version)[:2]))
    if version and version < OLDEST_VERSION:
        raise Obstacle(
            f"Tailscale {status.version} is too old: Funnel needs 1.52 or later.",
            "update it, from https://tailscale.com/download",
        )
    match status.backend_state:
        case "Running":
            pass
        case "Stopped":
            raise Obstacle(
                "Tailscale is switched off.",
                "run `sudo tailscale up`",
                on_mac="switch it on, from its icon in the menu bar.",
            )
        case "NeedsMachineAuth":
            raise Obstacle(
                "This computer is waiting to be let into your Tailscale network.",
                f"approve it at {ADMIN}/machines",
            )
        case "Starting":
            raise Obstacle("Tailscale is still connecting.", "check that the internet works.")
        case _:
            raise Obstacle(
                "Tailscale is not signed in. An account is free for personal use.",
                "run `sudo tailscale up --operator=$USER`, and open the link that it prints.",
                on_mac="open the Tailscale app and choose Log in.",
            )
    if not (status.machine and status.machine.name):
        raise Obstacle(
            "This computer has no name in Tailscale.", f"turn MagicDNS on at {ADMIN}/dns"
        )
    return status.machine


def config() -> Config:
    return _json(Config | None, "funnel", "status", "--json") or Config()


def start_funnel(machine: Machine, port: int, server_port: int) -> None:
    said = _change(machine, "funnel", "--bg", f"--https={port}", f"http://127.0.0.1:{server_port}")
    # The exit status will not do: it is 0 also where Funnel may not be enabled.
    if config().funnels_to(machine.name, port) == server_port:
        return
    if link := _enabling_link(said, machine.name):
        raise Obstacle(
            "Funnel and HTTPS are not both enabled for your Tailscale network.",
            f"open this link and enable them: {link}",
        )
    if "https" not in machine.grants:
        raise Obstacle(
            "HTTPS is not enabled for your Tailscale network.",
            f"choose Enable HTTPS at {ADMIN}/dns",
        )
    if "funnel" not in machine.grants:
        raise Obstacle(
            "Funnel is not enabled for this computer.",
            f"choose Add Funnel to policy at {ADMIN}/acls",
        )
    raise _refusal(said)


def stop_funnel(machine: Machine, port: int) -> None:
    """Only the root path: without --set-path, whatever else is on the port would go too."""
    # `funnel … off` would wait for Funnel to be enabled again. `serve` removes the same entry.
    command = "funnel" if {"https", "funnel"} <= machine.grants else "serve"
    said = _change(machine, command, f"--https={port}", "--set-path=/", "off")
    if config().funnels_to(machine.name, port):
        raise _refusal(said)


def _refusal(said: str) -> Obstacle:
    if "access denied" in said.lower():
        return Obstacle(
            "Tailscale takes orders only from root so far.",
            "run `sudo tailscale set --operator=$USER`",
        )
    return Obstacle(
        f"Tailscale did not do it. It said: {said.strip() or 'nothing'}",
        "see what `tailscale funnel status` reports.",
    )


def _enabling_link(said: str, own_name: str) -> str | None:
    """Tailscale prints it on a line of its own, as it does the machine's address on success."""
    links: list[str] = re.findall(r"^\s*(https://\S+)\s*$", said, re.MULTILINE)
    return next((link for link in links if urlsplit(link).hostname != own_name), None)


def _change(machine: Machine, *words: str) -> str:
    """What Tailscale says to a change. After a link to enable Funnel it would wait without end."""
    with _start(*words, stderr=subprocess.STDOUT) as process:
        timer, said = Timer(TIMEOUT_SECONDS, _kill, [process]), ""
        timer.start()
        try:
            for line in process.stdout or ():
                said += line
                if _enabling_link(line, machine.name):
                    break
        finally:
            timer.cancel()
            _kill(process)
    return said


def _json(shape: Any, *words: str) -> Any:
    with _start(*words, stderr=subprocess.PIPE) as process:
        try:
            output, errors = process.communicate(timeout=TIMEOUT_SECONDS)
        except subprocess.TimeoutExpired:
            output, errors = "", "nothing in time"
        finally:
            _kill(process)
    try:
        return msgspec.json.decode(output, type=shape)
    except msgspec.DecodeError as error:
        said = errors.strip() or output.strip()
        if process.returncode == 0:
            raise _refusal(f"{said[:200]} ({error})") from None
        raise Obstacle(
            f"Tailscale is installed, but is not running. It said: {said}",
            "run `sudo systemctl enable --now tailscaled`",
            on_mac="open the Tailscale app.",
        ) from None


def _start(*words: str, stderr: int) -> "subprocess.Popen[str]":
    program = find_program()
    if program is None:
        raise Obstacle(
            "Sharing needs Tailscale on this computer, and on no phone. It is not installed.",
            "install it, from https://tailscale.com/download/linux",
            on_mac="install it, from https://tailscale.com/download/mac",
        )
    return subprocess.Popen(
        [program, *words],
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        stderr=stderr,
        text=True,
        env=os.environ | {"TAILSCALE_BE_CLI": "1"},  # or the Mac app may open its window instead
        start_new_session=True,  # on a Mac it may be a script, whose child must end with it
    )


def _kill(process: "subprocess.Popen[str]") -> None:
    if process.poll() is None:
        with suppress(OSError):
            os.killpg(process.pid, signal.SIGKILL)
