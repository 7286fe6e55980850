"""Short remarks on rare events. The lines are the replies `wit_<event>`, with a "|" between them."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Callable

from voice.dialog.history import Change, G, H, History, M
from voice.dialog.part import Part
from voice.dialog.setup import Setup
from voice.dialog.tools import Tools


class Wit(Part[G, M, H]):
    """`rare_event` names what a move is worth a remark for, if anything."""

    def __init__(
        self, tools: Tools, history: History[G, M, H], setup: Setup, rare_event: Callable[[Change[G, M, H]], str | None]
    ) -> None:
        super().__init__(tools, history)
        self._rare_event = rare_event
        self._seed = f"{setup.seed}/{setup.players}"
        self._times: Counter[str] = Counter()  # counted in a replay too, so a resumed game goes on to the next line
        self._last_line = ""

    def moved(self, change: Change[G, M, H]) -> None:
        if change.move is not None and (event := self._rare_event(change)):
            self._times[event] += 1

    def remark(self, change: Change[G, M, H]) -> None:
        if self.out.less_talk or not (event := self._rare_event(change)):
            return
        lines = [line.strip() for line in self.out.text(f"wit_{event}").split("|")]
        random.Random(f"{self._seed}/{event}").shuffle(lines)
        due = self._times[event] % len(lines)
        if line := next((each for each in lines[due:] + lines[:due] if each != self._last_line), ""):
            self._last_line = line
            self.out.slip_in(line)
