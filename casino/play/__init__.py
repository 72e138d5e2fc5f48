"""Dealing: the round flow, solo play and shared tables. It knows no tournament."""
