"""What a long history costs exports and `rummy verify`: `python -m benchmarks.history`.

Release 1.0 plays 200 games of the demo's family and verifies them. Today's code verifies a copy,
and exports it as it is and with each game copied nine times, each from a new server.
"""

import subprocess
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from shutil import copytree
from tempfile import TemporaryDirectory
from time import perf_counter

from benchmarks.dashboard import SIZES, fill
from benchmarks.service.release import released_command
from benchmarks.service.usage import peak_megabytes
from tests.harness.client import PASSWORD
from tests.harness.service import RUMMY, Server

PLAY_AS_RELEASED = "import os, benchmarks.dashboard as it; it.fill(dict(os.environ), 200)"


def seconds_to_verify(rummy, server):
    start = perf_counter()
    subprocess.run([*rummy, "verify"], env=server.env, check=True, capture_output=True)
    return perf_counter() - start


def peak_after_exports(server):
    parent = server.client().sign_in("/auth/login", username="demo", password=PASSWORD)
    for path in ("/family/export", "/family/games.csv"):
        start = perf_counter()
        size = len(parent.get(path).raise_for_status().content)
        print(f"  {path}: {size / 1e6:.1f} MB in {perf_counter() - start:.1f} s")
    return peak_megabytes(server)


def main():
    with TemporaryDirectory() as name:
        folder = Path(name)
        released = released_command(folder)
        with Server(folder / "old", released) as old:
            play = [sys.executable, "-c", PLAY_AS_RELEASED]
            subprocess.run(play, cwd=released[-1].parent, env=old.env, check=True)
        copytree(folder / "old", folder / "new")

        with Server(folder / "new", RUMMY_BACKUPS="off") as new:
            sides = [(released, old), (RUMMY, new)]
            rounds = [[seconds_to_verify(*side) for side in sides] for _ in range(3)]
            before, now = map(min, zip(*rounds, strict=True))
            print(f"verify: {before:.2f} s in 1.0, {now:.2f} s today, {before / now:.2f} times")
            few = peak_after_exports(new)
        with ProcessPoolExecutor(1, get_context("spawn")) as apart:
            apart.submit(fill, new.env, SIZES[1]).result()
        with Server(folder / "new", RUMMY_BACKUPS="off") as new:
            many = peak_after_exports(new)
        print(f"Peak memory: {few} MB and {many} MB, {many / few:.2f} times")


if __name__ == "__main__":
    main()
