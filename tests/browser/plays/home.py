"""Home, the greeting and the lobby."""
