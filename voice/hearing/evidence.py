"""The model's frames as both searches weigh them: by how much each phone explains a frame better than other talk."""

import math
from collections.abc import Iterator

import numpy as np

from voice.hearing.acoustic import SPEAKING, Frames
from voice.hearing.bundle import Manifest
from voice.hearing.lexicon import BLANK

# In nats.
_TALK = 2.0  # the highest cost of a frame that is explained as other talk; a blank one costs nothing
_FLOOR = 7.0  # a frame's highest cost: a model is sometimes sure and wrong, and one phone must not sink a phrase
_SURELY_BLANK = math.log(0.99)


class Evidence:
    def __init__(self, frames: Frames, manifest: Manifest) -> None:
        self._log_probs = frames.log_probs + manifest.rarity if manifest.rarity else frames.log_probs
        self._steps = _worth_a_step(frames)
        # The total seconds of it, up to each frame.
        self.silence: list[float] = (np.cumsum(1 - frames.voice[:, SPEAKING]) * manifest.frame_seconds).tolist()

    def steps(self, first: int, stop: float = math.inf, leeway: float = 0.0) -> Iterator[tuple[int, list[float]]]:
        """Frames, each with the nats that each phone gains in it. With `leeway`, a phone may lie so far under the
        blank for free: in noise a CTC model falls back on blank.
        """
        steps = self._steps[(self._steps >= first) & (self._steps < stop)]
        log_probs = self._log_probs[steps]
        best = np.maximum(log_probs[:, BLANK + 1 :].max(axis=1, keepdims=True), log_probs[:, [BLANK]] - leeway)
        fits = (log_probs - best).clip(-_FLOOR, 0)
        talk = np.minimum(-fits[:, [BLANK]], _TALK)
        return zip(steps.tolist(), (fits + talk).tolist(), strict=True)


def _worth_a_step(frames: Frames) -> np.ndarray:
    """Skips frames that are plainly blank, but keeps some in speech, so that a mumbled phone has a frame."""
    beside_a_spike = np.convolve(frames.log_probs[:, BLANK] < _SURELY_BLANK, np.ones(3))[1:-1] > 0
    spoken = (frames.voice[:, SPEAKING] > 0.5) & (np.arange(len(frames.voice)) % 3 == 0)
    return np.flatnonzero(beside_a_spike | spoken)
