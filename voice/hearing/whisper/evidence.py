"""Gathers what speaks for and against each reading of an utterance."""

from dataclasses import dataclass

import numpy as np

from voice.hearing import ctc, templates
from voice.hearing.phones import BLANK
from voice.hearing.search import search
from voice.hearing.tree import Reading, Tree
from voice.hearing.whisper.espeak_templates import EspeakTemplates
from voice.hearing.whisper.judge import Spellings
from voice.hearing.whisper.second_opinion import SecondOpinion, spellings
from voice.hearing.whisper.spotter import Sound, Spotter

_MOST_CANDIDATES = 5
_CANDIDATE_DEPTH = 9.0  # nats under the best; the other witnesses seldom make up for more
_HOPELESS = -16.0, -0.8  # a fit under this, plus this much a phone, is talk: no need to wake the decoder
_STRETCH_FRAMES = 16


@dataclass(frozen=True)
class Candidate:
    reading: Reading
    path: np.ndarray  # see ctc.align
    frames: np.ndarray  # of the speech alone, as learned voices keep them
    evidence: dict[str, float]


def spellings_of(reading: Reading) -> Spellings:
    text = " ".join(word.text for word in reading.words)
    numbers = [phrase.option.number for phrase in reading.phrases]
    return spellings(text) if None in numbers else spellings(text, ", ".join(map(str, numbers)))


class Witnesses:
    """The phoneme head proposes readings; Whisper's decoder and eSpeak's templates then have their say."""

    def __init__(self, spotter: Spotter, opinion: SecondOpinion, espeak: EspeakTemplates) -> None:
        self.spotter, self.opinion, self.espeak = spotter, opinion, espeak

    def prepare(self, reading: Reading) -> None:
        self.espeak.of(reading.words)

    def candidates(self, sound: Sound, speech: slice, tree: Tree, force: bool = False) -> list[Candidate]:
        """`speech` is the frames that stood out from the room."""
        anything = float(np.logaddexp.reduce(sound.scores, axis=1).sum())
        found = search(sound.scores, tree, _MOST_CANDIDATES)
        best = max((score - reading.cost for reading, score in found), default=0.0)
        found = [
            (reading, score - anything)
            for reading, score in found
            if score - reading.cost > best - _CANDIDATE_DEPTH
            and (force or score - anything > _HOPELESS[0] + _HOPELESS[1] * len(reading.phones))
        ]
        if not found:
            return []
        # A Swede at a Norwegian table is judged in Swedish.
        lang = found[0][0].words[-1].lang
        opinions = self.opinion.scores(sound, [spellings_of(reading) for reading, _ in found], lang)
        probs = np.exp(sound.log_probs)
        doubt = float(-(probs * sound.log_probs).sum())
        heard_phones = float((1 - probs[:, BLANK]).sum())
        frames = sound.frames[speech]
        comparable = self.spotter.comparable(frames)
        spoken = [self.espeak.of(reading.words) for reading, _ in found]
        distances = templates.distances(comparable, sum(spoken, [])).reshape(len(found), -1).mean(axis=1)
        candidates = []
        for (reading, fit), (written, lift), distance, voices in zip(found, opinions, distances, spoken, strict=True):
            path, _ = ctc.align(sound.scores, reading.phones)
            labels = np.where(path % 2, np.take(reading.phones, path // 2, mode="clip"), BLANK)
            losses = sound.scores[np.arange(len(path)), labels] - sound.scores.max(axis=1)
            phones = len(reading.phones)
            evidence = {
                "fit": fit,
                "fit_a_phone": fit / phones,
                "worst_stretch": float(np.convolve(losses, np.ones(_STRETCH_FRAMES)).min()),
                "phones": phones,
                "log_phones": np.log(phones),
                "doubt": doubt,
                "doubt_a_phone": doubt / (heard_phones + 1),
                "written": written,
                "lift": lift,
                "template": float(distance),
                "pace": abs(np.log(len(frames) / len(voices[0]))),
            }
            candidates.append(Candidate(reading, path, frames, evidence))
        return candidates
