import subprocess
import sys
from pathlib import Path

CHECKS = "not_a_server_error,content_type_conformance,response_schema_conformance"
# These would end the sign-in, or the player and game that the other routes are tried on.
ENDINGS = "auth_(logout|login|pair)_create|families_create|.*_destroy|games_leave_create"
CONFIG = """
[parameters]
"path.id" = "{game}"

[[operations]]
include-path-regex = "/players/"
parameters = {{ "path.id" = "{child}" }}

[[operations]]
include-path-regex = "/devices/"
parameters = {{ "path.id" = "{device}" }}
"""


def test_schemathesis_finds_no_server_error_and_no_schema_violation(server, tmp_path):
    family = server.family()
    ids = {
        "game": server.arrange([family.parent, family.child], rack="r1 r2 r3"),
        "child": family.child.id,
        "device": family.child.me()["device"]["id"],
    }
    (tmp_path / "schemathesis.toml").write_text(CONFIG.format(**ids))
    cookies = family.parent.http.cookies
    command = [
        *(Path(sys.executable).with_name("schemathesis"), "run", f"{server.url}/api/v1/schema"),
        *("-H", "Cookie: " + "; ".join(f"{name}={value}" for name, value in cookies.items())),
        *("-H", f"X-CSRFToken: {cookies['csrftoken']}"),
        *("--checks", CHECKS, "--phases", "fuzzing", "--max-examples", "10", "--seed", "1"),
        *("--suppress-health-check", "all", "--no-color"),
    ]
    for which in ("--exclude-operation-id-regex", "--include-operation-id-regex"):
        assert family.parent.me()["player"], "the run would be refused at every route"
        run = subprocess.run(
            [*command, which, ENDINGS], cwd=tmp_path, capture_output=True, text=True
        )
        assert run.returncode == 0, run.stdout + run.stderr
