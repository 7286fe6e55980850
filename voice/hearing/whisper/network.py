"""Runs the prepared graphs."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
import onnxruntime

from voice.hearing.whisper.features import SILENCE, log_mel

Tail = Mapping[str, np.ndarray]
HUSH_COLUMNS = 6  # a moment of digital silence, as between the speech and the tail in Whisper's own window
THREADS = min(2, os.cpu_count() or 1)


def open_session(graph: Path | bytes, threads: int = THREADS) -> onnxruntime.InferenceSession:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # every utterance has another length
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or a busy laptop stalls it for seconds
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class Network:
    """A graph from `graphs` with its cached tail."""

    def __init__(self, session: onnxruntime.InferenceSession, tail: Tail) -> None:
        self._session, self._tail = session, dict(tail)

    @classmethod
    def load(cls, folder: Path, part: str, threads: int = THREADS) -> "Network":
        with np.load(folder / f"{part}-tail.npz") as tail:
            return cls(open_session(folder / f"{part}.onnx", threads), tail)

    def run(self, outputs: Sequence[str], **inputs: np.ndarray) -> list[np.ndarray]:
        return self._session.run(list(outputs), self._tail | inputs)


def encode(encoder: Network, samples: np.ndarray, outputs: Sequence[str], bands: int = 80) -> list[np.ndarray]:
    """The named outputs, one row for each 20 ms of the samples."""
    return encode_mel(encoder, log_mel(samples, bands), outputs)


def encode_mel(encoder: Network, mel: np.ndarray, outputs: Sequence[str]) -> list[np.ndarray]:
    hushed = np.pad(mel, ((0, 0), (0, HUSH_COLUMNS)), constant_values=SILENCE)
    return [frames[: mel.shape[1] // 2] for frames in encoder.run(outputs, mel=hushed[None])]
