"""How each word sounds to the encoder when eSpeak says it. Made when first needed, and kept in the cache folder."""

import functools
import hashlib
from contextlib import suppress
from pathlib import Path

import numpy as np

from voice import espeak
from voice.audio.resampling import resample
from voice.hearing.phones import Pronunciation
from voice.hearing.whisper.features import FRAME_SECONDS, RATE
from voice.hearing.whisper.spotter import Spotter

_VOICES = ("", "f3")
_WORDS_A_MINUTE = 150
_MARGIN_FRAMES = 4
_IN_MEMORY = 300  # words


class EspeakTemplates:
    def __init__(self, spotter: Spotter, folder: Path) -> None:
        self._spotter, self._folder = spotter, folder
        self._spoken = functools.lru_cache(_IN_MEMORY)(self._load)

    def of(self, words: tuple[Pronunciation, ...]) -> list[np.ndarray]:
        """A template a voice: the words laid end to end."""
        spoken = [self._spoken(said.ipa, "sv" if said.word.lang == "sv" else "nb") for said in words]
        return [np.concatenate(voice) for voice in zip(*spoken, strict=True)]

    def _load(self, ipa: str, lang: str) -> list[np.ndarray]:
        file = self._folder / f"{hashlib.sha256(f'{lang} {ipa}'.encode()).hexdigest()[:20]}.npz"
        try:
            with np.load(file) as kept:
                voices = list(kept.values())
        except Exception:  # missing, or torn in any way: it is quickly made again
            voices = [self._speak(ipa, lang, voice) for voice in _VOICES]
            with suppress(OSError):
                self._folder.mkdir(exist_ok=True)
                np.savez(file, *voices)
        return [self._spotter.comparable(frames) for frames in voices]

    def _speak(self, ipa: str, lang: str, voice: str) -> np.ndarray:
        samples = resample(*espeak.speak_ipa(ipa, lang, voice, _WORDS_A_MINUTE))
        loud = np.flatnonzero(np.abs(samples) > 0.005)
        samples = samples[loud[0] : loud[-1]] if len(loud) > RATE // 20 else np.zeros(RATE // 10, np.float32)
        frames = self._spotter.frames(np.pad(samples, round(_MARGIN_FRAMES * FRAME_SECONDS * RATE)))
        return frames[_MARGIN_FRAMES:-_MARGIN_FRAMES].astype(np.float16)
