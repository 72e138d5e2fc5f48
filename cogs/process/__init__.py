"""What whoever runs the bot relies on: its start, its connection, its log, its health and its metrics."""
