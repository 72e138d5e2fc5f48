"""State becomes embeds and buttons. Nothing here reads the database or calls Discord."""

import old_names

old_names.add_to(__name__)
