"""What whoever runs the bot relies on: its start, connection, log, health and metrics."""
