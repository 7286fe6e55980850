"""Tries recognizers on what a table said in the warm-up. The sound stays in memory."""

import time
from dataclasses import dataclass, replace

import numpy as np

from voice.audio.resampling import RATE
from voice.audio.timeline import Tape
from voice.hearing.listener import Listener
from voice.ports.sayable import Heard, Option, Sayable

_LEAD_SECONDS, _TRAIL_SECONDS = 0.2, 0.2
_SLOWEST_SECONDS = 0.4  # for one word; a slower recognizer falls behind in a count
_FALSE_ALARM_WEIGHT = 0.5  # against a miss; real talk is seldom as close to a command as these words are


@dataclass(frozen=True)
class Sample:
    samples: np.ndarray
    option: Option  # what the table had been asked to say
    own_evidence: object


class SampleCollector:
    """A Listener that hands each utterance's sound on as its evidence, and learns nothing until it is told to."""

    def __init__(self, listener: Listener) -> None:
        self._listener = listener
        self._tape, self._fed = Tape(seconds=20), 0
        self.prepare, self.force = listener.prepare, listener.force
        self.forget, self.close = listener.forget, listener.close

    @property
    def settled(self) -> float:
        return self._listener.settled

    def reset(self) -> None:
        self._listener.reset()
        self._tape, self._fed = Tape(seconds=20), 0

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        self._tape.write(self._fed, samples)
        self._fed += len(samples)
        return self._with_sound(self._listener.feed(samples, sayable), sayable)

    def finish(self, sayable: Sayable) -> list[Heard]:
        return self._with_sound(self._listener.finish(sayable), sayable)

    def learn(self, heard: Heard) -> None:
        """Learning waits for `teach`, since a recognizer that had learned these very words would win unfairly."""

    def teach(self, taught: list[Heard]) -> None:
        for heard in taught:
            if isinstance(heard.evidence, Sample):
                self._listener.learn(replace(heard, evidence=heard.evidence.own_evidence))
        self._listener.close()

    def _with_sound(self, heard: list[Heard], sayable: Sayable) -> list[Heard]:
        # Numbers said in one breath have no silence between them to include.
        lead, trail = (_LEAD_SECONDS, _TRAIL_SECONDS) if len(heard) == 1 else (0, 0)
        kept = []
        for one in heard:
            asked = [each for each in sayable.options if (each.intent, each.number) == (one.intent, one.number)]
            sound = self._tape.read(round((one.start - lead) * RATE), round((one.end + trail) * RATE))
            kept.append(replace(one, evidence=Sample(sound, asked[0], one.evidence)) if asked else one)
        return kept


@dataclass(frozen=True)
class Score:
    right: int
    false_alarms: int  # taken for another word, when the one that was said was not on offer
    seconds_a_word: float

    @property
    def rank(self) -> tuple[bool, float, float]:
        """A sort key, where the greatest wins: fast enough, then points, then speed."""
        points = self.right - _FALSE_ALARM_WEIGHT * self.false_alarms
        return self.seconds_a_word <= _SLOWEST_SECONDS, points, -self.seconds_a_word


def score(listener: Listener, samples: list[Sample], lang: str) -> Score:
    """Each word is tried among all the others, with none of them expected."""
    options = [Option(str(index), sample.option.pattern) for index, sample in enumerate(samples)]
    everything = Sayable(lang, tuple(options))
    listener.prepare(everything)
    right, false_alarms, seconds = 0, 0, []
    for sample, own in zip(samples, options, strict=True):
        began = time.perf_counter()
        right += _intents(listener, sample, everything) == [own.intent]
        seconds.append(time.perf_counter() - began)
        false_alarms += bool(_intents(listener, sample, Sayable(lang, tuple(o for o in options if o is not own))))
    return Score(right, false_alarms, float(np.median(seconds)))


def _intents(listener: Listener, sample: Sample, sayable: Sayable) -> list[str]:
    listener.reset()
    return [one.intent for one in listener.feed(sample.samples, sayable) + listener.finish(sayable) if one.intent]
