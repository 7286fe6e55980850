"""The Listener that joins the cutter, the witnesses and the weighing."""

import math
from dataclasses import replace

import numpy as np

from voice.hearing import ctc
from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.phones import pronunciations
from voice.hearing.search import search
from voice.hearing.tree import Phrase, Reading, Tree
from voice.hearing.utterances import Cutter, Utterance, whole_clip
from voice.hearing.whisper import weighing
from voice.hearing.whisper.evidence import Witnesses
from voice.hearing.whisper.features import FRAME_SECONDS, RATE
from voice.hearing.whisper.weighing import Verdict
from voice.sayable import Heard, Sayable, sentences, words

_STEP = RATE // 10
_SAVE_EVERY = 20  # examples
_PREPARED_TO = 20  # higher numbers are rare, and are prepared when they come
_SMALL_GRAMMAR = 120  # words

# A quick count has no pauses to cut at, so an utterance that goes on is looked into, and the numbers that are over
# are taken from its front.
_RUN_AFTER = 0.85  # seconds of speech
_RUN_EVERY = 0.25
_RUN_WINDOW = 2.4
_RUN_FIT = -1.3  # a phone


class WhisperListener:
    def __init__(self, witnesses: Witnesses, learned: LearnedVoices) -> None:
        self._witnesses, self._learned = witnesses, learned
        self._cutter = Cutter()
        self._tree_for: tuple[Sayable, Tree] | None = None
        self._next_look = 0.0

    @property
    def settled(self) -> float:
        return self._cutter.settled

    def reset(self) -> None:
        self._cutter.reset()
        self._next_look = 0.0

    def prepare(self, sayable: Sayable) -> None:
        tree = self._tree(sayable)
        tree.children(tree.root())
        vocabulary = words(*(option.pattern for option in sayable.options))
        for word in vocabulary:
            pronunciations(word)
        for option in sayable.options:
            if len(vocabulary) <= _SMALL_GRAMMAR or (option.number is not None and option.number <= _PREPARED_TO):
                # The commonest form; a dialect's is made ready the first time it is heard.
                usual = next(sentences(option.pattern), ())
                if usual:
                    self._witnesses.prepare(Reading((Phrase(option, usual, 0),), (), 0.0))

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        heard = []
        counting = any(option.number is not None for option in sayable.options)
        for first in range(0, len(samples), _STEP):
            for utterance in self._cutter.feed(samples[first : first + _STEP]):
                heard += self._hear(utterance, sayable)
            if counting:
                heard += self._follow_run(sayable)
        return heard

    def finish(self, sayable: Sayable) -> list[Heard]:
        return [heard for utterance in self._cutter.finish() for heard in self._hear(utterance, sayable)]

    def force(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        return self._hear(whole_clip(samples), sayable, force=True) if len(samples) else []

    def learn(self, heard: Heard) -> None:
        if isinstance(heard.evidence, Example):
            self._learned.add(heard.evidence)
            self._learned.save(when_unsaved=1 if heard.evidence.taught else _SAVE_EVERY)

    def forget(self) -> None:
        self._learned.forget()

    def close(self) -> None:
        self._learned.save()

    def _tree(self, sayable: Sayable) -> Tree:
        same = replace(sayable, version=0)
        if self._tree_for is None or self._tree_for[0] != same:
            self._tree_for = same, Tree(sayable)
        return self._tree_for[1]

    def _hear(self, utterance: Utterance, sayable: Sayable, force: bool = False) -> list[Heard]:
        ignored = [Heard(utterance.start, utterance.end, version=sayable.version)]
        if not utterance.whole or not sayable.options:
            return ignored
        sound = self._witnesses.spotter.listen(utterance.samples)
        speech = utterance.speech_frames(FRAME_SECONDS)
        lenient = force or sayable.teaching
        candidates = self._witnesses.candidates(sound, speech, self._tree(sayable), lenient)
        if force:  # one utterance, so one phrase
            candidates = [each for each in candidates if len(each.reading.phrases) == 1] or candidates
        verdict = weighing.weigh(candidates, self._learned, self._witnesses.spotter)
        least = -math.inf if force else weighing.TAKEN_ON_TRUST if sayable.teaching else weighing.TAKEN
        if verdict is None or verdict.odds < least:
            return ignored
        reading = verdict.candidate.reading
        edges = [speech.start, *_joints(verdict.candidate.path, reading), speech.stop]
        heard = []
        for phrase, first, last in zip(reading.phrases, edges, edges[1:], strict=False):
            example = Example(weighing.learned_as(phrase), sound.frames[first:last], sayable.teaching)
            heard.append(_heard(phrase, verdict, sayable, utterance.offset, (first, max(first, last)), example))
        return heard

    def _follow_run(self, sayable: Sayable) -> list[Heard]:
        going = self._cutter.so_far()
        if going is None or going.end - going.start < _RUN_AFTER or going.now < self._next_look:
            return []
        recent = going.part(going.now - _RUN_WINDOW, going.now)
        is_long = recent.offset > going.offset  # probably talk, though a count may have begun in it
        self._next_look = going.now + (3 if is_long else 1) * _RUN_EVERY
        scores = self._witnesses.spotter.listen(recent.samples).scores
        for reading, score in search(scores, self._tree(sayable), 1):
            fit = (score - np.logaddexp.reduce(scores, axis=1).sum()) / len(reading.phones)
            if len(reading.phrases) >= (4 if is_long else 2) and fit > _RUN_FIT:
                joint = _joints(ctc.align(scores, reading.phones)[0], reading)[-1]
                cut = recent.offset + joint * FRAME_SECONDS
                heard = self._hear(replace(recent.part(0, cut), whole=True), sayable)
                if heard[0].intent or len(reading.phrases) >= 4:
                    self._cutter.drop_until(cut)
                    return heard
        return []


def _joints(path: np.ndarray, reading: Reading) -> list[int]:
    """The frame at which each later phrase of a run begins: a little before its first phone's spike."""
    joints = []
    for phrase in reading.phrases[:-1]:
        after_last, next_first = np.searchsorted(path, [2 * phrase.length, 2 * phrase.length + 1])
        joints.append(int(max((after_last + next_first) // 2, next_first - 4)))
    return joints


def _heard(
    phrase: Phrase, verdict: Verdict, sayable: Sayable, offset: float, frames: tuple[int, int], example: Example
) -> Heard:
    return Heard(
        start=offset + frames[0] * FRAME_SECONDS,
        end=offset + frames[1] * FRAME_SECONDS,
        intent=phrase.option.intent,
        text=" ".join(word.text for word in phrase.words),
        number=phrase.option.number,
        confidence=1 / (1 + math.exp(min(-verdict.odds, 50))),
        doubtful=verdict.odds < weighing.SURE,
        version=sayable.version,
        evidence=example if sayable.teaching or verdict.teaches else None,
    )
