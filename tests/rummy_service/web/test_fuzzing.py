import json
import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

from tests.api.test_schema import COMMITTED
from tests.harness.clips import record
from tests.harness.processes import eventually

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"
PUZZLES = "puzzles_.*"  # which only a child has
# In order: each takes away the game, player or sign-in that the routes before it are tried on.
ENDINGS = ["games_leave_create|devices_destroy", "players_destroy", "family_destroy"]
DOORS = "auth_(logout|login|pair)_create|families_create"
COMPUTER = "computer_.*"  # which would stop the server, and change this machine
CONFIG = """
[parameters]
"path.id" = "{game}"

[[operations]]
include-path-regex = "/(practice|album)/"
parameters = {{ "path.id" = "{child}", "path.chapter" = "adding", "path.place" = "game" }}

[[operations]]
include-path-regex = "/players/"
parameters = {{ "path.id" = "{child}" }}

[[operations]]
include-path-regex = "/devices/"
parameters = {{ "path.id" = "{device}" }}

[[operations]]
include-path-regex = "/clips/"
parameters = {{ "path.id" = "{clip}" }}

[[operations]]
include-path-regex = "/puzzles/"
parameters = {{ "path.id" = "{puzzle}" }}

[[operations]]
include-path-regex = "/endless/"
parameters = {{ "path.id" = "{endless}" }}

[[operations]]
include-path-regex = "/path/"
parameters = {{ "path.id" = "groups-1" }}
"""


def fuzz(client, folder, *which):
    """Returns the methods and routes at which a request got past the sign-in and permissions."""
    assert client.me()["player"], "the run would be refused at every route"
    cookies = client.http.cookies
    command = [
        Path(sys.executable).with_name("schemathesis"),
        *("run", COMMITTED, "--url", client.url),  # test_schema.py holds it to the served one
        *("-H", "Cookie: " + "; ".join(f"{name}={value}" for name, value in cookies.items())),
        *("-H", f"X-CSRFToken: {cookies['csrftoken']}"),
        *("--checks", CHECKS, "--phases", "fuzzing", "--max-examples", "10", "--seed", "1"),
        *("--suppress-health-check", "all", "--no-color", *which),
        *("--report-har-path", "requests.json"),
    ]
    run = subprocess.run(command, cwd=folder, capture_output=True, text=True)
    assert run.returncode == 0, run.stdout + run.stderr
    entries = json.loads((folder / "requests.json").read_bytes())["log"]["entries"]
    let_in = (each["request"] for each in entries if each["response"]["status"] not in (401, 403))
    return {(each["method"].lower(), route(each["url"])) for each in let_in}


def route(url):
    path = re.sub(r"[0-9a-f-]{36}|groups-1", "{id}", urlsplit(url).path)
    return path.replace("/adding", "/{chapter}").replace("/album/game", "/album/{place}")


def test_schemathesis_finds_no_server_error_and_no_schema_violation(server, tmp_path):
    family = server.family()
    parent, child = family.parent, family.child
    missed = server.arrange([child, parent], rack="r1 r2 r3 b9", racks=["g1 g2 g3"])
    child.move(missed, "draw")
    parent.move(missed, "play", "g1 g2 g3")
    puzzles = eventually(lambda: child.ok("get", "/puzzles")["results"], "the game's review")
    ids = {
        "game": server.arrange([parent, child], rack="r1 r2 r3"),
        "child": child.id,
        "device": child.me()["device"]["id"],
        "clip": record(parent).json()["id"],
        "endless": parent.ok("get", "/endless/next")["id"],
        "puzzle": puzzles[0]["id"],
    }
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(**ids))

    reached = fuzz(child, tmp_path, "--include-operation-id-regex", PUZZLES)
    assert puzzles[0] not in child.ok("get", "/puzzles")["results"], "the puzzle was not reached"
    apart = "|".join([PUZZLES, *ENDINGS, DOORS, COMPUTER])
    reached |= fuzz(parent, tmp_path, "--exclude-operation-id-regex", apart)
    for ending in ENDINGS:
        reached |= fuzz(parent, tmp_path, "--include-operation-id-regex", ending)
    reached |= fuzz(server.family().parent, tmp_path, "--include-operation-id-regex", DOORS)

    paths = parent.ok("get", "/schema?format=json")["paths"]
    every = {(method, path) for path, methods in paths.items() for method in methods}
    assert reached == {(method, path) for method, path in every if "/computer" not in path}
