"""Queries for the boards, the seasons, the goals and the shop."""
