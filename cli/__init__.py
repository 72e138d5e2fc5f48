"""The operator's `croupier` command."""

import old_names

old_names.add_to(__name__)
