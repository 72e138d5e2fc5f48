"""Challenges: two members play one arena stage against each other, with no host."""
