"""Whisper-base's encoder with our phoneme head on top: samples -> which phone, if any, every 20 ms."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from voice import paths
from voice.hearing.whisper.network import Network, encode, open_session

LAYERS = ("layer3", "layer4", "layer5", "layer6")
HEAD_FILE = "phoneme-head.onnx"


@dataclass(frozen=True)
class Sound:
    samples: np.ndarray
    log_probs: np.ndarray  # [frames, phones]
    frames: np.ndarray  # [frames, 192], where the same sound by different people lies close: for templates
    encoded: np.ndarray  # for Whisper's decoder


class Spotter:
    def __init__(self, encoder: Network, head_file: Path | None = None) -> None:
        self._encoder = encoder
        self._head = open_session(head_file or paths.shipped("models") / HEAD_FILE, threads=1)

    def listen(self, samples: np.ndarray) -> Sound:
        *layers, encoded = encode(self._encoder, samples, (*LAYERS, "encoded"))
        log_probs, frames = self._head.run(None, {"layers": np.hstack(layers)})
        return Sound(samples, log_probs, frames, encoded)
