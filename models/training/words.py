"""Cuts read sentences into words with a first, rough head, since Whisper hears a short clip differently."""

from dataclasses import dataclass

import numpy as np
import torch

from bench import corpus
from bench.corpus import RATE, Clip
from models.training.network import LAYERS, STEPS_A_DEVIATION, Head, as_input, train
from voice import espeak
from voice.hearing.ctc import align
from voice.hearing.phones import Phones, from_ipa, ipa_variants
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.network import Network, encode

_WORST_FIT = -2.5  # log probability a phone; below it the transcript or its phonemes are wrong


@dataclass
class Sentence:
    samples: np.ndarray
    lang: str
    words: list[str]
    phones: list[Phones]
    cuts: list[int]  # in samples: one more than the words


@dataclass
class Scale:
    mean: np.ndarray
    deviation: np.ndarray

    def to_bytes(self, frames: np.ndarray) -> np.ndarray:
        return np.rint((frames - self.mean) * (STEPS_A_DEVIATION / self.deviation)).clip(-127, 127).astype(np.int8)


def spoken_words(text: str, lang: str) -> tuple[list[str], list[Phones]]:
    words = [word for word in (part.strip(".,!?;:\"'„“”«»…-—¿¡()").lower() for part in text.split()) if word]
    if lang == "sv":
        return words, [from_ipa(ipa_variants(word, lang)[0]) for word in words]
    voice = {"en": "en-us"}.get(lang, lang)
    together = espeak.phonemes(" ".join(words), voice).split()
    if len(together) != len(words):
        together = [espeak.phonemes(word, voice) for word in words]
    return words, [from_ipa(ipa) for ipa in together]


def _cuts(samples: np.ndarray, path: np.ndarray, phones: list[Phones]) -> list[int]:
    """The quietest 10 ms between one word's last phone and the next one's first."""
    hop, a_frame = RATE // 100, round(FRAME_SECONDS * 100)
    power = (samples[: len(samples) // hop * hop].reshape(-1, hop) ** 2).mean(axis=1)
    cuts = []
    for boundary in np.cumsum([0, *map(len, phones)]):
        after, before = np.searchsorted(path, [2 * boundary, 2 * boundary + 1]) * a_frame
        if boundary == 0:
            after, before = max(0, before - 20), max(0, before - 8)
        elif 2 * boundary >= path[-1]:
            after, before = after + 10, after + 25
        after = min(after, len(power) - 1)
        cuts.append(int(after + power[after : max(before, after + 1)].argmin()) * hop)
    return cuts


def cut_into_words(clips: list[Clip], encoder: Network) -> tuple[list[Sentence], Scale, Head]:
    """The rough head is trained on those of the clips that are for training."""
    sentences = [
        Sentence(corpus.trimmed(c.samples(), 30, 0.15), c.lang, *spoken_words(c.text, c.lang), []) for c in clips
    ]
    sample = np.concatenate([np.hstack(encode(encoder, sentence.samples, LAYERS)) for sentence in sentences[::20]])
    scale = Scale(sample.mean(axis=0), sample.std(axis=0))
    examples = [(scale.to_bytes(np.hstack(encode(encoder, s.samples, LAYERS))), sum(s.phones, ())) for s in sentences]
    head = Head()
    train(head, [example for example, clip in zip(examples, clips, strict=True) if clip.purpose == "train"], epochs=5)
    for sentence, (frames, phones) in zip(sentences, examples, strict=True):
        with torch.no_grad():
            path, score = align(head(as_input(frames[None]))[0].numpy(), phones)
        if phones and score / len(phones) > _WORST_FIT and all(sentence.phones):
            sentence.cuts = _cuts(sentence.samples, path, sentence.phones)
    return sentences, scale, head
