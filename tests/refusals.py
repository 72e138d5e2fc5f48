"""Which refusal a member met, so that a test need not know its words."""

import contextvars
import logging
from contextlib import contextmanager

from views.refusals import explain


class Refused:
    """Equal to a refusal of the same kind and figures. `ANY` stands for a figure of no interest."""

    def __init__(self, refusal):
        self._refusal = refusal
        self._context = contextvars.copy_context()  # which holds the member's language

    def words(self, currency):
        return self._context.run(explain, self._refusal, currency)

    def __eq__(self, other):
        return type(other) is type(self._refusal) and vars(other) == vars(self._refusal)

    def __repr__(self):
        return repr(self._refusal)


class Refusals(logging.Handler):
    """Those that the dispatcher has logged."""

    def __init__(self):
        super().__init__()
        self.by_interaction = {}

    def emit(self, record):
        if hasattr(record, "refusal"):
            self.by_interaction[record.interaction_id] = Refused(record.refusal)

    @contextmanager
    def listening(self):
        log = logging.getLogger("cogs.core.dispatch")
        level = log.level
        log.setLevel(logging.DEBUG)
        log.addHandler(self)
        try:
            yield
        finally:
            log.removeHandler(self)
            log.setLevel(level)
