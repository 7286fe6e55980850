"""A Piper voice, run directly on ONNX Runtime with the phonemes of our own eSpeak NG."""

import json
import re
import unicodedata
from collections.abc import Callable
from pathlib import Path

import numpy as np
import onnxruntime

from voice.speaking import espeak
from voice.system.onnx_runtime import check_onnxruntime

_START, _END, _GAP = "^", "$", "_"
_CLAUSE = re.compile(r"(.+?)(?:([.,:;!?…])[.!?]*(?:\s+|$)|$)", re.DOTALL)


class Piper:
    """`voice_file` is the .onnx file, with its .onnx.json beside it. `phoneme_lang` defaults to the voice's own."""

    def __init__(self, voice_file: Path, phoneme_lang: str | None = None, threads: int = 2) -> None:
        config = json.loads(Path(f"{voice_file}.json").read_text(encoding="utf-8"))
        self.rate: int = config["audio"]["sample_rate"]
        self._lang = phoneme_lang or config["espeak"]["voice"]
        self._ids: dict[str, list[int]] = config["phoneme_id_map"]
        self._inference = config.get("inference", {})
        self._has_speakers = config.get("num_speakers", 1) > 1
        check_onnxruntime()
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = threads
        options.log_severity_level = 3
        # Lines differ in length, so an arena would only grow; and spinning would take the recognizer's cores.
        options.enable_cpu_mem_arena = False
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(str(voice_file), options, providers=["CPUExecutionProvider"])

    def make_steady(self) -> None:
        """Say a line the same way every time."""
        self._inference = {**self._inference, "noise_scale": 0.0, "noise_w": 0.0}

    def speak(
        self, text: str, speed: float = 1.0, phonemes: Callable[[str, str], str] = espeak.phonemes
    ) -> tuple[np.ndarray, int]:
        """Float32 mono samples and their rate. `phonemes` gives a clause's IPA in a language."""
        # eSpeak drops punctuation, but the voices take their intonation from it.
        clauses = [phonemes(words, self._lang) + mark.replace("…", ",") for words, mark in _CLAUSE.findall(text)]
        return self.speak_phonemes(" ".join(clauses), speed)

    def speak_phonemes(self, ipa: str, speed: float = 1.0) -> tuple[np.ndarray, int]:
        symbols = [_START, *(symbol for symbol in unicodedata.normalize("NFD", ipa) if symbol in self._ids)]
        ids = [number for symbol in symbols for number in self._ids[symbol] + self._ids[_GAP]] + self._ids[_END]
        scales = [
            self._inference.get("noise_scale", 0.667),
            self._inference.get("length_scale", 1.0) / speed,
            self._inference.get("noise_w", 0.8),
        ]
        inputs: dict[str, np.ndarray] = {
            "input": np.array([ids], np.int64),
            "input_lengths": np.array([len(ids)], np.int64),
            "scales": np.array(scales, np.float32),
        }
        if self._has_speakers:
            inputs["sid"] = np.zeros(1, np.int64)
        return np.clip(self._session.run(None, inputs)[0].reshape(-1), -1, 1), self.rate
