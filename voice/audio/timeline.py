"""One time axis for what is heard and what is played: a position is the clock's reading in 16 kHz samples."""

import threading
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from voice.audio.resampling import RATE

_SLACK = 0.1  # seconds that a stream may drift from the clock before it is corrected
_GAP = 1.0  # a block this late follows a break in the stream
_WATCH = 2.0  # seconds; drift is measured by the least late block in this time, since any one may be late


class StreamClock:
    """Timestamps a stream's blocks by counting samples, since callbacks come in bursts."""

    def __init__(self, rate: float) -> None:
        self._rate = rate
        self._next = -np.inf  # in the stream's own samples
        self._least_late = np.inf
        self._watched = 0

    def start_of(self, count: int, now: float) -> float:
        """The time at which a block of `count` samples began, given that it arrived now."""
        by_clock = round(now * self._rate) - count
        late = (by_clock - self._next) / self._rate
        self._least_late = min(self._least_late, late)
        self._watched += count
        if not -_SLACK < late < _GAP:
            self._restart(by_clock)
        elif self._watched > _WATCH * self._rate:
            self._restart(self._next + (round(self._least_late * self._rate) if self._least_late > _SLACK else 0))
        start, self._next = self._next, self._next + count
        return start / self._rate

    def _restart(self, position: float) -> None:
        self._next, self._least_late, self._watched = position, np.inf, 0


class Tape:
    """A ring buffer of a stream's last seconds, read by position. What is outside them reads as silence."""

    def __init__(self, seconds: float) -> None:
        self._ring = np.zeros(int(seconds * RATE), np.float32)
        self.end = 0

    def write(self, start: int, samples: np.ndarray) -> None:
        gap = np.zeros(min(max(start - self.end, 0), len(self._ring)), np.float32)
        self.end = start + len(samples)
        fresh = np.concatenate([gap, samples])[-len(self._ring) :]
        self._ring[np.arange(self.end - len(fresh), self.end) % len(self._ring)] = fresh

    def read(self, start: int, end: int) -> np.ndarray:
        positions = np.arange(start, end)
        kept = (positions >= self.end - len(self._ring)) & (positions < self.end)
        return self._ring[positions % len(self._ring)] * kept


@dataclass
class Line:
    start: int
    samples: np.ndarray
    watcher: Callable[["Line"], None] | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.samples)

    def cut(self, seconds_played: float) -> None:
        if (length := round(seconds_played * RATE)) < len(self.samples):
            self.samples = self.samples[:length]
            if self.watcher:
                self.watcher(self)


class Playback:
    """What the laptop has played lately. All of a line is stored as soon as it begins."""

    def __init__(self, kept_seconds: float = 30, watcher: Callable[[Line], None] | None = None) -> None:
        """`watcher` is shown each line as it begins, and again if it is cut."""
        self._watcher = watcher
        self._kept = kept_seconds * RATE
        self._lines: deque[Line] = deque()
        self._lock = threading.Lock()

    def began(self, at: float, samples: np.ndarray) -> Line:
        line = Line(round(at * RATE), samples, self._watcher)
        with self._lock:
            while self._lines and self._lines[0].end < line.start - self._kept:
                self._lines.popleft()
            self._lines.append(line)
        if self._watcher:
            self._watcher(line)
        return line

    def lines(self, start: int, end: int) -> list[Line]:
        with self._lock:
            return [line for line in self._lines if line.start < end and line.end > start]

    def read(self, start: int, end: int) -> np.ndarray:
        played = np.zeros(end - start, np.float32)
        for line in self.lines(start, end):
            offset = max(line.start - start, 0)
            part = line.samples[max(start - line.start, 0) : end - line.start]
            played[offset : offset + len(part)] += part
        return played
