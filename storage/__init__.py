"""All SQL, and the numbered migrations. Queries keep to what SQLite and PostgreSQL share."""

import compat

compat.install(__name__)
