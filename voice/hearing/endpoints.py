"""Where the near voice's utterances begin and end, and where it pauses in them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from voice.hearing.acoustic import SPEAKING
from voice.hearing.window import Window

# In seconds of silence.
_COMMA = 0.14  # the closure before a "p" or "k" is shorter
FULL_STOP = 0.4  # Longer lets more slow corrections in, and makes every answer later.
PATIENT_FULL_STOP = 0.9  # where people think as they speak, and nobody is in a hurry
_NEIGHBOUR_DB = 9.0  # a clause that is this much softer than the loudest is somebody else's


class Utterance(NamedTuple):
    clauses: tuple[range, ...]  # of frames

    @property
    def frames(self) -> range:
        return range(self.clauses[0].start, self.clauses[-1].stop)

    def beside(self, frames: range, window: Window) -> float:
        """How many phones the same voice says before and after these frames."""
        sides = [range(each.start, min(each.stop, frames.start)) for each in self.clauses]
        sides += [range(max(each.start, frames.stop), each.stop) for each in self.clauses]
        softest = window.peak(frames) - _NEIGHBOUR_DB
        return sum(window.phones_in(side) for side in sides if side and window.peak(side) > softest)


def overlap(one: range, other: range) -> bool:
    return one.start < other.stop and other.start < one.stop


def utterances(window: Window, since: float, full_stop: float) -> list[Utterance]:
    first = window.frame(since)
    spoken = first + np.flatnonzero(window.frames.voice[first:, SPEAKING] > 0.5)
    runs = np.split(spoken, np.flatnonzero(np.diff(spoken) > round(_COMMA / window.step)) + 1)
    clauses = [range(max(run[0] - 1, first), run[-1] + 2) for run in runs if len(run)]
    clauses = [each for each in clauses if window.phones_in(each) > 0.5]
    pause = full_stop / window.step
    return [each for chain in _chained(clauses, pause) for each in _chained(_loud(chain.clauses, window), pause)]


def _chained(clauses: list[range], pause: float) -> Iterator[Utterance]:
    chain: list[range] = []
    for clause in clauses:
        if chain and clause.start - chain[-1].stop >= pause:
            yield Utterance(tuple(chain))
            chain = []
        chain.append(clause)
    if chain:
        yield Utterance(tuple(chain))


def _loud(clauses: tuple[range, ...], window: Window) -> list[range]:
    peaks = [window.peak(each) for each in clauses]
    return [each for each, peak in zip(clauses, peaks, strict=True) if peak > max(peaks) - _NEIGHBOUR_DB]
