"""Slash commands, clicks and due deadlines become calls on `casino`."""

import compat

compat.install(__name__)
