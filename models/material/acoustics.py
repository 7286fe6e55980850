"""What a party does to speech: babble, music, rooms and shouting."""

import functools

import numpy as np
from scipy import signal

from models.material import corpus
from models.material.corpus import RATE, Purpose

LEVEL = 0.05  # RMS of talk


def rms(samples: np.ndarray) -> float:
    return float(np.sqrt(np.mean(samples**2))) + 1e-9


def at_level(samples: np.ndarray, level: float = LEVEL) -> np.ndarray:
    return (samples * (level / rms(samples))).astype(np.float32)


def stretch_of(noise: np.ndarray, length: int, random: np.random.Generator) -> np.ndarray:
    return noise.take(np.arange(length) + random.integers(len(noise)), mode="wrap")


@functools.cache
def talk(purpose: Purpose) -> np.ndarray:
    """Sentences by many people, end to end, all equally loud."""
    sentences = corpus.clips("tune" if purpose == "validate" else purpose, "commonvoice-other", "commonvoice-sv")
    chosen = np.random.default_rng(0).permutation(len(sentences))[: 1000 if purpose == "train" else 300]
    return np.concatenate([at_level(corpus.trimmed(sentences[index].samples(), 25)) for index in chosen])


def babble(purpose: Purpose, length: int, random: np.random.Generator, talkers: int = 8) -> np.ndarray:
    return np.sum([stretch_of(talk(purpose), length, random) for _ in range(talkers)], axis=0)


@functools.cache
def sounds(purpose: Purpose, folder: str) -> list[np.ndarray]:
    return [at_level(clip.samples()) for clip in corpus.clips(purpose, folder)]


def music(purpose: Purpose, length: int, random: np.random.Generator) -> np.ndarray:
    pieces = sounds(purpose, "music")
    return stretch_of(pieces[random.integers(len(pieces))], length, random)


def mixed(speech: np.ndarray, noise: np.ndarray, snr_db: float, speech_level: float) -> np.ndarray:
    return speech + at_level(noise, speech_level * 10 ** (-snr_db / 20))


def clipped(samples: np.ndarray, overdrive_db: float) -> np.ndarray:
    """A shout into a microphone set for talk: brighter, and cut off at the top."""
    brighter = signal.lfilter([1, -0.6], [1], samples)
    return np.clip(brighter / np.abs(brighter).max() * 10 ** (overdrive_db / 20), -1, 1).astype(np.float32)


def convolved(samples: np.ndarray, response: np.ndarray) -> np.ndarray:
    return at_level(signal.fftconvolve(samples, response)[: len(samples)], rms(samples))


@functools.cache
def rooms(purpose: Purpose) -> list[np.ndarray]:
    """Recorded impulse responses, from their direct sound on. Only those for scoring are held back."""
    responses = [clip.samples() for clip in corpus.clips("score" if purpose == "score" else "train", "rooms")]
    return [one[np.argmax(np.abs(one) > 0.3 * np.abs(one).max()) :][:RATE] for one in responses]


def room(purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    return rooms(purpose)[random.integers(len(rooms(purpose)))]


_HISS_SNR_DB, _MUSIC_SNR_DB, _ROOM_TALK_DB, _OVERDRIVE_DB = 50, 10, 15, 12
_TALKERS = {"neighbour": 1, "two neighbours": 2, "babble": 8}


def in_condition(speech: np.ndarray, condition: str, purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    """`speech` holds clips made `at_level`, with any silence round them; noise is set against that level.

    A condition is "quiet", "music", "room", "clipped", or a kind of talkers and their decibels under the speech.
    """
    kind, _, snr = condition.rpartition(" ")
    if kind in _TALKERS:
        talkers = _TALKERS[kind]
        speech = speech + babble(purpose, len(speech), random, talkers) * 10 ** (-int(snr) / 20) / talkers**0.5
    elif condition == "music":
        speech = mixed(speech, music(purpose, len(speech), random), _MUSIC_SNR_DB, LEVEL)
    elif condition == "room":
        talk_in_it = babble(purpose, len(speech), random, 3) * 10 ** (-_ROOM_TALK_DB / 20) / 3**0.5
        speech = convolved(speech + talk_in_it, room(purpose, random))
    speech = mixed(speech, random.standard_normal(len(speech)), _HISS_SNR_DB, LEVEL).astype(np.float32)
    return clipped(speech, _OVERDRIVE_DB) if condition == "clipped" else speech
