"""What children are learning: reviews of their games, figures from those, and puzzles."""
