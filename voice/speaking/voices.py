"""Text to samples, by the best voice that works: Piper's, the system's, or eSpeak NG."""

import re
import sys
from collections import OrderedDict
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

import numpy as np

from voice.audio.resampling import resample
from voice.downloads import catalogue, models
from voice.speaking import espeak, pronunciation
from voice.speaking.system import NoVoice, SystemVoice
from voice.system.errors import one_line
from voice.system.onnx_runtime import check_onnxruntime

RATE = 22_050
CACHE_SECONDS = 240  # 21 MB: every card, every name and the usual lines
PIPER, SYSTEM, ESPEAK = "Piper", "the system's voice", "eSpeak NG"
# Elsewhere the system's voice is eSpeak too, but without our corrected pronunciations.
HAS_SYSTEM_VOICE = sys.platform in ("win32", "darwin")

_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\d\.)\s+")
_PAUSE = np.zeros(int(0.16 * RATE), np.float32)
_LOUDNESS, _PEAK = 0.16, 0.95  # RMS, so that a change of voice is no change of volume
_SILENCE = 0.01  # of the peak
_EDGE = int(0.03 * RATE)
_ESPEAK_WORDS_A_MINUTE = 165


class _Voice(Protocol):
    def speak(self, text: str) -> tuple[np.ndarray, int]: ...


class _Espeak:
    def __init__(self, lang: str) -> None:
        self._lang = lang

    def speak(self, text: str) -> tuple[np.ndarray, int]:
        return espeak.speak(pronunciation.for_espeak(text, self._lang), self._lang, "", _ESPEAK_WORDS_A_MINUTE)


class _Natural:
    def __init__(self, voice_file: Path) -> None:
        check_onnxruntime()
        from voice.speaking.piper import Piper

        self._piper = Piper(voice_file)

    def speak(self, text: str) -> tuple[np.ndarray, int]:
        return self._piper.speak(text, phonemes=pronunciation.phonemes)


class Voices:
    """For one thread. A voice that fails is reported, and is not asked again."""

    def __init__(self, failed: Callable[[str], None] = lambda detail: None) -> None:
        self.last_used = ""
        self._failed = failed
        self._open: dict[tuple[str, str], _Voice] = {}
        self._unusable: set[tuple[str, str]] = set()
        self._cache: OrderedDict[tuple[str, str, str], np.ndarray] = OrderedDict()
        self._cached_samples = 0

    def render(self, text: str, lang: str) -> np.ndarray:
        """Float32 mono at RATE; empty if there is nothing to pronounce."""
        text = " ".join(text.split())
        if not any(letter.isalnum() for letter in text):
            return np.zeros(0, np.float32)
        for kind in (PIPER, SYSTEM) if HAS_SYSTEM_VOICE else (PIPER,):
            if (kind, lang) in self._unusable or (kind == PIPER and not natural_voice(lang)):
                continue
            try:
                return self._render(kind, text, lang)
            except Exception as error:  # whatever an engine raises, the next one takes over
                self._unusable.add((kind, lang))
                self._shut((kind, lang))
                if not isinstance(error, NoVoice):
                    self._failed(f"The next voice takes over from {kind}: {one_line(error)}")
        return self._render(ESPEAK, text, lang)

    def close(self) -> None:
        for key in list(self._open):
            self._shut(key)

    def _render(self, kind: str, text: str, lang: str) -> np.ndarray:
        # Sentences repeat more often than whole lines, so they are cached apart. The system's voice is too slow for it.
        sentences = [text] if kind == SYSTEM else _SENTENCE_END.split(text)
        spoken = [self._sentence(kind, one, lang) for one in sentences if any(letter.isalnum() for letter in one)]
        self.last_used = kind
        return np.concatenate([part for samples in spoken for part in (_PAUSE, samples)][1:])

    def _sentence(self, kind: str, text: str, lang: str) -> np.ndarray:
        key = (kind, lang, text)
        if key not in self._cache:
            samples = _levelled(resample(*self._voice(kind, lang).speak(text), RATE))
            if not len(samples) and kind != ESPEAK:
                raise ValueError("it gave no sound")
            self._cache[key] = samples
            self._cached_samples += len(samples)
        self._cache.move_to_end(key)
        samples = self._cache[key]
        while self._cached_samples > CACHE_SECONDS * RATE:
            self._cached_samples -= len(self._cache.popitem(last=False)[1])
        return samples

    def _voice(self, kind: str, lang: str) -> _Voice:
        if (kind, lang) not in self._open:
            for other in [key for key in self._open if key[0] == kind]:  # one language at a time, to save memory
                self._shut(other)
            if kind == PIPER and (model := natural_voice(lang)):
                self._open[kind, lang] = _Natural(model.folder / f"{model.name}.onnx")
            else:
                self._open[kind, lang] = SystemVoice(lang) if kind == SYSTEM else _Espeak(lang)
        return self._open[kind, lang]

    def _shut(self, key: tuple[str, str]) -> None:
        if isinstance(voice := self._open.pop(key, None), SystemVoice):
            voice.close()


def natural_voice(lang: str) -> catalogue.Model | None:
    fitting = (model for model in catalogue.natural_voices() if lang in model.languages)
    return next((model for model in fitting if models.is_installed(model)), None)


def _levelled(samples: np.ndarray) -> np.ndarray:
    """Without silence at the ends, and at the common loudness. Nothing is left of samples that hold a NaN."""
    peak = np.abs(samples).max(initial=0)
    if not 1e-4 < peak < np.inf:
        return samples[:0]
    sounding = np.flatnonzero(np.abs(samples) > _SILENCE * peak)
    samples = samples[max(sounding[0] - _EDGE, 0) : sounding[-1] + _EDGE]
    return (samples * min(_LOUDNESS / np.sqrt(np.mean(samples**2)), _PEAK / peak)).astype(np.float32)
