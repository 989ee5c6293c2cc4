import shutil
import subprocess
import sys

import pytest

from tests.harness.service import ROOT


@pytest.mark.parametrize(("present", "named"), [([], "Python 3.11"), (["python3"], "Node 20")])
def test_run_names_what_is_missing(tmp_path, present, named):
    for name in ("bash", "dirname", *present):
        real = sys.executable if name == "python3" else shutil.which(name)
        (tmp_path / name).symlink_to(real)
    done = subprocess.run(
        [ROOT / "scripts/run"], env={"PATH": str(tmp_path)}, capture_output=True, text=True
    )
    assert (done.returncode, done.stderr.count("\n")) == (1, 1)
    assert done.stderr.startswith(named)
