"""Utterances with known answers, by people whom the head has not heard and the benchmark never scores."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process
from scipy import signal

from bench import acoustics, corpus
from bench.corpus import RATE
from models.training import texts
from models.training.examples import joined
from models.training.words import Sentence
from voice.hearing import ctc
from voice.hearing.phones import Phones, pronunciations
from voice.hearing.tree import Tree
from voice.hearing.utterances import Cutter, Utterance
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.spotter import Spotter
from voice.hearing.whisper.whisper_listener import PAUSE
from voice.sayable import InOrder, Option, Sayable, Word

_OTHER_CONDITIONS = ("babble 5", "babble 10", "babble 20", "music", "room", "clipped")
_TELEPHONE = signal.butter(8, [200, 3600], "band", fs=RATE, output="sos")  # or a cheap microphone
_VOWELS = "aeiouyåäöüõéèáíóúāēīūąęėįųýěăâîıőűαεηιουωάέήίόύώ"
_SYLLABLE = f"[^{_VOWELS}]*[{_VOWELS}]+"
_ALL_BUT_THE_LAST_SYLLABLE = f"((?:{_SYLLABLE})+.*?)[^{_VOWELS}][{_VOWELS}]+[^{_VOWELS}]*$"
_ALL_BUT_THE_FIRST_SYLLABLE = f"{_SYLLABLE}(.*[{_VOWELS}].*)"
_LONGEST_WORD = 14  # letters
_MISLABELLED_FIT = -2.5  # nats a phone, in quiet: another word, or an English one
_CLEAN_CUT_DB = 13.0  # a cut this far under the words' level leaves little of the neighbours
_SPANS_A_SENTENCE = 4
_WORDLESS = 150  # in each condition


@dataclass(frozen=True)
class Case:
    alone: bool  # said alone, and not cut from a sentence
    lang: str
    condition: str
    utterance: Utterance
    text: str  # empty if nothing was said
    others: tuple[str, ...]  # phrases that were not said

    def tree(self, with_the_answer: bool) -> Tree:
        phrases = (self.text, *self.others) if with_the_answer else self.others
        patterns = (InOrder(tuple(Word(word, self.lang) for word in phrase.split())) for phrase in phrases)
        return Tree(Sayable(self.lang, tuple(Option("phrase", pattern) for pattern in patterns)))


def _phones(text: str, lang: str) -> Phones:
    return joined([said.phones for word in text.split() for said in pronunciations(Word(word, lang))[:1]])


def _words_alone(spotter: Spotter) -> Iterator[tuple[str, np.ndarray]]:
    """These recordings have mouse clicks at their ends, so loudness alone can't trim them."""
    for clip in (clip for clip in corpus.clips("tune", "uu-sv") if clip.text):
        samples, phones = clip.samples(), _phones(clip.text.lower(), "sv")
        sound = spotter.listen(samples)
        if ctc.likelihoods(sound.scores, [phones])[0] - sound.anything >= _MISLABELLED_FIT * len(phones):
            spikes = np.flatnonzero(ctc.align(sound.scores, phones)[0] % 2) * FRAME_SECONDS
            first, last = max(0, int((spikes[0] - 0.2) * RATE)), int((spikes[-1] + 0.3) * RATE)
            yield clip.text.lower(), corpus.trimmed(samples[first:last], 22)


def _spans(sentence: Sentence, random: np.random.Generator) -> Iterator[tuple[str, np.ndarray]]:
    """Runs of words that can be cut out cleanly, the short ones above all."""
    level = acoustics.rms(sentence.samples) * 10 ** (-_CLEAN_CUT_DB / 20)
    edges = [
        index
        for index, cut in enumerate(sentence.cuts)
        if index in (0, len(sentence.words)) or acoustics.rms(sentence.samples[cut : cut + RATE // 100]) < level
    ]
    spans = [(a, b) for a in edges for b in edges if 0.3 * RATE < sentence.cuts[b] - sentence.cuts[a] < 3 * RATE]
    spans.sort(key=lambda span: (sentence.cuts[span[1]] - sentence.cuts[span[0]]) * random.lognormal(0, 0.8))
    for first, last in spans[: _SPANS_A_SENTENCE * (2 if sentence.lang == "sv" else 1)]:
        samples = sentence.samples[sentence.cuts[first] : sentence.cuts[last]]
        yield " ".join(sentence.words[first:last]), corpus.trimmed(samples, 30)


def _look_alikes(text: str, lang: str, others: list[str], random: np.random.Generator) -> tuple[str, ...]:
    """Other phrases, and near misses: one word swapped as one card for another, or "tretton" for "trettonde"."""
    words, vocabulary = text.split(), [word for other in others for word in other.split()]
    alike = [*random.choice(others, 16), *random.choice(vocabulary, 12), *texts.numbers("sv")[: 23 * (lang == "sv")]]
    alike += [match for match, *_ in process.extract(text, vocabulary, scorer=fuzz.ratio, limit=3) if len(words) == 1]
    if len(words) > 1 and random.random() < 0.3:
        place = int(np.argmax([len(word) + random.uniform(0, 3) for word in words]))
        alike += [" ".join([*words[:place], word, *words[place + 1 :]]) for word in random.choice(vocabulary, 3)]
    for pattern, chance in ((_ALL_BUT_THE_LAST_SYLLABLE, 0.6), (_ALL_BUT_THE_FIRST_SYLLABLE, 0.3)):
        if len(text) < _LONGEST_WORD and random.random() < chance and (part := re.match(pattern, text)):
            alike.append(part[1].strip())
    said = _phones(text, lang)
    return tuple(other for other in dict.fromkeys(map(str, alike)) if _phones(other, lang) not in (said, ()))


def _cut_in(condition: str, speech: np.ndarray, cutter: Cutter, random: np.random.Generator) -> Utterance | None:
    cutter.reset()
    before, after = [(1.5, 0.5), (0.5, 0.5), (0.3, 0.3), (0.03, 0.03)][random.integers(4)]  # live, or a cut recording
    speech = signal.sosfilt(_TELEPHONE, speech) if random.random() < 0.25 else speech
    padded = np.pad(acoustics.at_level(speech), (int(before * RATE), int(after * RATE)))
    found = cutter.feed(acoustics.in_condition(padded, condition, "tune", random)) + cutter.finish()
    return max(found, key=lambda one: min(one.end, before + len(speech) / RATE) - max(one.start, before), default=None)


def _no_word(sentences: list[Sentence], random: np.random.Generator) -> np.ndarray:
    """A knock, a clink, a burst of music or of babble, or a scrap of a voice as the echo canceller leaves them."""
    time = np.arange(int(random.uniform(0.15, 0.6) * RATE)) / RATE
    fading = np.exp(-random.uniform(8, 60) * time)
    voice = sentences[random.integers(len(sentences))].samples
    scrap = acoustics.stretch_of(voice, int(random.uniform(0.04, 0.1) * RATE), random)
    return [
        fading * signal.lfilter([1], [1, -random.uniform(0, 0.98)], random.standard_normal(len(time))),
        fading * np.sin(2 * np.pi * np.exp(random.uniform(5, 8.3, (3, 1))) * time).sum(axis=0),
        acoustics.music("tune", len(time), random),
        acoustics.babble("tune", len(time), random),
        scrap * np.hanning(len(scrap)),
    ][random.integers(5)]


def wordless_cases(sentences: list[Sentence]) -> Iterator[Case]:
    random, cutter = np.random.default_rng(1), Cutter(PAUSE)
    for condition in ("quiet", "babble 10", "babble 20") * _WORDLESS:
        if utterance := _cut_in(condition, _no_word(sentences, random), cutter, random):
            yield Case(False, "sv", condition, utterance, "", tuple(texts.numbers("sv")))


def cases(spotter: Spotter, sentences: list[Sentence]) -> Iterator[Case]:
    random, cutter = np.random.default_rng(0), Cutter(PAUSE)
    spoken = [(True, "sv", *word) for word in _words_alone(spotter)]
    spoken += [(False, each.lang, *span) for each in sentences if each.cuts for span in _spans(each, random)]
    by_language = defaultdict(list)
    for _, lang, text, _ in spoken:
        by_language[lang].append(text)
    for alone, lang, text, samples in spoken:
        conditions = ["quiet", "babble 10", str(random.choice(_OTHER_CONDITIONS))]
        for condition in conditions * (2 if alone else 1):  # words said alone are few, and most like commands
            if utterance := _cut_in(condition, samples, cutter, random):
                yield Case(alone, lang, condition, utterance, text, _look_alikes(text, lang, by_language[lang], random))
