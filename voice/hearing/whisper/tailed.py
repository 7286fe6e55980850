"""Runs a graph on a short sound, with the rest of Whisper's 30 s window given as a cached tail."""

from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voice.hearing.acoustic import open_session
from voice.hearing.frames import SILENCE, log_mel

Tail = Mapping[str, np.ndarray]
HEAD_WIDTH = 64  # of an attention head, in every Whisper
_SILENT_COLUMNS = 6  # a moment of digital silence, as between the speech and the tail in Whisper's own window


class Network:
    def __init__(self, session: onnxruntime.InferenceSession, tail: Tail) -> None:
        self._session, self._tail = session, dict(tail)

    @classmethod
    def load(cls, folder: Path, part: str) -> "Network":
        with np.load(folder / f"{part}-tail.npz") as tail:
            return cls(open_session(folder / f"{part}.onnx"), tail)

    def run(self, outputs: Sequence[str], **inputs: np.ndarray) -> list[np.ndarray]:
        return self._session.run(list(outputs), self._tail | inputs)


def encode(encoder: Network, samples: np.ndarray, bands: int) -> np.ndarray:
    """One row for each 20 ms of the samples."""
    mel = log_mel(samples, bands)
    padded = np.pad(mel, ((0, 0), (0, _SILENT_COLUMNS)), constant_values=SILENCE)
    return encoder.run(["encoded"], mel=padded[None])[0][: mel.shape[1] // 2]


def tail_of(keys: list[np.ndarray], values: list[np.ndarray], size: int | None = None) -> Tail:
    """Each layer's keys and values ([heads, frames, 64]) as graph inputs, merged into `size` frames if given."""
    tail = {}
    for layer, (layer_keys, layer_values) in enumerate(zip(keys, values, strict=True)):
        parts = [layer_keys, layer_values, np.zeros((len(layer_keys), 1, layer_keys.shape[1]))]
        if size:
            merged = [_merge(*head, size) for head in zip(layer_keys, layer_values, strict=True)]
            parts = [np.stack(part) for part in zip(*merged, strict=True)]
        for name, part in zip(("keys", "values", "weights"), parts, strict=True):
            tail[f"tail_{name}{layer}"] = np.ascontiguousarray(part, np.float32)
    return tail


def no_tail(layers: int, width: int) -> Tail:
    empty = [np.zeros((width // HEAD_WIDTH, 0, HEAD_WIDTH), np.float32)] * layers
    return tail_of(empty, empty)


def keys_and_values(network: Network, layers: int, start: int, **inputs: np.ndarray) -> list[list[np.ndarray]]:
    found = network.run([f"{kind}{layer}" for kind in ("keys", "values") for layer in range(layers)], **inputs)
    return [[part[:, start:] for part in half] for half in (found[:layers], found[layers:])]


def _merge(keys: np.ndarray, values: np.ndarray, size: int) -> tuple[np.ndarray, ...]:
    """k-means over the keys. A merged frame draws attention for all its members, so it carries their log count."""
    centres = keys[np.linspace(0, len(keys) - 1, size).astype(int)]
    for _ in range(8):
        members = np.eye(size, dtype=np.float32)[((centres**2).sum(axis=1) - 2 * keys @ centres.T).argmin(axis=1)]
        counts = members.sum(axis=0)[:, None] + 1e-9
        centres = members.T @ keys / counts
    return centres, members.T @ values / counts, np.log(counts).T
