"""Utterances with known answers, by speakers that the benchmark never scores.

The head has heard none of the people. It has heard the synthetic voices, which stand in for the games' own words.
"""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process
from scipy import signal

from bench import acoustics, corpus, synthetic
from bench.corpus import RATE
from bench.moves import moves
from models.training import texts
from models.training.examples import chunks
from models.training.words import Sentence
from voice.dialog import contexts
from voice.hearing import ctc
from voice.hearing.phones import pronunciations
from voice.hearing.search import search
from voice.hearing.tree import Reading, Tree
from voice.hearing.utterances import Cutter, Utterance
from voice.hearing.whisper.evidence import MOST_CANDIDATES, Witnesses
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.spotter import Spotter
from voice.hearing.whisper.whisper_listener import PAUSE
from voice.language.language import Language
from voice.sayable import Heard, InOrder, Option, Sayable, Word

_OTHER_CONDITIONS = ("babble 5", "babble 10", "music", "room", "clipped")
_TELEPHONE = signal.butter(8, [200, 3600], "band", fs=RATE, output="sos")  # or a cheap microphone
_STEM = r"(.*[aeiouyåäö].*)[^aeiouyåäö][aeiouyåäö][^aeiouyåäö]*$"  # a word less its last syllable
_MISLABELLED_FIT = -2.5  # nats a phone, in quiet: another word, or an English one

# A name for the kind of trial, a grammar, and which readings are right. With None, the answer is "nothing".
Question = tuple[str, Tree, Callable[[Reading], bool] | None]


@dataclass
class Trial:
    kind: str
    condition: str
    evidence: list[dict[str, float]]
    costs: list[float]
    numbers: list[int | None]
    right: list[bool]
    was_said: bool


def _word_alone(samples: np.ndarray, text: str, spotter: Spotter) -> np.ndarray | None:
    """These recordings have mouse clicks at their ends, so loudness alone can't trim them."""
    phones = sum((pronunciations(Word(word, "sv"))[0].phones for word in text.split()), ())
    sound = spotter.listen(samples)
    if ctc.likelihoods(sound.scores, [phones])[0] - sound.anything < _MISLABELLED_FIT * len(phones):
        return None
    spikes = np.flatnonzero(ctc.align(sound.scores, phones)[0] % 2) * FRAME_SECONDS
    return corpus.trimmed(samples[max(0, int((spikes[0] - 0.2) * RATE)) : int((spikes[-1] + 0.3) * RATE)], 22)


def _swedish(
    sentences: list[Sentence], spotter: Spotter, random: np.random.Generator
) -> Iterator[tuple[str, str, np.ndarray]]:
    for clip in corpus.clips("tune", "uu-sv"):
        if clip.text and (word := _word_alone(clip.samples(), clip.text.lower(), spotter)) is not None:
            yield "word", clip.text.lower(), word
    for sentence in sentences:
        if sentence.cuts:
            count = len(sentence.words)
            spans = {span for _ in range(2) for span in chunks(sentence, random)}
            spans |= {(0, min(3, count)), (0, min(6, count)), (max(0, count - 3), count)}
            for first, last in sorted(spans):
                samples = sentence.samples[sentence.cuts[first] : sentence.cuts[last]]
                if len(samples) > 0.3 * RATE:
                    yield "cut", " ".join(sentence.words[first:last]), samples


def _look_alikes(text: str, others: list[str], random: np.random.Generator) -> list[str]:
    """Other phrases, the games' own words, and the phrase with one word swapped, as one card for another."""
    words = text.split()
    alike = [str(other) for other in random.choice(others, 20)] + texts.numbers("sv")[:23]
    if len(words) > 1:
        place = int(np.argmax([len(word) + random.uniform(0, 3) for word in words]))
        swapped = random.choice(texts.numbers("sv"), 4)
        alike += [" ".join([*words[:place], word, *words[place + 1 :]]) for word in swapped]
    else:
        alike += [match for match, *_ in process.extract(text, others, scorer=fuzz.ratio, limit=3)]
    alike = [other for other in alike if other not in text or len(other) < len(text) - 3]
    if len(words) == 1 and random.random() < 0.5 and (stem := re.match(_STEM, text)):
        alike.append(stem[1])  # as "tretton" is to "trettonde"
    return list(dict.fromkeys(alike))


def _tree_of(phrases: list[str]) -> Tree:
    patterns = [tuple(Word(word, "sv") for word in phrase.split()) for phrase in phrases]
    return Tree(Sayable("sv", tuple(Option("phrase", InOrder(words)) for words in patterns)))


def _reads(text: str) -> Callable[[Reading], bool]:
    return lambda reading: reading.text == text


def _means(context: contexts.Context, intent: str, slots: dict[str, object]) -> Callable[[Reading], bool]:
    def is_right(reading: Reading) -> bool:
        phrase = reading.phrases[0]
        meant = context.understand(Heard(0, 1, phrase.option.intent, phrase.text, phrase.option.number))
        return len(reading.phrases) == 1 and meant is not None and (meant.name, dict(meant.slots)) == (intent, slots)

    return is_right


def _questions(
    sentences: list[Sentence], spotter: Spotter, random: np.random.Generator
) -> Iterator[tuple[np.ndarray, list[Question]]]:
    counts = {lang: contexts.count_context(lang) for lang in ("nb", "sv")}
    turns = {lang: contexts.move_context(lang) for lang in ("nn", "nb", "sv")}
    count_trees = {lang: Tree(context.sayable) for lang, context in counts.items()}
    turn_trees = {lang: Tree(context.sayable) for lang, context in turns.items()}
    spoken = list(_swedish(sentences, spotter, random))
    all_texts = sorted({text for _, text, _ in spoken})
    for index, (kind, text, samples) in enumerate(spoken):
        lang, others = ("nb", "sv")[index % 2], _look_alikes(text, all_texts, random)
        asked: list[Question] = [(kind, _tree_of([text, *others]), _reads(text)), (kind, _tree_of(others), None)]
        if text not in texts.numbers("sv"):
            asked += [("count", count_trees[lang], None), ("move", turn_trees[lang], None)][: 1 + (kind == "cut")]
        yield samples, asked
    for lang, context in counts.items():
        word = Language(lang, "hageleik").word
        for number in [*range(1, 21)]:
            take = int(random.integers(1000))
            samples = synthetic.speak(word("number", number), lang, synthetic.TRAINING_VOICES[take % 2], take)
            yield samples, [("count", count_trees[lang], _means(context, "count", {"number": number}))]
    for lang, context in turns.items():
        for move in moves(lang, 20, seed=100):
            samples = synthetic.speak(move.text.replace(",", ""), lang, synthetic.TRAINING_VOICES[1])
            yield samples, [("move", turn_trees[lang], _means(context, "guess", move.slots))]


def _cut_in(condition: str, speech: np.ndarray, cutter: Cutter, random: np.random.Generator) -> Utterance | None:
    cutter.reset()
    before, after = [(1.5, 0.5), (1.5, 0.5), (0.3, 0.3), (0.03, 0.03)][random.integers(4)]  # live, or a cut recording
    speech = signal.sosfilt(_TELEPHONE, speech) if random.random() < 0.25 else speech
    padded = np.pad(acoustics.at_level(speech), (int(before * RATE), int(after * RATE)))
    sound = acoustics.in_condition(padded, condition, "tune", random)
    found = cutter.feed(sound) + cutter.finish()
    return max(found, key=lambda one: min(one.end, before + len(speech) / RATE) - max(one.start, before), default=None)


def trials(witnesses: Witnesses, sentences: list[Sentence], other_conditions: int = 1) -> Iterator[Trial]:
    random, cutter = np.random.default_rng(0), Cutter(PAUSE)
    for speech, questions in list(_questions(sentences, witnesses.spotter, random)):
        for condition in ("quiet", "babble 10", *map(str, random.choice(_OTHER_CONDITIONS, other_conditions, False))):
            utterance = _cut_in(condition, speech, cutter, random)
            sound = utterance and witnesses.spotter.listen(utterance.samples)
            for kind, tree, is_right in questions:
                found = []
                if utterance and sound:
                    readings = search(sound.scores, tree, MOST_CANDIDATES).readings
                    found = witnesses.candidates(sound, utterance, readings)
                yield Trial(
                    kind,
                    condition,
                    evidence=[each.evidence for each in found],
                    costs=[each.reading.cost for each in found],
                    numbers=[each.reading.phrases[0].option.number for each in found],
                    right=[bool(is_right and is_right(each.reading)) for each in found],
                    was_said=is_right is not None,
                )
