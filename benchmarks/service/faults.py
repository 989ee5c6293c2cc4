"""The long run of the fault harness: `python -m benchmarks.service.faults MODE`."""

import argparse
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.harness import faults

if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("mode", choices=["embedded", "cluster"])
    parser.add_argument("--kills", type=int, default=100)
    parser.add_argument("--seed", type=int, default=7)
    with TemporaryDirectory() as folder:
        print(json.dumps(faults.run(Path(folder), **vars(parser.parse_args()))))
