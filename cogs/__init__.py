"""Slash commands, clicks and due deadlines become calls on `casino`."""

import old_names

old_names.add_to(__name__)
