"""An utterance and what may be said now -> what was said, or nothing."""

import math
from dataclasses import dataclass, replace

import numpy as np

from voice.hearing import ctc
from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.phones import Phones, pronunciations
from voice.hearing.search import search
from voice.hearing.tree import USUAL_COST, Phrase, Reading, Tree
from voice.hearing.utterances import Utterance
from voice.hearing.whisper import weighing
from voice.hearing.whisper.evidence import MOST_CANDIDATES, Witnesses, is_hopeless
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.spotter import Sound
from voice.hearing.whisper.weighing import Verdict
from voice.sayable import Heard, Sayable, sentences, words

_PREPARED_TO = 20  # higher numbers are rare, and are prepared when they come
_SMALL_GRAMMAR = 120  # words
_FAIR_FIT = -2.4  # nats a phone, for the beginning of a sentence
_SHORTEST_BEGINNING = 4  # phones


@dataclass(frozen=True)
class Read:
    heard: list[Heard]  # empty if it was no command
    verdict: Verdict | None = None  # the best reading, taken or not
    unfinished: bool = False  # it sounded like the beginning of a command

    def joints(self, utterance: Utterance) -> list[float]:
        """When each later phrase of the best reading begins."""
        frames = _joints(self.verdict.candidate.path, self.verdict.candidate.reading) if self.verdict else []
        return [utterance.offset + frame * FRAME_SECONDS for frame in frames]


class Reader:
    def __init__(self, witnesses: Witnesses, learned: LearnedVoices) -> None:
        self._witnesses, self._learned = witnesses, learned
        self._tree_for: tuple[Sayable, Tree] | None = None

    def prepare(self, sayable: Sayable) -> None:
        tree = self._tree(sayable)
        tree.children(tree.root())
        vocabulary = words(*(option.pattern for option in sayable.options))
        for word in vocabulary:
            pronunciations(word)
        for option in sayable.options:
            if len(vocabulary) <= _SMALL_GRAMMAR or (option.number is not None and option.number <= _PREPARED_TO):
                # The commonest form; a dialect's is made ready the first time it is heard.
                for word in next(sentences(option.pattern), ()):
                    self._witnesses.prepare(pronunciations(word))

    def read(self, utterance: Utterance, sayable: Sayable, force: bool = False) -> Read:
        if not utterance.whole or not sayable.options:
            return Read([])
        sound = self._witnesses.spotter.listen(utterance.samples)
        found = search(sound.scores, self._tree(sayable), MOST_CANDIDATES)
        if force and not found.readings:
            found = search(sound.scores, self._tree(sayable), MOST_CANDIDATES, depth=math.inf)
        candidates = self._witnesses.candidates(sound, utterance, found.readings, force or sayable.teaching)
        if force:  # one utterance, so one phrase
            candidates = [each for each in candidates if len(each.reading.phrases) == 1] or candidates
        verdict = weighing.weigh(candidates, self._learned, self._witnesses.spotter)
        heard = []
        if verdict and (force or weighing.is_taken(verdict, sayable.teaching)):
            heard = _heard(verdict, sound, utterance, sayable)
        if len(found.beginning) >= _SHORTEST_BEGINNING and _fits(sound, found.beginning):
            return Read([replace(one, doubtful=True, evidence=None) for one in heard], verdict, unfinished=True)
        return Read(heard, verdict)

    def joints_of_run(self, utterance: Utterance, sayable: Sayable) -> list[float]:
        """When each later number begins, if this sounds like a count in one breath. Cheap: only the head is asked."""
        sound = self._witnesses.spotter.listen(utterance.samples)
        for reading, score in search(sound.scores, self._tree(sayable), 1).readings:
            if len(reading.phrases) > 1 and not is_hopeless(score - sound.anything, reading):
                path, _ = ctc.align(sound.scores, reading.phones)
                return [utterance.offset + joint * FRAME_SECONDS for joint in _joints(path, reading)]
        return []

    def _tree(self, sayable: Sayable) -> Tree:
        same = replace(sayable, version=0)
        if self._tree_for is None or self._tree_for[0] != same:
            self._tree_for = same, Tree(sayable)
        return self._tree_for[1]


def _fits(sound: Sound, phones: Phones) -> bool:
    return bool(ctc.likelihoods(sound.scores, [phones])[0] - sound.anything > _FAIR_FIT * len(phones))


def _joints(path: np.ndarray, reading: Reading) -> list[int]:
    """The frame at which each later phrase of a run begins: a little before its first phone's spike."""
    joints = []
    for phrase in reading.phrases[:-1]:
        after_last, next_first = np.searchsorted(path, [2 * phrase.length, 2 * phrase.length + 1])
        joints.append(int(max((after_last + next_first) // 2, next_first - 4)))
    return joints


def _text(phrase: Phrase, lang: str) -> str:
    """A number is shown in the table's language, since "ett" and "eitt" can hardly be told apart."""
    if phrase.option.number is None or phrase.words[0].word.lang == lang:
        return phrase.text
    own = (each for each in sentences(phrase.option.pattern) if all(word.lang == lang for word in each))
    return " ".join(word.text for word in next(own, ())) or phrase.text


def _heard(verdict: Verdict, sound: Sound, utterance: Utterance, sayable: Sayable) -> list[Heard]:
    candidate = verdict.candidate
    edges = [candidate.speech.start, *_joints(candidate.path, candidate.reading), candidate.speech.stop]
    taught = sayable.teaching
    keeps = taught or verdict.teaches
    return [
        Heard(
            start=utterance.offset + first * FRAME_SECONDS,
            end=utterance.offset + max(first, last) * FRAME_SECONDS,
            intent=phrase.option.intent,
            text=_text(phrase, sayable.lang),
            number=phrase.option.number,
            confidence=1 / (1 + math.exp(min(-verdict.odds - USUAL_COST, 50))),
            doubtful=not weighing.is_sure(verdict),
            version=sayable.version,
            evidence=Example(weighing.learned_as(phrase), sound.frames[first:last], taught) if keeps else None,
        )
        for phrase, first, last in zip(candidate.reading.phrases, edges, edges[1:], strict=False)
    ]
