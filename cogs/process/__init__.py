"""What whoever runs the bot relies on: its start, its log, its health and its metrics."""
