"""The house rules, and the check."""
