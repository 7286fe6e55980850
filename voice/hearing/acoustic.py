"""The acoustic model: a window of sound -> what its nearest voice says, frame by frame."""

import os
from pathlib import Path
from typing import NamedTuple, Protocol

import numpy as np
import onnxruntime

from voice.hearing.bundle import Manifest
from voice.hearing.frames import RATE, log_mel
from voice.system.errors import UserError
from voice.system.onnx_runtime import check_onnxruntime

THREADS = min(2, os.cpu_count() or 1)
SPEAKING, BEGINS, ENDS = range(3)  # the columns of `voice`
_PHONE_SECONDS = 0.1


class Frames(NamedTuple):
    log_probs: np.ndarray  # [frames, phones]; column 0 is CTC's blank
    voice: np.ndarray  # [frames, 3]: the chances that the voice is speaking, begins an utterance, and ends one
    embedding: np.ndarray  # [frames, any width]: what learned voices are made of


class AcousticModel(Protocol):
    manifest: Manifest

    def hear(self, samples: np.ndarray) -> Frames:
        """One frame for each `frame_seconds` of the samples, which are a whole number of frames long."""


def open_session(graph: Path | bytes, threads: int = THREADS) -> onnxruntime.InferenceSession:
    check_onnxruntime()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.log_severity_level = 3
    options.enable_mem_pattern = False  # windows differ in length
    options.add_session_config_entry("session.intra_op.allow_spinning", "0")  # or a busy laptop stalls it for seconds
    return onnxruntime.InferenceSession(graph, options, providers=["CPUExecutionProvider"])


class OnnxModel:
    """A graph with the output `log_probs`, and perhaps `voice` and `embedding`."""

    def __init__(self, manifest: Manifest, graph: Path | bytes, threads: int = THREADS) -> None:
        self.manifest = manifest
        self._session = open_session(graph, threads)
        self._outputs = [output.name for output in self._session.get_outputs()]
        if "log_probs" not in self._outputs or self.hear(np.zeros(RATE, np.float32)).log_probs.shape[1] != len(
            manifest.phones
        ):
            raise UserError(f"The model '{manifest.name}' must give 'log_probs' of its {len(manifest.phones)} phones")

    def hear(self, samples: np.ndarray) -> Frames:
        count = round(len(samples) / RATE / self.manifest.frame_seconds)
        given = log_mel(samples) if self.manifest.input == "mel" else samples
        outputs = self._session.run(None, {self.manifest.input: given[None]})
        # A model that pads nothing gives a frame too few.
        rows = np.arange(count).clip(max=outputs[0].shape[-2] - 1)
        found = {name: out.reshape(out.shape[-2:])[rows] for name, out in zip(self._outputs, outputs, strict=True)}
        voice = found["voice"] if "voice" in found else self._voice_from(found["log_probs"])
        return Frames(found["log_probs"], voice, found.get("embedding", np.zeros((count, 0), np.float32)))

    def _voice_from(self, log_probs: np.ndarray) -> np.ndarray:
        """For a model that only names phones: it speaks round them, and begins and ends where that changes."""
        reach = round(_PHONE_SECONDS / self.manifest.frame_seconds)
        near = np.lib.stride_tricks.sliding_window_view(np.pad(1 - np.exp(log_probs[:, 0]), reach), 2 * reach + 1)
        speaking = near.max(axis=1)
        change = np.diff(speaking, prepend=speaking[0])
        return np.stack([speaking, change.clip(0), (-change).clip(0)], axis=1)
