"""`/casino`, and joining and leaving servers."""
