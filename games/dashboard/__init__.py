"""What a parent reads: the overview, the history, replays and exports."""
