"""What a device needs beside the core to run a game. Standard library only; see docs/trips.md.

The server uses all of it but `device`, so that a game looks the same wherever it is played.
"""
