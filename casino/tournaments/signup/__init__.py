"""Joining and leaving an event."""
