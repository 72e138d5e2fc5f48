"""The operator's `croupier` command."""

import compat

compat.install(__name__)
