"""A recording in the microphone's place, on its own clock and as fast as the machine can."""

import sys
from collections.abc import Callable, Iterator
from pathlib import Path

import numpy as np

from voice.audio.recording import Recording
from voice.audio.resampling import RATE
from voice.hearing.listener import Listener
from voice.listening.recognizers import Recognizer
from voice.ports import Listened
from voice.sayable import Heard, Sayable

BLOCK = RATE // 10
_METER_RANGE_DB = 60


class RecordedEar:
    def __init__(self, path: Path | str, recognizer: str | None = None, model: str | None = None) -> None:
        self._recording = Recording(path)
        self._listener = Recognizer.choose(recognizer, model).open(to_stderr)

    def reports(self, sayable: Callable[[], Sayable]) -> Iterator[Heard | Listened]:
        return listen_to(self._recording, self._listener, sayable)

    def learn(self, heard: Heard) -> None:
        self._listener.learn(heard)

    def close(self) -> None:
        self._listener.close()


def listen_to(recording: Recording, listener: Listener, sayable: Callable[[], Sayable]) -> Iterator[Heard | Listened]:
    """`sayable` is asked anew before each block, so that each command is heard in the state that the last one left."""
    position = 0
    for block in recording.blocks(BLOCK):
        yield from listener.feed(block, sayable())
        position += len(block)
        yield Listened(position / RATE, min(listener.settled, position / RATE), meter_level(block))
    yield from listener.finish(sayable())
    yield Listened(position / RATE, position / RATE, 0.0)


def meter_level(samples: np.ndarray) -> float:
    decibels = 10 * np.log10(np.mean(samples**2) + 1e-12)
    return float(np.clip(1 + decibels / _METER_RANGE_DB, 0, 1))


def to_stderr(line: str) -> None:
    print(line, file=sys.stderr, flush=True)
