"""Being reachable: the home address, sharing through Tailscale, and running as a service."""
