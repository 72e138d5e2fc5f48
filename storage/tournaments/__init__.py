"""Queries for tournaments and leagues."""
