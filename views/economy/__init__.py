"""Wallets, boards, seasons and privacy."""
