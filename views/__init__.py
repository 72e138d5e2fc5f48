"""State becomes embeds and buttons. Nothing here reads the database or calls Discord."""

import compat

compat.install(__name__)
