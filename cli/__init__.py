"""The operator's `croupier` command."""
