"""What every recognizer offers."""

from typing import Protocol

import numpy as np

from voice.ports.sayable import Heard, Sayable


class Listener(Protocol):
    """Synchronous and single-threaded. Samples are float32, mono, 16 kHz; times count from the last reset."""

    def prepare(self, sayable: Sayable) -> None:
        """Do ahead of time what hearing these words needs."""

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        """Take the next stretch of sound, of any length, and return what ended in it."""

    def finish(self, sayable: Sayable) -> list[Heard]:
        """End the utterance in progress. Feeding may go on afterwards."""

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        """Take the samples as one utterance, with rejection off."""

    @property
    def settled(self) -> float:
        """All speech that began before this time has been returned."""

    def reset(self) -> None:
        """Forget the room and the clock."""

    def learn(self, heard: Heard) -> None: ...

    def forget(self) -> None:
        """Drop all that was learned, on disk too."""

    def close(self) -> None:
        """Save what was learned."""
