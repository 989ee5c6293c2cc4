"""A simulated family with months of games, for `rummy demo`."""
