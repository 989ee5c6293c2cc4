"""What a process has used, as Linux counts it."""

from contextlib import suppress
from pathlib import Path

import psutil


def processor_seconds(part):
    """With its children: PostgreSQL works in them, and their time passes to it when they end."""
    parent, seconds = psutil.Process(part.process.pid), 0
    for process in (parent, *parent.children()):
        with suppress(psutil.NoSuchProcess):
            seconds += sum(process.cpu_times()[:4])
    return seconds


def peak_megabytes(part):
    status = Path(f"/proc/{part.process.pid}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) // 1024
