"""Gathers what speaks for and against each reading of an utterance."""

import math
from dataclasses import dataclass, replace
from typing import NamedTuple

import numpy as np

from voice.hearing import templates
from voice.hearing.phones import Pronunciation
from voice.hearing.tree import Reading
from voice.hearing.whisper.espeak_templates import EspeakTemplates
from voice.hearing.whisper.judge import Spellings
from voice.hearing.whisper.match import Matcher
from voice.hearing.whisper.odds import Measures, Scales, scales
from voice.hearing.whisper.second_opinion import SecondOpinion, spellings
from voice.hearing.whisper.spotter import Sound, Spotter

MOST_CANDIDATES = 5
_SEARCH_DEPTH = 12.0  # nats of fit under the best reading
_ODDS_DEPTH = 5.0  # under the best; the other witnesses seldom make up for more
_HOPELESS = -9.0  # odds under this are talk: no need to wake the decoder
_BEYOND_DOUBT = 2.0  # nor for a reading this good that has no rival
_USUAL_DISTANCE = 0.65  # from a template


class Match(NamedTuple):
    reading: Reading
    path: np.ndarray
    measures: Measures


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    path: np.ndarray  # see ctc.align
    merit: float  # see odds.py
    noise_db: float  # the level round it, under its own

    @property
    def odds(self) -> float:
        """With what the game expects."""
        return self.merit - self.reading.cost


def measured(sound: Sound, found: list[tuple[Reading, float]]) -> list[Match]:
    """Those of a search's readings that are near the best."""
    best = max((score - reading.cost for reading, score in found), default=0.0)
    readings = [reading for reading, score in found if score - reading.cost > best - _SEARCH_DEPTH]
    matches = Matcher(sound).matches([reading.phones for reading in readings]) if readings else []
    return [Match(reading, *match) for reading, match in zip(readings, matches, strict=True)]


def in_the_running(matches: list[Match], head: Scales, force: bool = False) -> list[Candidate]:
    candidates = [
        Candidate(each.reading, each.path, head.odds([each.measures]).item(), each.measures["noise"])
        for each in matches
    ]
    best = max((each.odds for each in candidates), default=-math.inf)
    return [each for each in candidates if each.odds > best - _ODDS_DEPTH] if force or best > _HOPELESS else []


def proposed(sound: Sound, found: list[tuple[Reading, float]], force: bool = False) -> list[Candidate]:
    """The readings that the head, by itself, gives a chance."""
    return in_the_running(measured(sound, found), scales("head"), force)


def spellings_of(reading: Reading) -> Spellings:
    text = reading.text
    numbers = [phrase.option.number for phrase in reading.phrases]
    return spellings(text) if None in numbers else spellings(text, ", ".join(map(str, numbers)))


class Witnesses:
    """The phoneme head proposes readings; Whisper's decoder and eSpeak's templates then have their say."""

    def __init__(self, spotter: Spotter, opinion: SecondOpinion, espeak: EspeakTemplates) -> None:
        self.spotter, self.opinion, self.espeak = spotter, opinion, espeak

    def prepare(self, words: tuple[Pronunciation, ...]) -> None:
        for word in words:
            self.espeak.of((word,))

    def examined(self, sound: Sound, candidates: list[Candidate]) -> list[Candidate]:
        if not candidates or (len(candidates) == 1 and candidates[0].odds >= _BEYOND_DOUBT):
            return candidates
        merits = scales("witnesses").odds(self.testimony(sound, candidates)).tolist()
        return [replace(each, merit=merit) for each, merit in zip(candidates, merits, strict=True)]

    def testimony(self, sound: Sound, candidates: list[Candidate]) -> list[Measures]:
        lang = candidates[0].reading.words[-1].word.lang  # a Swede at a Norwegian table is judged in Swedish
        opinions = self.opinion.scores(sound, [spellings_of(each.reading) for each in candidates], lang)
        comparable = self.spotter.comparable(sound.frames)
        distances = [
            float(templates.distances(comparable[_spoken_frames(each.path)], self.espeak.of(each.reading.words)).min())
            for each in candidates
        ]
        found: list[Measures] = []
        for candidate, (written, lift), distance in zip(candidates, opinions, distances, strict=True):
            phones = len(candidate.reading.phones)
            root = math.sqrt(phones)  # sums grow with a phrase's length, and means ignore it
            found.append(
                {
                    "head": candidate.merit,
                    "log_phones": math.log(phones),
                    "shortness": 1 / phones,
                    "written": written / root,
                    "written_behind_best": written - opinions[:, 0].max(),
                    "lift": lift / root,
                    "likeness": (_USUAL_DISTANCE - distance) * root,
                    "likeness_behind_best": (min(distances) - distance) * root,
                }
            )
        return found


def _spoken_frames(path: np.ndarray) -> slice:
    """Where the head says that the phrase lies. In noise, that is surer than the loudness."""
    spikes = np.flatnonzero(path % 2)
    return slice(max(0, spikes[0] - 3), spikes[-1] + 7) if len(spikes) else slice(None)
