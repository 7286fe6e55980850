"""What we are compared with: faster-whisper (base, int8, greedy, two threads), then rapidfuzz."""

import re

import numpy as np

from bench.hearing import material
from voice.downloads.models import folder_of
from voice.system import paths

CUT_OFF = 75  # rapidfuzz's ratio
_MOST_TOKENS = 24  # or a hallucinated loop would flatter our speed


class Peer:
    def __init__(self) -> None:
        from faster_whisper import WhisperModel

        converted = paths.cache() / "faster-whisper-base"
        if not (converted / "model.bin").is_file():
            from ctranslate2.converters import TransformersConverter

            converter = TransformersConverter(str(folder_of("openai/whisper-base")), copy_files=["tokenizer.json"])
            converter.convert(str(converted), quantization="int8", force=True)
        self._model = WhisperModel(str(converted), compute_type="int8", cpu_threads=2)

    def write(self, samples: np.ndarray, lang: str, prompt: str) -> str:
        segments, _ = self._model.transcribe(
            samples,
            language="sv" if lang == "sv" else "no",
            beam_size=1,
            temperature=0,
            initial_prompt=prompt,
            without_timestamps=True,
            no_speech_threshold=None,  # or it drops many single words as silence
            max_new_tokens=_MOST_TOKENS,
        )
        text = " ".join(segment.text for segment in segments)
        words = material.number_words(lang)
        return re.sub(r"\d+", lambda digits: words[int(digits[0]) - 1] if 1 <= int(digits[0]) <= 20 else "", text)

    def pick(self, samples: np.ndarray, lang: str, choices: list[str], force: bool, prompt: str = "") -> str | None:
        written = self.write(samples, lang, prompt or ", ".join(choices))
        return material.nearest(written, choices, 0 if force else CUT_OFF)
