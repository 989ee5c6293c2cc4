"""The game itself: its rules, its log, and the edges through which people and bots play."""
