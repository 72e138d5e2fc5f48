"""Announcements, standings and podiums."""
