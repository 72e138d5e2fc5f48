"""The use cases. Each is one transaction, and none knows Discord or SQL."""
