"""An earlier release's code, taken from git, for a benchmark to compare with."""

import subprocess
import sys

from tests.harness.service import ROOT

FIRST_RELEASE = "208850e"


def released_command(folder):
    """Its `rummy`, which runs on this environment's packages."""
    code = folder / "release"
    code.mkdir()
    archive = subprocess.run(
        ["git", "archive", FIRST_RELEASE], cwd=ROOT, check=True, stdout=subprocess.PIPE
    )
    subprocess.run(["tar", "-x", "-C", code], input=archive.stdout, check=True)
    return [sys.executable, code / "manage.py"]
