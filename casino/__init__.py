"""The use cases, which know neither Discord nor SQL."""

import old_names

old_names.add_to(__name__)
