"""Speech with a time for each phone, cut into what a person might say in one go. The starting model aligns it."""

import pickle
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

import numpy as np
import soxr

from models.material import corpus, synthetic
from models.material.corpus import RATE, Purpose
from models.training import ctc, texts
from voice.downloads.models import voice_file
from voice.hearing.acoustic import AcousticModel
from voice.hearing.lexicon import Lexicon, Phonemes, ipa_variants
from voice.speaking import espeak
from voice.speaking.piper import Piper

FRAME = 320  # samples
_HOP = RATE // 100
_WORST_FIT = -2.5  # log probability a phone; below it the transcript or the take is wrong
_PIECE, _OVERLAP = 100 * FRAME, 12 * FRAME
_BREATH = int(0.4 * RATE)  # between two phones
_ESPEAK_VARIANTS = ",m1,m2,m3,m4,m7,f1,f2,f3,f4,f5,klatt,klatt2,klatt4,Andy,Annie"
_PIPER_TAKES, _ESPEAK_TAKES = 800, 1200


@dataclass(frozen=True)
class Spoken:
    samples: np.ndarray  # trimmed
    phones: Phonemes
    times: np.ndarray  # of each phone, in samples
    text: str = ""


@dataclass(frozen=True)
class Sentence:
    whole: Spoken
    lang: str
    firsts: list[int]  # each word's first phone, and one more for the end
    cuts: list[int]  # where each word begins, in samples, and one more for the end
    fits: np.ndarray  # each phone's log probability

    @property
    def length(self) -> int:
        return len(self.firsts) - 1

    def words(self, first: int, last: int) -> Spoken:
        phones, start = slice(self.firsts[first], self.firsts[last]), self.cuts[first]
        samples, times = self.whole.samples[start : self.cuts[last]], self.whole.times[phones] - start
        power, text = _power(samples), " ".join(self.whole.text.split()[first:last])
        loud = np.flatnonzero(power >= power.max() * 10 ** (-28 / 10)) * _HOP
        begin, end = max(0, min(loud[0] - _HOP, times[0] - FRAME)), max(loud[-1] + 2 * _HOP, times[-1] + FRAME)
        return Spoken(samples[begin:end], self.whole.phones[phones], times - begin, text)

    def fit(self, first: int, last: int) -> float:
        return float(self.fits[self.firsts[first] : self.firsts[last]].mean())

    def breaths(self) -> list[tuple[int, int]]:
        """Runs of words with no pause in them."""
        times = self.whole.times
        pauses = [word for word, at in enumerate(self.firsts[1:-1], 1) if times[at] - times[at - 1] > _BREATH]
        return list(pairwise([0, *pauses, self.length]))


def _power(samples: np.ndarray) -> np.ndarray:
    return (np.pad(samples, (0, -len(samples) % _HOP or _HOP)).reshape(-1, _HOP) ** 2).mean(axis=1)


def log_probs(model: AcousticModel, samples: np.ndarray) -> np.ndarray:
    """In pieces, since the model knows only short windows."""
    parts = []
    for start in range(0, len(samples), _PIECE):
        lead = min(start, _OVERLAP)
        frames = model.hear(samples[start - lead : start + _PIECE + _OVERLAP]).log_probs
        parts.append(frames[lead // FRAME :][: _PIECE // FRAME])
    return np.concatenate(parts)


def aligned(model: AcousticModel, samples: np.ndarray, words: list[Phonemes], text: str, lang: str) -> Sentence | None:
    margin = 8 * FRAME
    samples = np.pad(samples, (margin, margin - len(samples) % FRAME))
    heard, phones = log_probs(model, samples), sum(words, ())
    if not (words and all(words)) or len(phones) > len(heard) // 2:
        return None
    frames = ctc.align(heard, phones)
    fits = heard[frames, phones]
    if fits.mean() < _WORST_FIT:
        return None
    times, firsts = frames * FRAME + FRAME // 2, np.cumsum([0, *map(len, words)]).tolist()
    # A word begins at the quietest moment between its first phone and the last one before it.
    edges, power = [times[0] - 10 * FRAME, *times, times[-1] + 18 * FRAME], _power(samples)
    spans = [(max(0, edges[at] // _HOP + 1), edges[at + 1] // _HOP + 1) for at in firsts]
    cuts = [int(min(a, len(power) - 1) + power[min(a, len(power) - 1) : b].argmin()) * _HOP for a, b in spans]
    cuts[0], cuts[-1] = max(0, edges[0]), min(len(samples), edges[-1])
    return Sentence(Spoken(samples, phones, times, text), lang, firsts, cuts, fits)


def _transcribed(words: list[str], voice: str, lexicon: Lexicon) -> list[Phonemes]:
    if voice == "sv":
        return [lexicon.phones(ipa_variants(word, "sv")[0]) for word in words]
    together = espeak.phonemes(" ".join(words), voice).split()
    if len(together) != len(words):
        together = [espeak.phonemes(word, voice) for word in words]
    return [lexicon.phones(ipa) for ipa in together]


Take = tuple[np.ndarray, list[Phonemes], str, str]


def recorded(purpose: Purpose, folders: list[str], lexicon: Lexicon) -> Iterator[Take]:
    for clip in corpus.clips(purpose, *folders):
        phones = _transcribed(clip.words, clip.espeak_voice, lexicon)
        yield corpus.trimmed(clip.samples(), 30, 0.1), phones, " ".join(clip.words), clip.espeak_voice


def _synthetic(voice: str, lexicon: Lexicon) -> Iterator[Take]:
    random = np.random.default_rng(list(voice.encode()))
    piper = None if voice == "espeak" else Piper(voice_file(voice), "sv", threads=1)
    for take in range(_PIPER_TAKES if piper else _ESPEAK_TAKES):
        lang, mark = str(random.choice(["nb", "sv"])), str(random.choice(list(".!?,")))
        words = (texts.phrase if take % 7 else texts.move)(random, lang)
        if piper:
            ipa = [str(random.choice(ipa_variants(word, lang))) for word in words]
            samples, rate = piper.speak_phonemes(" ".join(ipa) + mark, random.uniform(0.8, 1.2))
        else:
            ipa = [espeak.phonemes(word, lang) for word in words]
            variant, pace = str(random.choice(_ESPEAK_VARIANTS.split(","))), int(random.integers(120, 220))
            samples, rate = espeak.speak(" ".join(words) + mark, lang, variant, pace, int(random.integers(25, 80)))
        yield (
            corpus.trimmed(soxr.resample(samples, rate, RATE)),
            [lexicon.phones(each) for each in ipa],
            " ".join(words),
            lang,
        )


SOURCES = ("people", "swedes", "espeak", *synthetic.TRAINING_VOICES)


def sentences(work: Path, model: AcousticModel, source: str) -> list[Sentence]:
    """Of one of SOURCES, or "tune". They are kept in the work folder."""
    file, lexicon = work / f"speech-{source}.pickle", Lexicon(model.manifest)
    if not file.is_file():
        if source in ("people", "tune"):
            takes = recorded("tune" if source == "tune" else "train", ["commonvoice-other"], lexicon)
        elif source == "swedes":
            takes = recorded("train", ["commonvoice-sv", "uu-sv"], lexicon)
        else:
            takes = _synthetic(source, lexicon)
        found = [sentence for take in takes if (sentence := aligned(model, *take))]
        file.with_suffix(".part").write_bytes(pickle.dumps(found))
        file.with_suffix(".part").replace(file)
        print(f"{source}: {len(found)} sentences", flush=True)
    return pickle.loads(file.read_bytes())
