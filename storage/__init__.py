"""All SQL, and the numbered migrations. Queries keep to what SQLite and PostgreSQL share."""

import old_names

old_names.add_to(__name__)
