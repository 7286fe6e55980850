"""What a party does to speech: babble, music, rooms and shouting."""

import functools

import numpy as np
from scipy import signal

from bench import corpus
from bench.corpus import RATE, Purpose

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
    sentences = corpus.clips(purpose, "commonvoice-other", "commonvoice-sv")
    chosen = np.random.default_rng(0).permutation(len(sentences))[:300]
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
def room(seed: int) -> np.ndarray:
    """The impulse response of a living room (RT60 0.4 to 0.7 s), with the talker 2 to 3 m from the microphone."""
    import pyroomacoustics

    random = np.random.default_rng(seed)
    size = random.uniform([5, 4.5, 2.4], [7, 5.5, 2.8])
    absorption, order = pyroomacoustics.inverse_sabine(random.uniform(0.4, 0.7), size)
    box = pyroomacoustics.ShoeBox(size, fs=RATE, materials=pyroomacoustics.Material(absorption), max_order=order)
    microphone, angle = np.array([1.3, 1.1, 0.8]), random.uniform(0.1, 1.4)
    box.add_microphone(microphone)
    box.add_source(microphone + np.array([np.cos(angle), np.sin(angle), 0.15]) * random.uniform(2, 3))
    box.compute_rir()
    response = box.rir[0][0]
    return response[np.argmax(np.abs(response) > 0.3 * np.abs(response).max()) :].astype(np.float32)


CONDITIONS = ("quiet", "babble 20", "babble 10", "babble 5", "music", "room", "clipped")
_MUSIC_SNR_DB, _HISS_SNR_DB, _OVERDRIVE_DB = 10, 50, 12


def in_condition(speech: np.ndarray, condition: str, purpose: Purpose, random: np.random.Generator) -> np.ndarray:
    """`speech` holds clips made `at_level`, with any silence round them; noise is set against that level."""
    kind, _, snr = condition.partition(" ")
    if kind == "babble":
        return mixed(speech, babble(purpose, len(speech), random), int(snr), LEVEL)
    if kind == "music":
        return mixed(speech, music(purpose, len(speech), random), _MUSIC_SNR_DB, LEVEL)
    if kind == "room":
        speech = convolved(speech, room(int(random.integers(3)) + (0 if purpose == "score" else 100)))
    speech = mixed(speech, random.standard_normal(len(speech)), _HISS_SNR_DB, LEVEL)
    return clipped(speech, _OVERDRIVE_DB) if kind == "clipped" else speech
