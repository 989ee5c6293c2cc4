"""`rummy service`, against stand-ins that really start what the unit or the plist defines."""

import os
import plistlib
import re
import signal
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.harness.client import Client, Family
from tests.harness.processes import free_port, listening, program
from tests.harness.service import ROOT, Server, environment, fails, rummy, succeeds
from tests.harness.stand_ins import StandIn

AWKWARD = 'Ada "100%" O\'Neil \\ $HOME é <a@example.org>'


class Computer:
    def __init__(self, home, manager):
        self.home, self.manager, self.port = home, manager, free_port()
        self.system = StandIn(home, "service_manager.py", ["systemctl", "loginctl", "launchctl"])
        self.env = {"HOME": str(home), "PATH": str(self.system.path), "PYTHONPATH": str(ROOT)}
        self.at = ["--host", "127.0.0.1", "--port", str(self.port)]

    def rummy(self, *words, **settings):
        command = [sys.executable, ROOT / "tests/harness/with_service_manager.py", self.manager]
        return rummy(self.env | settings, *words, command=command, cwd=self.home)

    def files(self):
        return [*self.home.rglob("*.service"), *self.home.rglob("*.plist")]


@pytest.fixture
def computer(tmp_path, request):
    computer = Computer(tmp_path, getattr(request, "param", "Systemd"))
    yield computer
    if pid := computer.system["pid"]:
        with suppress(ProcessLookupError):
            os.kill(pid, signal.SIGKILL)


@pytest.mark.parametrize("computer", ["Systemd", "Launchd"], indirect=True)
def test_from_install_to_uninstall_the_data_and_settings_are_kept(computer):
    data = {"RUMMY_DATA_DIR": "our 100% games"}
    settings = data | {"RUMMY_MAIL_FROM": AWKWARD, "RUMMY_BACKUPS": "off"}
    assert "not installed" in fails(computer.rummy("service", "status"))
    said = succeeds(computer.rummy("service", "install", *computer.at, **settings))
    logs = "journalctl --user-unit rummy" if computer.manager == "Systemd" else "Library/Logs"
    for words in ("installed and running", logs, "asleep serves nobody", "rummy invite"):
        assert words in said
    assert ("whether or not you are logged in" in said) == (computer.manager == "Systemd")
    [file] = computer.files()
    assert file.stat().st_mode & 0o077 == 0

    url = f"http://127.0.0.1:{computer.port}"
    token = re.search(rf"{url}/setup\?token=(\S+)", succeeds(computer.rummy("invite", **data)))[1]
    parent = Family(lambda: Client(url), token=token).parent

    # From a terminal that has none of the settings, as after an upgrade.
    definition, pid = file.read_text(), computer.system["pid"]
    succeeds(computer.rummy("service", "install"))
    assert (file.read_text(), computer.system["pid"] != pid) == (definition, True)
    me = parent.me()
    assert (me["player"]["name"], me["service"]["backup_days"]) == ("Mum", None)
    assert url in succeeds(computer.rummy("service", "status"))

    shared = '{"url":"https://localhost:2","https_port":2,"server_port":1,"own_funnel":true}'
    (computer.home / "our 100% games/shared-address.json").write_text(shared)
    said = succeeds(computer.rummy("service", "uninstall"))
    assert ("our 100% games" in said, "rummy share --off" in said) == (True, True)
    assert (computer.files(), listening(computer.port)) == ([], False)
    assert (computer.home / "our 100% games/rummy.sqlite3").exists()
    assert "was not installed" in succeeds(computer.rummy("service", "uninstall"))


def test_print_changes_nothing_and_real_parsers_accept_it(computer):
    unit = succeeds(computer.rummy("service", "install", "--print", RUMMY_MAIL_FROM=AWKWARD))
    computer.manager = "Launchd"
    plist = succeeds(computer.rummy("service", "install", "--print", RUMMY_MAIL_FROM=AWKWARD))
    assert (os.listdir(computer.home), computer.system["calls"]) == (["bin"], [])  # noqa: PTH208

    agent = plistlib.loads(plist.encode())
    assert agent["EnvironmentVariables"]["RUMMY_MAIL_FROM"] == AWKWARD
    assert (agent["RunAtLoad"], agent["KeepAlive"]) == (True, True)

    # It only reads the file. At this log level it prints the unit as it understood it.
    (file := computer.home / "rummy-for-kids.service").write_text(unit)
    verify = [program("systemd-analyze"), "verify", file]
    checked = subprocess.run(verify, capture_output=True, text=True)
    assert (checked.returncode, file.name in checked.stderr) == (0, False), checked.stderr
    read = subprocess.run(
        verify, capture_output=True, text=True, env={"SYSTEMD_LOG_LEVEL": "debug"}
    )
    assert f"Environment: RUMMY_MAIL_FROM={AWKWARD}\n" in read.stdout


def test_it_says_what_stands_in_its_way(computer):
    computer.system.set(bus=False)
    assert "It needs systemd" in fails(computer.rummy("service", "install", *computer.at))
    assert computer.files() == []

    computer.system.set(bus=True, may_linger=False)
    data = environment(computer.home)["RUMMY_DATA_DIR"]
    with Server(computer.home, port=computer.port):
        said = succeeds(computer.rummy("service", "install", RUMMY_DATA_DIR=data))
    assert "press Ctrl-C there" in said
    assert "sudo loginctl enable-linger" in said
    assert f'"--port" "{computer.port}"' in computer.files()[0].read_text()

    lost = {"DATABASE_URL": f"postgres://nobody@127.0.0.1:{free_port()}/none"}
    assert "stopped at once" in fails(computer.rummy("service", "install", **lost))
    assert "journalctl" in fails(computer.rummy("service", "status"))
