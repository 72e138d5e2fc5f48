"""Looking after the whole database: the audit, backups, and servers that come and go."""
