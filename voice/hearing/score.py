"""The one score: the log odds that a reading was said to the laptop, against its sound being other talk."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from voice.hearing.acoustic import SPEAKING
from voice.hearing.search import PHONE_GAIN, Spot
from voice.hearing.tree import LONGEST_RUN, Reading
from voice.hearing.window import Window

# In seconds.
LONGEST_LEAD, LONGEST_TAIL = 0.3, 0.9  # of a word's sound, round the spikes of its phones
AFTER = 0.16  # of silence, after which an utterance is over
_AFTER_A_HALF = 1.0  # "ned … på konge"
_BEFORE = 0.8  # so far back, other talk counts against a reading
_SLOWEST = 0.16  # a phone. What is slower still is no likelier a command: it may be a note of music.
_MOST_CANDIDATES = 10
_MOST_WORDINGS = 2  # of one meaning, so that they leave room for its rivals


class Terms(NamedTuple):
    """What the score is a weighted sum of. The weights are fitted, and come with the model."""

    constant: float
    fit: float  # nats by which it explains its sound better than other talk does
    fit_per_phone: float  # so that a short word that is heard perfectly beats a longer one that is half heard
    phones: float  # the log of its length, since a long reading is seldom met by chance
    extra_phones: float  # that the model heard inside it; under 0 where it heard too few
    pace: float  # log seconds a phone; a command is called out, and talk is quick
    # A command is a whole utterance, and not a piece of one.
    phones_before: float
    phones_after: float


@dataclass(frozen=True)
class Candidate:
    spot: Spot
    reading: Reading
    times: np.ndarray  # of each phone
    start: float
    end: float
    terms: Terms

    @property
    def over_at(self) -> float:
        return self.end + _wait(self.reading)

    @property
    def frames(self) -> range:
        """From its first phone to its last, which may last a moment."""
        return range(self.spot.spikes[0] - 1, self.spot.spikes[-1] + 3)

    @property
    def is_urgent(self) -> bool:
        return len(self.reading.phrases) > 1 or self.reading.phrases[0].option.is_urgent

    @property
    def is_half(self) -> bool:
        return self.reading.phrases[-1].option.is_half

    def overlaps(self, other: "Candidate") -> bool:
        return self.times[0] <= other.times[-1] and other.times[0] <= self.times[-1]

    def score(self, weights: Mapping[str, float]) -> float:
        return sum(weight * getattr(self.terms, name) for name, weight in weights.items()) - self.reading.cost


def _wait(reading: Reading) -> float:
    return _AFTER_A_HALF if reading.phrases[-1].option.is_half else AFTER


class Scorer:
    """For one window. All before `taken_until` belongs to a command, and is no other talk."""

    def __init__(self, window: Window, taken_until: float) -> None:
        self._window, self._speaking = window, window.frames.voice[:, SPEAKING]
        self._phones = window.phones_begun
        self._taken = window.frame(taken_until)

    def _frames(self, seconds: float) -> int:
        return round(seconds / self._window.step)

    def candidates(self, spots: Iterable[Spot], ending_after: float) -> list[Candidate]:
        """The best few of the spots, which come best first."""
        found: list[Candidate] = []
        wordings: Counter[Hashable] = Counter()
        for spot in spots:
            reading = spot.node.reading
            if reading is None or wordings[reading.meaning] == _MOST_WORDINGS:
                continue
            end = self._edge(spot.spikes[-1], 1, LONGEST_TAIL) + 1
            if self._window.time(end) > ending_after:
                start, time = self._edge(spot.spikes[0], -1, LONGEST_LEAD), self._window.time
                times = time(0) + np.array(spot.spikes) * self._window.step
                found.append(
                    Candidate(spot, reading, times, time(start), time(end), self._terms(spot, reading, start, end))
                )
                wordings[reading.meaning] += 1
            if len(found) == _MOST_CANDIDATES:
                break
        return found

    def _edge(self, spike: int, direction: int, reach: float) -> int:
        """The last frame of the word's sound, going away from a phone: till the voice stops, or says another."""
        at = spike
        limit = min(max(spike + direction * self._frames(reach), min(self._taken, spike)), len(self._speaking) - 1)
        while at != limit and self._speaking[at + direction] > 0.5:
            if abs(at + direction - spike) > 2 and self._phones[at + direction] > 0.5:
                return (at + spike) // 2
            at += direction
        return at

    def _terms(self, spot: Spot, reading: Reading, start: int, end: int) -> Terms:
        first, last, count = spot.spikes[0], spot.spikes[-1], len(reading.phones)
        before = self._phones[max(start - self._frames(_BEFORE), self._taken) : max(first - 1, 0)].sum()
        after = self._phones[last + 3 : end + self._frames(_wait(reading))].sum()
        if len(reading.phrases) == LONGEST_RUN:  # a count in one breath is taken in pieces
            after = 0
        most_lost = min(count / 2, 3 + count / 4)  # noise hides some phones, but no reading is to be made of nothing
        fit = spot.score + reading.cost - PHONE_GAIN * count
        return Terms(
            constant=1.0,
            fit=fit,
            fit_per_phone=fit / count,
            phones=math.log(count),
            extra_phones=max(self._phones[max(first - 1, 0) : last + 3].sum() - count, -most_lost),
            pace=math.log(min((self._speaking[first:last].sum() * self._window.step + 0.08) / count, _SLOWEST)),
            phones_before=math.log(before + 0.5),
            phones_after=math.log(after + 0.1),
        )
