"""Synthetic speech that is not eSpeak: English Piper voices fed Nordic phonemes, so with a heavy accent."""

import functools
import hashlib
import os

import numpy as np
import soundfile
import soxr

from models.material import acoustics, corpus
from models.material.corpus import RATE
from voice.downloads.models import voice_file
from voice.speaking.piper import Piper
from voice.system import paths

TRAINING_VOICES, SCORING_VOICE = ("en_US-ljspeech-medium", "en_US-john-medium"), "en_GB-cori-high"
VOICES = (*TRAINING_VOICES, SCORING_VOICE)  # for scripted games, which claim no accuracy


@functools.cache
def _piper(voice: str, lang: str) -> Piper:
    return Piper(voice_file(voice), lang)


def speak(text: str, lang: str, voice: str = VOICES[0], take: int = 0, speed: float = 0.9) -> np.ndarray:
    """16 kHz, trimmed, at a talking level. Piper never says a thing the same way twice, so each take is kept."""
    name = hashlib.sha256(repr((text, lang, voice, take, speed)).encode()).hexdigest()[:20]
    kept = paths.cache() / "synthetic-speech" / f"{name}.flac"
    if not kept.is_file():
        samples, rate = _piper(voice, lang).speak(text if text[-1] in ".!?" else f"{text}.", speed)
        kept.parent.mkdir(parents=True, exist_ok=True)
        draft = kept.with_suffix(f".{os.getpid()}.flac")  # two benchmarks may run at once
        soundfile.write(draft, acoustics.at_level(corpus.trimmed(soxr.resample(samples, rate, RATE))), RATE)
        draft.replace(kept)
    return soundfile.read(kept, dtype="float32")[0]


@functools.cache
def _steady_piper(lang: str) -> Piper:
    piper = Piper(voice_file(TRAINING_VOICES[0]), lang)
    piper.make_steady()
    return piper


def steady(text: str, lang: str, speed: float = 0.9) -> np.ndarray:
    """For tests, which must not depend on the luck of a take."""
    samples, rate = _steady_piper(lang).speak(f"{text}.", speed)
    return acoustics.at_level(corpus.trimmed(soxr.resample(samples, rate, RATE)))
