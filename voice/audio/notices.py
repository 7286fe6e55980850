"""The sound side's faults, each reported once when it begins and once when it ends."""

import threading
from collections.abc import Callable

from voice.ports.sound import Notice

_BRIEF_SECONDS = 8.0


class Notices:
    """Any thread may call. Notices shown before `report_to` is called are reported then."""

    def __init__(self, clock: Callable[[], float]) -> None:
        self._clock = clock
        self._report: Callable[[Notice], None] = lambda notice: None
        self._shown: dict[str, str] = {}
        self._ends: dict[str, float] = {}
        self._lock = threading.RLock()

    def report_to(self, report: Callable[[Notice], None]) -> None:
        with self._lock:
            self._report = report
            for key, detail in list(self._shown.items()):
                report(Notice(key, detail))

    def show(self, key: str, detail: str = "") -> None:
        with self._lock:
            self._ends.pop(key, None)
            if self._shown.get(key) != detail:
                self._shown[key] = detail
                self._report(Notice(key, detail))

    def show_briefly(self, key: str, detail: str) -> None:
        """For a fault that is already over. `expire` takes it down."""
        with self._lock:
            self.show(key, detail)
            self._ends[key] = self._clock() + _BRIEF_SECONDS

    def show_while(self, holds: bool, key: str, detail: str) -> None:
        if holds:
            self.show(key, detail)
        else:
            self.clear(key)

    def is_shown(self, key: str) -> bool:
        return key in self._shown

    def clear(self, key: str) -> None:
        with self._lock:
            self._ends.pop(key, None)
            if self._shown.pop(key, None) is not None:
                self._report(Notice(key, cleared=True))

    def expire(self) -> None:
        with self._lock:
            for key in [key for key, end in self._ends.items() if end < self._clock()]:
                self.clear(key)
