"""Gives a recognizer stretches of sound with gaps between them, and puts what it hears on the game's clock."""

from dataclasses import replace

import numpy as np

from voice.audio.resampling import RATE
from voice.hearing.listener import Listener
from voice.ports.sayable import Heard, Sayable
from voice.recording import notes
from voice.recording.recorder import Recorder


class Feeder:
    def __init__(self, listener: Listener, recorder: Recorder | None = None) -> None:
        self.listener = listener
        self._note = recorder.note if recorder else lambda note: None
        self._fed = 0  # samples, which is the listener's own clock
        self._next: int | None = None  # the position that follows the last sound fed; None between stretches
        self._offset = 0.0  # from the listener's clock to ours

    @property
    def settled(self) -> float:
        return np.inf if self._next is None else self.listener.settled + self._offset

    def feed(self, start: int, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        if start != self._next:
            self.finish(sayable, whole=False)
            self._offset = (start - self._fed) / RATE
            self._note(notes.Listening(start / RATE))
        self._fed += len(samples)
        self._next = start + len(samples)
        return self._on_our_clock(self.listener.feed(samples, sayable))

    def finish(self, sayable: Sayable, whole: bool = True) -> list[Heard]:
        """End this stretch. If it is not `whole`, its last utterance may be cut off, so that is not obeyed."""
        if self._next is None:
            return []
        self._note(notes.Deaf(self._next / RATE, whole))
        self._next = None
        heard = self.listener.finish(sayable)
        return self._on_our_clock(heard) if whole else []

    def _on_our_clock(self, heard: list[Heard]) -> list[Heard]:
        return [replace(one, start=one.start + self._offset, end=one.end + self._offset) for one in heard]
