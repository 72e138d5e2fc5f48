"""The use cases, which know neither Discord nor SQL."""

import compat

compat.install(__name__)
