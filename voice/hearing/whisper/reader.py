"""An utterance and what may be said now -> what was said, or nothing."""

import math
from dataclasses import dataclass, replace

import numpy as np

from voice.hearing import costs, ctc
from voice.hearing.count_tracker import CountTracker
from voice.hearing.learned import Example, LearnedVoices
from voice.hearing.phones import Phones, pronunciations
from voice.hearing.search import search
from voice.hearing.tree import Phrase, Tree
from voice.hearing.utterances import Utterance
from voice.hearing.whisper import weighing
from voice.hearing.whisper.evidence import MOST_CANDIDATES, Candidate, Witnesses, proposed
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.spotter import Sound
from voice.hearing.whisper.weighing import Verdict
from voice.sayable import Heard, Sayable, sentences, words

_PREPARED_TO = 20  # higher numbers are rare, and are prepared when they come
_SMALL_GRAMMAR = 120  # words
_FAIR_FIT = -2.4  # nats a phone, for the beginning of a sentence
# The merit of a number that the head did not propose: this far behind the best reading's, and at most this.
_UNPROPOSED_BEHIND, _UNPROPOSED_MOST = 2.5, -5.0
_SHORTEST_BEGINNING = 4  # phones
_FAINTEST_END = math.log(0.1)


@dataclass(frozen=True)
class Read:
    heard: list[Heard]  # empty if it was no command
    verdict: Verdict | None = None  # the best reading, taken or not
    unfinished: bool = False  # it sounded like the beginning of a command
    lacks_its_end: bool = False  # the last phone of the best reading was not heard, as in "tret-"

    def joints(self, utterance: Utterance) -> list[float]:
        """When each later phrase of the best reading begins."""
        return _joint_times(self.verdict.candidate, utterance) if self.verdict else []


class Reader:
    def __init__(self, witnesses: Witnesses, learned: LearnedVoices) -> None:
        self._witnesses, self._learned = witnesses, learned
        self._tree_for: tuple[tuple[Sayable, dict[int, float]], Tree] | None = None
        self._prepared: Tree | None = None
        self._tracker = CountTracker()

    def reset(self) -> None:
        self._tracker = CountTracker()

    def prepare(self, sayable: Sayable) -> None:
        tree = self._tree(sayable, {})
        if tree is self._prepared:
            return
        self._prepared = tree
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
        likely = {} if force else self._tracker.likely(sayable.due_number, utterance.start)
        found = search(sound.scores, self._tree(sayable, likely), MOST_CANDIDATES)
        if force and not found.readings:
            found = search(sound.scores, self._tree(sayable, likely), MOST_CANDIDATES, depth=math.inf)
        readings = found.readings
        if force:  # one utterance, so one phrase
            readings = [each for each in readings if len(each[0].phrases) == 1] or readings
        candidates = self._witnesses.examined(sound, proposed(sound, readings, force or sayable.teaching))
        frames = sound.frames[utterance.speech_frames(FRAME_SECONDS)]
        verdict = weighing.weigh(candidates, frames, self._learned, self._witnesses.spotter)
        heard = []
        awaited = self._tracker.awaited(sayable.due_number, utterance.start)
        if verdict and (force or weighing.is_taken(verdict, sayable.teaching, awaited)):
            heard = _heard(verdict, sound, utterance, sayable)
            heard[0] = replace(heard[0], in_turn=heard[0].number in likely)
        if len(found.beginning) >= _SHORTEST_BEGINNING and _fits(sound, found.beginning):
            return Read([replace(one, doubtful=True, evidence=None) for one in heard], verdict, unfinished=True)
        return Read(heard, verdict, lacks_its_end=verdict is not None and _lacks_its_end(sound, verdict.candidate))

    def joints_of_run(self, utterance: Utterance, sayable: Sayable) -> list[float]:
        """When each later number begins, if this sounds like a count in one breath. Cheap: only the head is asked."""
        sound = self._witnesses.spotter.listen(utterance.samples)
        tree = self._tree(sayable, self._tracker.likely(sayable.due_number, utterance.start))
        runs = [each for each in search(sound.scores, tree, 1).readings if len(each[0].phrases) > 1]
        return [time for candidate in proposed(sound, runs) for time in _joint_times(candidate, utterance)]

    def keep_count(self, read: Read, utterance: Utterance, sayable: Sayable) -> None:
        """Told once of each utterance, taken or not."""
        if any(one.number is not None for one in read.heard):
            self._tracker.counted(utterance.end)
        if read.verdict is None or sayable.due_number is None:
            return
        candidates, runs = read.verdict.weighed, {}
        for candidate in sorted(candidates, key=lambda each: each.merit):
            if numbers := [p.option.number for p in candidate.reading.phrases if p.option.number is not None]:
                runs[range(numbers[0], numbers[-1] + 1)] = candidate.merit
        other_merit = min(max(each.merit for each in candidates) - _UNPROPOSED_BEHIND, _UNPROPOSED_MOST)
        self._tracker.note(sayable.due_number, utterance.end, runs, other_merit)

    def _tree(self, sayable: Sayable, likely: dict[int, float]) -> Tree:
        same = replace(sayable, version=0), likely
        if self._tree_for is None or self._tree_for[0] != same:
            self._tree_for = same, Tree(sayable, likely)
        return self._tree_for[1]


def _fits(sound: Sound, phones: Phones) -> bool:
    return bool(ctc.likelihoods(sound.scores, [phones])[0] - sound.anything > _FAIR_FIT * len(phones))


def _lacks_its_end(sound: Sound, candidate: Candidate) -> bool:
    phones = candidate.reading.phones
    after_the_others = candidate.path >= 2 * len(phones) - 2
    return bool(sound.log_probs[after_the_others, phones[-1]].max(initial=-math.inf) < _FAINTEST_END)


def _joints(candidate: Candidate) -> list[int]:
    """The frame at which each later phrase of a run begins: a little before its first phone's spike."""
    joints = []
    for phrase in candidate.reading.phrases[:-1]:
        after_last, next_first = np.searchsorted(candidate.path, [2 * phrase.length, 2 * phrase.length + 1])
        joints.append(int(max((after_last + next_first) // 2, next_first - 4)))
    return joints


def _joint_times(candidate: Candidate, utterance: Utterance) -> list[float]:
    return [utterance.offset + frame * FRAME_SECONDS for frame in _joints(candidate)]


def _text(phrase: Phrase, lang: str) -> str:
    """A number is shown in the table's language, since "ett" and "eitt" can hardly be told apart."""
    if phrase.option.number is None or phrase.words[0].word.lang == lang:
        return phrase.text
    own = (each for each in sentences(phrase.option.pattern) if all(word.lang == lang for word in each))
    return " ".join(word.text for word in next(own, ())) or phrase.text


def _heard(verdict: Verdict, sound: Sound, utterance: Utterance, sayable: Sayable) -> list[Heard]:
    candidate, speech = verdict.candidate, utterance.speech_frames(FRAME_SECONDS)
    edges = [speech.start, *_joints(candidate), speech.stop]
    taught = sayable.teaching
    keeps = taught or verdict.teaches
    return [
        Heard(
            start=utterance.offset + first * FRAME_SECONDS,
            end=utterance.offset + max(first, last) * FRAME_SECONDS,
            intent=phrase.option.intent,
            text=_text(phrase, sayable.lang),
            number=phrase.option.number,
            confidence=1 / (1 + math.exp(min(-verdict.odds - costs.USUAL, 50))),
            doubtful=not weighing.is_sure(verdict),
            version=sayable.version,
            evidence=Example(weighing.learned_as(phrase), sound.frames[first:last], taught) if keeps else None,
        )
        for phrase, first, last in zip(candidate.reading.phrases, edges, edges[1:], strict=False)
    ]
