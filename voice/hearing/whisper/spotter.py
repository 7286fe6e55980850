"""Whisper-base's encoder with our phoneme head on top: samples -> which phone, if any, every 20 ms."""

from dataclasses import dataclass

import numpy as np

from voice import paths
from voice.hearing.templates import unit_length
from voice.hearing.whisper.network import Network, encode, open_session

LAYERS = ("layer3", "layer4", "layer5", "layer6")
HEAD_FILE, STATISTICS_FILE = "phoneme-head.onnx", "phoneme-head.npz"
TEMPLATE_LAYER = "layer4"
MOST_DEVIATIONS = 4.5
# The head has learned that most frames are blank and some phones rare, and in noise it falls back on that. The
# grammar is the better guide, so this much of the habit is divided out.
_PRIOR_WEIGHT = 0.5
_FLOOR = 8.0  # nats under a frame's best: the head is sometimes sure and wrong, and one phone must not sink a phrase


@dataclass(frozen=True)
class Sound:
    samples: np.ndarray
    log_probs: np.ndarray  # [frames, phones]
    scores: np.ndarray  # the same with the head's habits taken out: what phrases are scored by
    frames: np.ndarray  # the layer that templates are made of
    encoded: np.ndarray  # for Whisper's decoder

    @property
    def anything(self) -> float:
        """The score of all phone strings together, which no phrase can beat."""
        return float(np.logaddexp.reduce(self.scores, axis=1).sum())


class Spotter:
    def __init__(self, encoder: Network) -> None:
        self._encoder = encoder
        self._head = open_session(paths.shipped("models") / HEAD_FILE, threads=1)
        with np.load(paths.shipped("models") / STATISTICS_FILE) as statistics:
            self._mean, self._deviation = statistics["mean"], statistics["deviation"]
            self._habit = _PRIOR_WEIGHT * np.log(statistics["phone_shares"] + 1e-3)

    def listen(self, samples: np.ndarray) -> Sound:
        *layers, encoded = encode(self._encoder, samples, (*LAYERS, "encoded"))
        standard = ((np.stack(layers, axis=1) - self._mean) / self._deviation).clip(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        log_probs = self._head.run(None, {"layers": standard.reshape(1, len(standard), -1)})[0][0]
        scores = log_probs - self._habit
        scores = np.logaddexp(scores, scores.max(axis=1, keepdims=True) - _FLOOR)
        return Sound(samples, log_probs, scores, layers[LAYERS.index(TEMPLATE_LAYER)], encoded)

    def frames(self, samples: np.ndarray) -> np.ndarray:
        return encode(self._encoder, samples, (TEMPLATE_LAYER,))[0]

    def comparable(self, frames: np.ndarray) -> np.ndarray:
        """Template frames, ready for `templates.distances`."""
        layer = LAYERS.index(TEMPLATE_LAYER)
        return unit_length(
            ((frames - self._mean[layer]) / self._deviation[layer]).clip(-MOST_DEVIATIONS, MOST_DEVIATIONS)
        )
