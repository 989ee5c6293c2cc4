"""Stands in for systemctl, loginctl and launchctl. It really starts what the file defines."""

import json
import os
import plistlib
import shlex
import signal
import subprocess
import sys
import time
from contextlib import suppress
from pathlib import Path

file = Path(sys.argv[0]).with_name("state.json")
state = json.loads(file.read_text())
call = [Path(sys.argv[0]).name, *sys.argv[1:]]
state["calls"].append(" ".join(call))


def running():
    try:
        # An orphan that has ended may linger as a zombie, which has no command line.
        return bool(Path(f"/proc/{state.get('pid')}/cmdline").read_bytes())
    except OSError:
        return False


def stop():
    if running():
        os.kill(state["pid"], signal.SIGTERM)
    while running():
        time.sleep(0.05)
    with suppress(KeyError):
        del state["pid"]


def start(command, folder, settings):
    with file.with_name("service.log").open("a") as log:
        env = {"HOME": os.environ["HOME"]} | settings
        pipes = {"stdin": subprocess.DEVNULL, "stdout": log, "stderr": log}
        state["pid"] = subprocess.Popen(command, cwd=folder, env=env, **pipes).pid


def start_unit(name):
    text = (Path.home() / ".config/systemd/user" / name).read_text().replace("%%", "%")
    lines = [line.partition("=")[::2] for line in text.splitlines()]
    given = [shlex.split(value)[0].split("=", 1) for key, value in lines if key == "Environment"]
    start(shlex.split(dict(lines)["ExecStart"]), dict(lines)["WorkingDirectory"], dict(given))


def answer():
    match call:
        case ["systemctl", *_] if not state.get("bus", True):
            return "Failed to connect to bus: No medium found"
        case ["systemctl", "--user", "restart", unit]:
            stop()
            start_unit(unit)
        case ["systemctl", "--user", "stop", _]:
            stop()
        case ["systemctl", "--user", "is-active", _]:
            return 0 if running() else 3
        case ["systemctl", "--user", "daemon-reload" | "enable" | "disable", *_] | [
            "launchctl",
            "enable",
            _,
        ]:
            pass
        case ["loginctl", "enable-linger", _]:
            state["linger"] = state.get("may_linger", True)
            return 0 if state["linger"] else "Could not enable linger: Access denied"
        case ["loginctl", "show-user", _, "--property=Linger"]:
            print("Linger=yes" if state.get("linger") else "Linger=no")
        case ["launchctl", "bootstrap", _, path]:
            agent = plistlib.loads(Path(path).read_bytes())
            keys = "ProgramArguments", "WorkingDirectory", "EnvironmentVariables"
            start(*(agent[key] for key in keys))
        case ["launchctl", "bootout" | "print", _] if "pid" not in state:
            return "Could not find service"
        case ["launchctl", "bootout", _]:
            stop()
        case ["launchctl", "print", _]:
            print("\tstate = running" if running() else "\tstate = spawn scheduled")
        case _:
            return f"unknown to the stand-in: {call}"
    return 0


status = answer()
draft = file.with_suffix(f".{os.getpid()}")  # a test may be reading it
draft.write_text(json.dumps(state))
draft.replace(file)
sys.exit(status)
