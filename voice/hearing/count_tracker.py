"""Keeps up with a count through numbers that were too unclear to take.

In noise, the table counts on while the game still waits for a number that was missed. Each utterance that was passed
over therefore shifts some belief to the number after the ones that it sounded like.
"""

import math
from collections.abc import Mapping

import numpy as np

_MEMORY_SECONDS = 6.0
_AHEAD = 22  # numbers; the count can't have run further unnoticed
_NUMBER_LEAD = 4.5  # a merit (see whisper/odds.py) of minus this makes the next number and a stray word equally likely
_UNNOTICED, _ANYWHERE = 0.08, 0.03  # chances that a number went by without an utterance, or that the count is elsewhere
_LIKELY = 0.12


class CountTracker:
    def __init__(self) -> None:
        self._due: int | None = None
        self._chances = np.eye(_AHEAD)[0]  # of being said next, from the due number on
        self._at = self._counted_at = -math.inf

    def likely(self, due: int | None, now: float) -> dict[int, float]:
        """The numbers after the due one that the table may have come to, with their chances."""
        if due is None or self._is_outdated(due, now):
            return {}
        return {due + ahead: round(float(p), 2) for ahead, p in enumerate(self._chances) if ahead and p >= _LIKELY}

    def awaited(self, due: int | None, now: float) -> set[int]:
        """The numbers to lend an ear to. In a stall there are none, since most of what is said then is talk."""
        likely = self.likely(due, now)
        is_under_way = due == 1 or likely or now - self._counted_at <= _MEMORY_SECONDS
        return {due, *likely} if due is not None and is_under_way else set()

    def counted(self, now: float) -> None:
        """A number was taken."""
        self._counted_at = now

    def note(self, due: int, now: float, runs: Mapping[range, float], other_merit: float) -> None:
        """`runs` are the numbers that an utterance may have been, with their merits. Any other has `other_merit`."""
        if self._is_outdated(due, now):
            self._chances = np.eye(_AHEAD)[0]
        self._due, self._at = due, now
        before = (1 - _UNNOTICED - _ANYWHERE) * self._chances + _UNNOTICED * _moved_on(self._chances)
        before += _ANYWHERE / _AHEAD
        after = before + math.exp(other_merit + _NUMBER_LEAD) * _moved_on(before)
        for run, merit in runs.items():
            if run.start >= due and run.stop < due + _AHEAD:
                after[run.stop - due] += math.exp(merit + _NUMBER_LEAD) * before[run.start - due]
        self._chances = after / after.sum()

    def _is_outdated(self, due: int, now: float) -> bool:
        return due != self._due or now - self._at > _MEMORY_SECONDS


def _moved_on(chances: np.ndarray) -> np.ndarray:
    return np.concatenate([[0], chances[:-1]])
