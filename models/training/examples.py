"""What the head learns from: human words, synthetic Nordic words and plain noise, each in many scenes."""

from collections.abc import Callable, Iterator

import numpy as np
import soxr

from bench import corpus
from bench.corpus import RATE
from models.training import scenes, texts
from models.training.network import LAYERS, Example
from models.training.words import Scale, Sentence
from voice import espeak
from voice.hearing.phones import Phones, from_ipa, ipa_variants
from voice.hearing.whisper.network import Network, encode_mel

Spoken = tuple[np.ndarray, Phones]
_ESPEAK_VARIANTS = (
    "",
    "m1",
    "m2",
    "m3",
    "m4",
    "m7",
    "f1",
    "f2",
    "f3",
    "f4",
    "f5",
    "klatt",
    "klatt2",
    "klatt4",
    "Andy",
    "Annie",
)
_SHORTEST = int(0.22 * RATE)


def chunks(sentence: Sentence, random: np.random.Generator) -> Iterator[tuple[int, int]]:
    """Runs of one to five words, mostly one, that together cover the sentence."""
    first = 0
    while first < len(sentence.words):
        last = min(first + int(random.choice([1, 1, 1, 2, 2, 3, 5])), len(sentence.words))
        while last < len(sentence.words) and sentence.cuts[last] - sentence.cuts[first] < _SHORTEST:
            last += 1
        if sentence.cuts[last] - sentence.cuts[first] >= _SHORTEST:
            yield first, last
        first = last


def joined(parts: list[Phones]) -> Phones:
    phones = [phone for part in parts for phone in part]
    return tuple(phone for index, phone in enumerate(phones) if index == 0 or phones[index - 1] != phone)


def human(sentences: list[Sentence], random: np.random.Generator) -> Iterator[Spoken]:
    for sentence in sentences:
        for _ in range(4 if sentence.lang == "sv" else 1):
            for first, last in chunks(sentence, random) if sentence.cuts else ():
                yield sentence.samples[sentence.cuts[first] : sentence.cuts[last]], joined(sentence.phones[first:last])


def from_espeak(count: int, random: np.random.Generator) -> Iterator[Spoken]:
    for _ in range(count):
        lang = str(random.choice(["nb", "sv"]))
        text = " ".join(texts.phrase(random, lang))
        manner = str(random.choice(_ESPEAK_VARIANTS)), int(random.integers(120, 220)), int(random.integers(25, 80))
        samples, rate = espeak.speak(text + str(random.choice(list(".!?,"))), lang, *manner)
        yield corpus.trimmed(soxr.resample(samples, rate, RATE)), from_ipa(espeak.phonemes(text, lang))


def from_piper(
    speak: Callable[[str, float], tuple[np.ndarray, int]],
    text: Callable[[np.random.Generator, str], list[str]],
    count: int,
    random: np.random.Generator,
) -> Iterator[Spoken]:
    for _ in range(count):
        lang = str(random.choice(["nb", "sv"]))
        ipa = " ".join(str(random.choice(ipa_variants(word, lang))) for word in text(random, lang))
        samples, rate = speak(ipa + str(random.choice(list(".!?,"))), random.uniform(0.75, 1.15))
        yield corpus.trimmed(soxr.resample(samples, rate, RATE)), from_ipa(ipa)


def heard_in_scenes(
    spoken: Iterator[Spoken], encoder: Network, scale: Scale, random: np.random.Generator, throat: float, slowest: float
) -> Iterator[Example]:
    for samples, phones in spoken:
        sound = scenes.in_scene(scenes.staged(samples, random, throat)[0], random)
        mel = scenes.coloured_mel(sound, random, random.uniform(0.95, slowest))
        yield scale.to_bytes(np.hstack(encode_mel(encoder, mel, LAYERS))), phones


def noise_mel(random: np.random.Generator) -> np.ndarray:
    sound = scenes.background(int(random.uniform(0.5, 1.5) * RATE), random).astype(np.float32)
    return scenes.coloured_mel(sound, random, random.uniform(0.95, 1.2))


def only_noise(count: int, encoder: Network, scale: Scale, random: np.random.Generator) -> Iterator[Example]:
    for _ in range(count):
        yield scale.to_bytes(np.hstack(encode_mel(encoder, noise_mel(random), LAYERS))), ()
