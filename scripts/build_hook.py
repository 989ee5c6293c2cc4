"""Builds the PWA into a wheel, so that its output is never committed and a wheel needs no Node."""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

OUTPUT = "rummy_service/pwa"


class BuildApp(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        if version == "editable":
            return  # scripts/run builds it in place
        npm = shutil.which("npm")
        if npm is None:
            raise SystemExit("Node is needed to build the app, and npm was not found.")
        # In a copy, since a server may be running from this checkout.
        self.copy = TemporaryDirectory()
        frontend = Path(self.copy.name, "frontend")
        unwanted = shutil.ignore_patterns("node_modules")
        shutil.copytree(Path(self.root, "frontend"), frontend, ignore=unwanted)
        # The app carries the Python that it runs on a device.
        shutil.copytree(Path(self.root, "games"), Path(self.copy.name, "games"))
        subprocess.run([npm, "ci"], cwd=frontend, check=True)
        subprocess.run([npm, "run", "build"], cwd=frontend, check=True)
        build_data["force_include"][str(Path(self.copy.name, OUTPUT))] = OUTPUT

    def finalize(self, version: str, build_data: dict[str, Any], artifact_path: str) -> None:
        if version != "editable":
            self.copy.cleanup()
