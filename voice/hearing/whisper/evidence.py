"""Gathers what speaks for and against each reading of an utterance."""

import math
from dataclasses import dataclass

import numpy as np

from voice.hearing import ctc, templates
from voice.hearing.phones import BLANK, Pronunciation
from voice.hearing.tree import Reading
from voice.hearing.utterances import Utterance
from voice.hearing.whisper.espeak_templates import EspeakTemplates
from voice.hearing.whisper.features import FRAME_SECONDS
from voice.hearing.whisper.judge import Spellings
from voice.hearing.whisper.second_opinion import SecondOpinion, spellings
from voice.hearing.whisper.spotter import Sound, Spotter

MOST_CANDIDATES = 5
_CANDIDATE_DEPTH = 9.0  # nats under the best; the other witnesses seldom make up for more
_HOPELESS = -14.0, -2.3  # a fit under this, plus this much a phone, is talk: no need to wake the decoder
_MOST_DOUBT = 3.0  # nats a phone; a long murmur must not excuse a short word
_USUAL_DISTANCE = 0.65  # from a template


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    path: np.ndarray  # see ctc.align
    speech: slice  # the frames that hold it
    frames: np.ndarray  # of the speech alone, as learned voices keep them
    evidence: dict[str, float]


def is_hopeless(fit: float, reading: Reading) -> bool:
    return fit < _HOPELESS[0] + _HOPELESS[1] * len(reading.phones)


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

    def candidates(
        self, sound: Sound, utterance: Utterance, found: list[tuple[Reading, float]], force: bool = False
    ) -> list[Candidate]:
        anything, speech = sound.anything, utterance.speech_frames(FRAME_SECONDS)
        best = max((score - reading.cost for reading, score in found), default=0.0)
        found = [
            (reading, score - anything)
            for reading, score in found
            if score - reading.cost > best - _CANDIDATE_DEPTH and (force or not is_hopeless(score - anything, reading))
        ]
        if not found:
            return []
        # A Swede at a Norwegian table is judged in Swedish.
        lang = found[0][0].words[-1].word.lang
        opinions = self.opinion.scores(sound, [spellings_of(reading) for reading, _ in found], lang)
        comparable = self.spotter.comparable(sound.frames)
        paths = [ctc.align(sound.scores, reading.phones)[0] for reading, _ in found]
        distances = [
            float(templates.distances(comparable[_spoken_frames(path)], self.espeak.of(reading.words)).min())
            for (reading, _), path in zip(found, paths, strict=True)
        ]
        plain_fits = ctc.likelihoods(sound.log_probs, [reading.phones for reading, _ in found])
        phones_heard = float((1 - np.exp(sound.log_probs[:, BLANK])).sum())
        doubt = float(-(np.exp(sound.log_probs) * sound.log_probs).sum())  # in noise, nothing fits well
        candidates = []
        for index, ((reading, fit), path) in enumerate(zip(found, paths, strict=True)):
            # Sums grow with a phrase's length and means ignore it. The root suits both words and sentences.
            phones, root = len(reading.phones), math.sqrt(len(reading.phones))
            labels = np.where(path % 2, np.take(reading.phones, path // 2, mode="clip"), BLANK)
            written, lift = opinions[index]
            evidence = {
                "fit": fit / root,
                "plain_fit": plain_fits[index] / root,
                "worst_frame": (sound.scores[np.arange(len(path)), labels] - sound.scores.max(axis=1)).min(),
                "phones_left_over": max(phones_heard - phones, 0) / root,
                "doubt": min(doubt, _MOST_DOUBT * phones) / root,
                "doubt_a_phone": doubt / (phones_heard + 1),
                "root_phones": root,
                "log_phones": math.log(phones),
                "shortness": 1 / phones,
                "written": written / root,
                "written_behind_best": written - opinions[:, 0].max(),
                "lift": lift / root,
                "likeness": (_USUAL_DISTANCE - distances[index]) * root,
                "likeness_behind_best": (min(distances) - distances[index]) * root,
            }
            candidates.append(Candidate(reading, path, speech, sound.frames[speech], evidence))
        return candidates


def _spoken_frames(path: np.ndarray) -> slice:
    """Where the head says that the phrase lies. In noise, that is surer than the loudness."""
    spikes = np.flatnonzero(path % 2)
    return slice(max(0, spikes[0] - 3), spikes[-1] + 7) if len(spikes) else slice(None)
