"""Runs a party in real time, with the terminal's lines as input."""

from __future__ import annotations

import threading
from collections.abc import Callable

from voice.party import Party
from voice.party.keyboard import stdin_lines
from voice.screen.terminal import Terminal

LINES_AHEAD = 64  # a script may pipe in far more than memory should hold
_DEAF = ("microphone_missing", "model_missing", "runtime_missing")


class Keys:
    """Reads standard input on a thread of its own, and stops the party when no way to play is left."""

    def __init__(
        self, party: Party, terminal: Terminal, type_line: Callable[[str], None], *, typed: bool, has_page: bool
    ) -> None:
        self._party = party
        self._terminal = terminal
        self._type_line = type_line
        self._typed = typed
        self._has_page = has_page
        self._ended = threading.Event()

    def start(self) -> None:
        self._party.subscribe(lambda event: self._stop_if_unplayable())
        threading.Thread(target=self._read, name="keys", daemon=True).start()

    @property
    def is_unplayable(self) -> bool:
        """There is no page, no keyboard and no hearing."""
        notices = self._party.notices
        # While the model loads, wait to learn whether it is missing too. A download takes too long to wait for.
        is_unsure = "model_loading" in notices and "model_downloading" not in notices
        return not self._has_page and self._ended.is_set() and not is_unsure and any(map(notices.get, _DEAF))

    def _read(self) -> None:
        room = threading.Semaphore(LINES_AHEAD)
        for line in stdin_lines():
            room.acquire()
            self._terminal.line_entered()
            self._type_line(line)
            self._party.call(room.release)
        self._ended.set()
        self._party.call(self._party.stop if self._typed else self._stop_if_unplayable)

    def _stop_if_unplayable(self) -> None:
        if self.is_unplayable:
            self._party.stop()
