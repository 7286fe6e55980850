"""Fits how much each kind of evidence counts, on speakers that the head never heard and the benchmark never scores.

Each trial is an utterance and a grammar of look-alikes, which holds the true phrase half of the time. A softmax over
the candidates and "nothing" then teaches ranking and rejection together.
"""

from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np
from rapidfuzz import fuzz, process
from scipy import optimize

from bench import acoustics, corpus
from bench.corpus import RATE
from models.training import texts
from models.training.examples import chunks
from models.training.words import Sentence
from voice.hearing.phones import pronunciations
from voice.hearing.tree import Tree
from voice.hearing.utterances import Cutter, Utterance
from voice.hearing.whisper.evidence import Witnesses
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.sayable import InOrder, Option, Sayable, Word

CONDITIONS = ("quiet", "babble 10", "babble 5", "babble 15", "music", "room")


@dataclass
class Trial:
    evidence: list[dict[str, float]]
    truth: int | None  # which candidate was said
    in_grammar: bool
    condition: str
    text: str
    isolated: bool


def spoken(sentences: list[Sentence], random: np.random.Generator) -> Iterator[tuple[str, np.ndarray, bool]]:
    """Swedish words said alone, and cut from sentences."""
    for clip in corpus.clips("tune", "uu-sv"):
        if clip.text:
            yield clip.text.lower(), corpus.trimmed(clip.samples()), True
    for sentence in sentences:
        if sentence.lang == "sv" and sentence.cuts:
            spans = {span for _ in range(3) for span in chunks(sentence, random)} | {(0, min(6, len(sentence.words)))}
            for first, last in sorted(spans):
                if sentence.cuts[last] - sentence.cuts[first] > 0.3 * RATE:
                    samples = sentence.samples[sentence.cuts[first] : sentence.cuts[last]]
                    yield " ".join(sentence.words[first:last]), samples, False


def cut_in(condition: str, speech: np.ndarray, cutter: Cutter, random: np.random.Generator) -> Utterance | None:
    cutter.reset()
    sound = acoustics.in_condition(np.pad(acoustics.at_level(speech), (RATE, RATE // 2)), condition, "tune", random)
    heard = cutter.feed(sound) + cutter.finish()
    middle = 1 + len(speech) / RATE / 2
    return min(heard, key=lambda utterance: abs((utterance.start + utterance.end) / 2 - middle), default=None)


def _look_alikes(text: str, others: list[str], random: np.random.Generator) -> list[str]:
    """Other phrases, the games' own words, and the phrase with one word swapped, as one card for another."""
    words = text.split()
    alike = [str(other) for other in random.choice(others, 20)] + texts.numbers("sv")[:23]
    alike += [" ".join(texts.phrase(random, "sv")) for _ in range(15)]
    if len(words) > 1:
        place = int(np.argmax([len(word) + random.uniform(0, 3) for word in words]))
        alike += [
            " ".join([*words[:place], word, *words[place + 1 :]]) for word in random.choice(texts.numbers("sv"), 6)
        ]
    else:
        alike += [match for match, *_ in process.extract(text, others, scorer=fuzz.ratio, limit=3)]
    return [other for other in dict.fromkeys(alike) if other not in text or len(other) < len(text) - 3]


def trials(witnesses: Witnesses, sentences: list[Sentence], scenes_each: int = 4) -> Iterator[Trial]:
    random, cutter = np.random.default_rng(0), Cutter()
    items = list(spoken(sentences, random))
    all_texts = sorted({text for text, *_ in items})
    for text, speech, isolated in items:
        for condition in ("quiet", "babble 10", *random.choice(CONDITIONS[2:], scenes_each - 2, replace=False)):
            if (utterance := cut_in(str(condition), speech, cutter, random)) is None:
                continue
            sound = witnesses.spotter.listen(utterance.samples)
            for in_grammar in (True, False):
                phrases = [text] * in_grammar + _look_alikes(text, all_texts, random)
                patterns = [tuple(Word(word, "sv") for word in phrase.split()) for phrase in phrases]
                options = [Option("phrase", InOrder(words)) for words in patterns if all(map(pronunciations, words))]
                tree = Tree(Sayable("sv", tuple(options)))
                found = witnesses.candidates(sound, utterance.speech_frames(FRAME_SECONDS), tree)
                said = [" ".join(word.text for word in each.reading.words) for each in found]
                truth = said.index(text) if text in said else None
                yield Trial([each.evidence for each in found], truth, in_grammar, str(condition), text, isolated)


def fit(all_trials: list[Trial], names: list[str]) -> dict[str, float]:
    usable = [trial for trial in all_trials if trial.evidence]
    most = max(len(trial.evidence) for trial in usable)
    values, present = np.zeros((len(usable), most + 1, len(names) + 1)), np.zeros((len(usable), most + 1), bool)
    present[:, most] = True  # "nothing", which scores 0
    for row, trial in enumerate(usable):
        values[row, : len(trial.evidence)] = [[*(each[name] for name in names), 1] for each in trial.evidence]
        present[row, : len(trial.evidence)] = True
    scale = np.abs(values).sum(axis=(0, 1)) / present[:, :most].sum()
    values /= scale
    truths = np.array([most if trial.truth is None else trial.truth for trial in usable])
    true_values = values[np.arange(len(usable)), truths]

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        scores = np.where(present, values @ weights, -np.inf)
        total = np.logaddexp.reduce(scores, axis=1)
        expected = np.einsum("tc,tcw->tw", np.exp(scores - total[:, None]), values)
        penalty = 1e-4 * weights
        return (total - true_values @ weights).mean() + penalty @ weights / 2, (expected - true_values).mean(
            0
        ) + penalty

    weights = optimize.minimize(loss, np.zeros(len(scale)), jac=True, method="BFGS").x / scale
    return {name: round(float(weight), 4) for name, weight in zip([*names, "constant"], weights, strict=True)}
