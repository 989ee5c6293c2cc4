"""Changing a game, and reading one on a player's behalf."""
