"""Balances from another bot's file, and out to a spreadsheet."""
