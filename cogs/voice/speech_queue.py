"""Which line the dealer says next: none twice, and none that play has overtaken."""

from views.dealer import Cue


class SpeechQueue:
    def __init__(self) -> None:
        self._begun = Cue(())  # all that has been taken up for one moment of play
        self._lines: list[str] = []  # what is left of that to say
        self._waiting: Cue | None = None

    def take_up(self, cue: Cue) -> None:
        if cue.moment != self._begun.moment:
            self._lines.clear()
        self._waiting = cue

    def drop(self) -> None:
        self._lines, self._waiting = [], None

    def next_line(self) -> str | None:
        if not self._lines and self._waiting:
            cue, self._waiting = self._waiting, None
            old = self._begun.call if cue.moment == self._begun.moment else ()
            self._lines = [line for line in cue.call if line not in old]
            self._begun = cue._replace(call=(*old, *self._lines))
        return self._lines.pop(0) if self._lines else None
