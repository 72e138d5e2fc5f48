"""Tournaments: hosting, entering, their stages and their prizes."""
