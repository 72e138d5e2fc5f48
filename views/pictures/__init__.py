"""The picture of a table: what is on it (`scene`), and how that is drawn."""
