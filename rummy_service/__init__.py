"""The service round the game: settings, servers, workers and the `rummy` command."""
