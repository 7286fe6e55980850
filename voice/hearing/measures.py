"""Step 4, measures: where a spotted reading lies, how well it fits, and whether it stands apart from other talk."""

import math
from collections import Counter
from collections.abc import Hashable, Iterable
from dataclasses import dataclass
from itertools import takewhile

import numpy as np

from voice.hearing.acoustic import BEGINS, ENDS, SPEAKING
from voice.hearing.frames import Tape
from voice.hearing.lexicon import BLANK
from voice.hearing.search import PHONE_GAIN, Spot
from voice.hearing.transcript import Transcript
from voice.hearing.tree import LONGEST_RUN, Reading

# In seconds.
LONGEST_LEAD, LONGEST_TAIL = 0.3, 0.9  # of a word's sound, round the spikes of its phones
_BEFORE, AFTER = 0.3, 0.16  # so much is looked at on each side
_ROOM = 8.0
_FARTHER_DB = 7.0
_FAIR_GAIN, _ENOUGH = 1.4, 25.0  # nats of evidence: for each phone, and as much as has been fitted on
_MOST_CANDIDATES, _MOST_WORDINGS = 10, 2  # the latter, of one meaning
NAMES = (
    *("fit", "plain_fit", "log_phones", "shortness", "worst_phone", "more_phones", "pace", "evidence"),
    *("begins", "ends", "speaks", "speaks_before", "speaks_after", "phones_before", "phones_after"),
    *("over_noise", "over_talk"),
)


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    score: float  # the search's
    times: np.ndarray  # of each phone
    start: float
    end: float
    measures: dict[str, float]

    def overlaps(self, other: "Candidate") -> bool:
        return self.times[0] <= other.times[-1] and other.times[0] <= self.times[-1]


def _logit(chance: float) -> float:
    return math.log((chance + 0.01) / (1.01 - chance))


class Measurer:
    """For one state of the transcript. All before `taken_until` belongs to a command, and is no other talk."""

    def __init__(self, transcript: Transcript, tape: Tape, taken_until: float) -> None:
        self._transcript, self._tape = transcript, tape
        self._step, frames = transcript.step, transcript.frames
        self._log_probs, self._voice = frames.log_probs, frames.voice
        begun = np.diff(np.exp(frames.log_probs[:, BLANK + 1 :]), axis=0, prepend=0)
        self._phones = begun.clip(0).sum(axis=1)  # a phone that lasts is counted once
        self._taken = transcript.frame(taken_until)
        self._room = np.percentile(tape.levels(tape.now - _ROOM, tape.now), [15, 60])

    def _frames(self, seconds: float) -> int:
        return round(seconds / self._step)

    def candidates(self, spots: Iterable[Spot], ending_after: float) -> list[Candidate]:
        """The best few of the spots, which come best first."""
        found: list[Candidate] = []
        wordings: Counter[Hashable] = Counter()
        for spot in spots:
            if len(found) == _MOST_CANDIDATES:
                break
            reading = spot.node.reading
            if (
                reading is None
                or wordings[reading.meaning] == _MOST_WORDINGS
                or self._ends_in_another_voice(spot, reading)
            ):
                continue
            end = self._edge(spot.spikes[-1], 1, LONGEST_TAIL) + 1
            if self._transcript.time(end) > ending_after:
                found.append(self._candidate(spot, reading, end))
                wordings[reading.meaning] += 1
        return found

    def _ends_in_another_voice(self, spot: Spot, reading: Reading) -> bool:
        """After a move the neighbour is the nearest voice, and must not add a "nei, sju" to it."""
        asides = takewhile(lambda said: said.word.is_aside, reversed(reading.phrases[-1].words))
        phones = sum(len(said.phones) for said in asides)
        if not 0 < phones < len(spot.spikes):
            return False
        first, joint, last = (self._transcript.time(spot.spikes[at]) for at in (0, -phones, -1))
        return self._tape.levels(first, joint).max() - self._tape.levels(joint, last + AFTER).max() > _FARTHER_DB

    def _candidate(self, spot: Spot, reading: Reading, end: int) -> Candidate:
        spikes, start, time = (
            np.array(spot.spikes),
            self._edge(spot.spikes[0], -1, LONGEST_LEAD),
            self._transcript.time,
        )
        levels = np.sort(self._tape.levels(time(start), time(end)))
        loud = levels[len(levels) * 4 // 5]
        measures = self._fit(spot, reading, spikes) | self._surroundings(spikes, start, end)
        if len(reading.phrases) == LONGEST_RUN:  # the count may well go on in the same breath
            measures |= {"ends": _logit(0.9), "speaks_after": _logit(0.1), "phones_after": math.log(0.1)}
        measures["over_noise"] = min(max(loud - self._room[0], 0), 40)
        measures["over_talk"] = min(max(loud - self._room[1], -12), 15)
        return Candidate(
            reading, spot.score, time(0) + spikes * self._step, float(time(start)), float(time(end)), measures
        )

    def _edge(self, spike: int, direction: int, reach: float) -> int:
        """The last frame of the word's sound, going away from a phone: till the voice stops, or says another."""
        at, limit = (
            spike,
            min(max(spike + direction * self._frames(reach), min(self._taken, spike)), len(self._voice) - 1),
        )
        while at != limit and self._voice[at + direction, SPEAKING] > 0.5:
            if abs(at + direction - spike) > 2 and self._phones[at + direction] > 0.5:
                return (at + spike) // 2
            at += direction
        return at

    def _fit(self, spot: Spot, reading: Reading, spikes: np.ndarray) -> dict[str, float]:
        count = len(reading.phones)
        root = math.sqrt(count)  # sums grow with a phrase's length, and means ignore it
        misfit = spot.score + reading.cost - PHONE_GAIN * count
        near = (spikes[:, None] + np.arange(-1, 3)).clip(0, len(self._log_probs) - 1)
        peaks = self._log_probs[near, np.array(reading.phones)[:, None]].max(axis=1).clip(-10)
        spoken = self._voice[spikes[0] : spikes[-1], SPEAKING].sum() * self._step
        return {
            "evidence": min(misfit + _FAIR_GAIN * count, _ENOUGH),
            "fit": misfit / root,
            "plain_fit": peaks.sum() / root,
            "log_phones": math.log(count),
            "shortness": 1 / count,
            "worst_phone": peaks.min(),
            "more_phones": (self._phones[max(spikes[0] - 1, 0) : spikes[-1] + 3].sum() - count) / root,
            "pace": math.log((spoken + 0.08) / count),
        }

    def _surroundings(self, spikes: np.ndarray, start: int, end: int) -> dict[str, float]:
        voice, near = self._voice, self._frames(0.06)
        earliest, latest = max(start - self._frames(_BEFORE), self._taken), end + self._frames(AFTER)
        follows_command = 0 < self._taken >= start - near
        return {
            "begins": _logit(1 if follows_command else voice[max(start - near, 0) : spikes[0] + near, BEGINS].max()),
            "ends": _logit(voice[spikes[-1] : end + near, ENDS].max()),
            "speaks": _logit(voice[spikes, SPEAKING].mean()),
            "speaks_before": _logit(voice[earliest:start, SPEAKING].sum() / self._frames(_BEFORE)),
            "speaks_after": _logit(voice[end:latest, SPEAKING].sum() / self._frames(AFTER)),
            "phones_before": math.log(self._phones[earliest : max(spikes[0] - 1, 0)].sum() + 0.1),
            "phones_after": math.log(self._phones[spikes[-1] + 3 : latest].sum() + 0.1),
        }
