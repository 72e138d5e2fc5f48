"""`/challenge`, and its buttons."""
