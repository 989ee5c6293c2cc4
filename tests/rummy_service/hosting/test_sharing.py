"""`rummy share`, and the home address beside the shared one."""

import json
import signal
import socket
import sys
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from django.core.management import call_command
from websockets.exceptions import InvalidStatus

from accounts.infrastructure import limits
from tests.harness.client import (
    PASSWORD,
    Client,
    Family,
    guesses_allowed,
    next_message,
    play_out,
    refusal,
)
from tests.harness.processes import eventually
from tests.harness.service import Server, environment, rummy, succeeds
from tests.harness.sharing import Shareable


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with Shareable(tmp_path_factory.mktemp("share"), RUMMY_RATE_LIMITS="on") as site:
        site.family = site.server.family()
        yield site
        assert "Traceback" not in site.server.log


@pytest.fixture
def site(running):
    running.reset()
    return running


@pytest.fixture
def share(site, settings, monkeypatch, capsys):
    """`rummy share --yes` in this process, which is quicker. Returns its status and its words."""
    settings.DATA_DIR = site.server.data
    for name in ("PATH", "NO_PROXY", "no_proxy", "REQUESTS_CA_BUNDLE"):
        monkeypatch.setenv(name, site.server.env[name])
    monkeypatch.setattr("rummy_service.hosting.tailscale.USUAL_PLACES", ())

    def share(*flags):
        try:
            call_command("share", "--yes", f"--https-port={site.https_port}", *flags)
        except SystemExit as stop:
            return stop.code, capsys.readouterr().err
        return 0, capsys.readouterr().out

    return share


def public_url(site):
    return site.server.client().me()["service"]["public_url"]


def funnel(site, target, **more_paths):
    at = f"localhost:{site.https_port}"
    handlers = {f"/{path}": {"Proxy": to} for path, to in more_paths.items()}
    return {
        "TCP": {str(site.https_port): {"HTTPS": True}},
        "Web": {at: {"Handlers": handlers | ({"/": {"Proxy": target}} if target else {})}},
        "AllowFunnel": {at: True},
    }


@pytest.mark.parametrize(
    ("system", "state", "step"),
    [
        ("linux", None, "tailscale.com/download/linux"),
        ("darwin", None, "tailscale.com/download/mac"),
        ("linux", {"daemon": False}, "sudo systemctl enable --now tailscaled"),
        ("darwin", {"daemon": False}, "open the Tailscale app."),
        ("linux", {"version": "1.48.2"}, "update it"),
        ("linux", {"backend": "NeedsLogin", "name": ""}, "sudo tailscale up --operator"),
        ("darwin", {"backend": "NeedsLogin", "name": ""}, "choose Log in"),
        ("linux", {"backend": "Stopped"}, "`sudo tailscale up`"),
        ("linux", {"backend": "NeedsMachineAuth"}, "approve it"),
        ("linux", {"name": ""}, "turn MagicDNS on"),
        ("linux", {"grants": []}, "https://login.tailscale.com/f/funnel?node=nTEST"),
        ("linux", {"grants": [], "enabling": "error"}, "Enable HTTPS"),
        ("linux", {"grants": ["https"], "enabling": "not an admin"}, "Add Funnel to policy"),
        ("linux", {"operator": False}, "sudo tailscale set --operator=$USER"),
    ],
)
def test_what_is_missing_gets_one_next_step(site, share, monkeypatch, system, state, step):
    monkeypatch.setattr(sys, "platform", system)
    if state is None:
        monkeypatch.setenv("PATH", str(site.server.data))
    site.tailscale.set(**state or {})
    status, said = share("--https-port=443")
    assert (status, said.count("Next:")) == (1, 1)
    assert step in said.partition("Next:")[2]
    assert (site.targets(), public_url(site)) == ([], None)


def test_a_port_that_serves_something_else_is_left_alone(site, share):
    other = funnel(site, "http://127.0.0.1:3000")
    for config in (other, {"Foreground": {"a session": other}}):
        site.tailscale.set(config=config)
        status, said = share()
        assert (status, "`--https-port 443`" in said) == (1, True)
        assert share("--off")[0] == 0
        assert (site.tailscale["config"], public_url(site)) == (config, None)


def test_a_port_that_funnel_does_not_carry_is_refused(site, share):
    site.tailscale.set(grants=["https", "funnel"])
    for port in (0, 8080, 70000):
        status, said = share(f"--https-port={port}")
        assert (status, "443, 8443, 10000" in said, site.targets()) == (1, True, [])


def test_the_funnel_ends_with_the_server_and_comes_back_with_it(site):
    # As an earlier release left it.
    server, stored = site.server, {"url": site.url, "https_port": site.https_port}
    server.kill()
    site.tailscale.set(config=funnel(site, server.url))
    stored |= {"server_port": server.port, "own_funnel": True}
    (server.data / "shared-address.json").write_text(json.dumps(stored))

    def started():
        server.start()
        [target] = eventually(
            lambda: set(site.targets()) - {server.url, *earlier}, "the Funnel", 20
        )
        assert (site.targets(), Client(target).me()["service"]["public_url"]) == (
            [target],
            site.url,
        )
        earlier.append(target)

    earlier = []
    for end in (server.stop, lambda: server.process.kill() or server.process.wait()):
        started()
        end()
        eventually(lambda: not site.targets(), "the Funnel to end")

    # With its tether killed too, the command keeps the port from others until the next start.
    started()
    server.process.send_signal(signal.SIGSTOP)
    [tether] = [each for each in psutil.Process(server.process.pid).children() if each.children()]
    tether.kill()
    server.kill()
    with pytest.raises(OSError, match="in use"):
        socket.create_server(("127.0.0.1", urlsplit(earlier[-1]).port))
    started()


def test_it_asks_first(site):
    for answer, words in [("", "add --yes"), ("\n", "Nothing was changed")]:
        result = site.try_to_share(stdin=answer)
        assert (result.returncode, words in result.stderr) == (1, True)
        assert "sign-in page on the internet" in result.stdout
        assert "anybody could start a family" in result.stdout
        assert (site.targets(), public_url(site)) == ([], None)
    said = succeeds(site.try_to_share(stdin=" Yes \r\n"))
    assert all(words in said for words in ("It works from here", site.url, "█", "2031-06-25"))
    [target] = site.targets()
    assert Client(target).me()["service"]["public_url"] == site.url
    assert "internet" not in succeeds(site.server.rummy("share")), "a second time, it only checks"


def test_off_undoes_only_what_it_did(site, share):
    site.tailscale.set(config=funnel(site, site.server.url))  # made by hand, and taken over
    assert (share()[0], public_url(site), site.tailscale["config"]) == (0, site.url, None)
    assert (share("--off")[0], public_url(site)) == (0, None)
    eventually(lambda: not site.targets(), "the Funnel to end")


def test_off_ends_an_earlier_releases_funnel_and_leaves_the_rest(site, share, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    stored = {"url": site.url, "https_port": site.https_port, "server_port": site.server.port}
    (tmp_path / "shared-address.json").write_text(json.dumps(stored | {"own_funnel": True}))
    site.tailscale.set(config=funnel(site, site.server.url, photos="http://127.0.0.1:3000"))
    site.tailscale.set(backend="Stopped")
    assert share("--off")[0] == 1
    site.tailscale.set(backend="Running", grants=[])
    assert (share("--off")[0], (tmp_path / "shared-address.json").exists()) == (0, False)
    assert site.tailscale["config"] == funnel(site, None, photos="http://127.0.0.1:3000")


def test_an_address_that_does_not_answer_is_not_called_working(site, share):
    def reach():
        return site.family.parent.ok("get", "/addresses")["from_afar"]

    assert reach() == "home_only"
    site.proxy.kill()
    try:
        assert "does not work yet: no connection" in share()[1]
        assert reach() == "not_working"
    finally:
        site.proxy.start()
    assert reach() == "working"


def test_it_needs_its_own_server_running_and_no_public_url(site, tmp_path):
    env = environment(tmp_path, PATH=str(site.tailscale.path))
    assert "No server is running" in rummy(env, "share", "--yes").stderr
    # Another family's server now has the port that this data folder's last had.
    (tmp_path / "data/last-start.json").write_bytes(
        (site.server.data / "last-start.json").read_bytes()
    )
    assert "No server is running" in rummy(env, "share", "--yes").stderr

    stored = tmp_path / "data/shared-address.json"
    stored.write_text(
        '{"url":"https://localhost:2","https_port":2,"server_port":1,"own_funnel":true}'
    )
    with Server(tmp_path, RUMMY_PUBLIC_URL="https://localhost:1") as server:
        refused = rummy(env, "share", "--yes")
        assert (refused.returncode, "RUMMY_PUBLIC_URL" in refused.stderr) == (1, True)
        assert httpx.get(server.url, trust_env=False).headers["Location"] == "https://localhost:1/"
    assert site.targets() == []


def test_each_address_has_its_own_cookies_origins_links_and_guesses(site, share):
    share()
    home, afar = site.server.family(), Family(site.proxy.client)
    for family, secure, url, tls in [
        (home, False, site.server.url, {}),
        (afar, True, site.url, {"ssl": site.proxy.trust}),
    ]:
        child = family.child
        assert [cookie.secure for cookie in child.http.cookies.jar] == [secure, secure]
        with child.socket(**tls) as updates:
            end = play_out(child.new_game(child, "bunny"), child)
            next_message(updates, lambda news, end=end: news["game"]["version"] == end["version"])
        other = site.server.url if secure else site.url
        with pytest.raises(InvalidStatus, match="403"):
            child.socket(origin=other, **tls)
        assert refusal(child.post("/auth/lock", headers={"Origin": other})) == (403, "csrf_failed")
        child.new_game(child, "bunny")
        assert child.ok("get", "/games?limit=1")["next"].startswith(f"{url}/api/v1/games?")
        codes = f"/players/{child.id}/pairing-codes"
        assert family.parent.ok("post", codes)["url"].startswith(f"{url}/join")
        assert family.parent.ok("post", codes, distant=True)["url"].startswith(f"{site.url}/join")

    # One guesser, on the internet or at home, uses up nobody else's tries, whatever they claim.
    assert guesses_allowed(site.proxy.client("127.0.0.2")) == limits.GUESSES_PER_ADDRESS
    at_home = Client(site.server.url, transport=httpx.HTTPTransport(local_address="127.0.0.3"))
    at_home.http.headers["X-Forwarded-Proto"] = "https"
    assert guesses_allowed(at_home) == limits.GUESSES_PER_ADDRESS
    for client in (site.proxy.client("127.0.0.4"), site.server.client()):
        assert refusal(client.post("/auth/pair", code="A")) == (400, "bad_code")

    renamed = {"Host": "elsewhere.test", "X-Forwarded-Proto": "https"}
    assert site.server.client().get("/me", headers=renamed).status_code == 400


def test_a_shared_tablet_takes_its_players_and_its_lock_along_once(site, share):
    family = site.server.family()
    tablet, ada = family.parent, family.child
    assert refusal(tablet.post("/auth/transfer-links")) == (409, "not_shared")
    share()
    family.share(tablet, ada)
    tablet.ok("post", "/auth/switch", player=ada.id)

    def new_code():
        link = urlsplit(tablet.ok("post", "/auth/transfer-links")["url"])
        assert f"{link.scheme}://{link.netloc}" == site.url
        return link.query.removeprefix("code=")

    moved, code, key = site.proxy.client(), new_code(), {"Idempotency-Key": "lost reply"}
    first, again = (moved.ok("post", "/auth/transfer", code=code, headers=key) for _ in range(2))
    assert (first, first["home_url"]) == (again, site.server.url)
    here, there = tablet.me()["device"], moved.me()["device"]
    assert (there["id"], there["players"], there["locked"]) == (here["id"], here["players"], True)
    assert refusal(site.proxy.client().post("/auth/transfer", code=code)) == (400, "bad_code")

    grandpa, code = Family(site.proxy.client).relative, new_code()
    assert refusal(grandpa.post("/auth/transfer", code=code)) == (409, "signed_in_already")
    grandpa.ok("post", "/auth/transfer", code=code, replace=True)

    code = new_code()
    moved.ok("post", "/auth/switch", player=tablet.id)
    moved.ok("post", "/auth/unlock", secret=PASSWORD)
    moved.ok("post", "/auth/logout")
    assert [each.me()["player"] for each in (tablet, moved, grandpa)] == [None, None, None]
    assert refusal(site.proxy.client().post("/auth/transfer", code=code)) == (400, "bad_code")
