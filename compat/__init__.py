"""Keeps programs that were written for release 0.1.0 working. The bot needs none of it.

`changes.py` says what has become of each name, and docs/python-api.md how to add to it.
"""

import sys

from compat.finder import FINDER, equip


def install(name: str) -> None:
    """Each top-level package calls this with its name, once it has loaded."""
    if FINDER not in sys.meta_path:
        # First, or an editable install's finder would load a second copy of a module.
        sys.meta_path.insert(0, FINDER)
    for loaded, module in list(sys.modules.items()):
        if name in (loaded, loaded.partition(".")[0]):
            equip(module)
