"""The fullest table and rack that the box allows for."""

_RUNS = ["1 2 3", "4 5 6", "7 8 9 10", "1 2 3 4", "5 6 7"]
FULL_TABLE = ", ".join(
    [
        *(" ".join(colour + n for n in run.split()) for colour in "rgby" for run in _RUNS),
        *("r8 g8 b8", "r9 g9 b9 y9", "r10 g10 b10"),
    ]
)
FULL_RACK = " ".join(f"{colour}{number}" for colour in "rgby" for number in range(1, 11))
