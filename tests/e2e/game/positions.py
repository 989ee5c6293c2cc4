"""The fullest table and rack that the box allows for, and hours in which it is always night."""

from datetime import UTC, datetime, timedelta

_RUNS = ["1 2 3", "4 5 6", "7 8 9 10", "1 2 3 4", "5 6 7"]
FULL_TABLE = ", ".join(
    [
        *(" ".join(colour + n for n in run.split()) for colour in "rgby" for run in _RUNS),
        *("r8 g8 b8", "r9 g9 b9 y9", "r10 g10 b10"),
    ]
)
FULL_RACK = " ".join(f"{colour}{number}" for colour in "rgby" for number in range(1, 11))


def hours_around_now(name):
    now, hour = datetime.now(UTC), timedelta(hours=1)
    hours = {f"{name}_from": f"{now - hour:%H:%M}", f"{name}_until": f"{now + hour:%H:%M}"}
    return {"time_zone": "UTC", **hours}
