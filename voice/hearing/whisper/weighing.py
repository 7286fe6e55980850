"""Evidence -> one reading, or nothing."""

from collections.abc import Collection
from dataclasses import dataclass

import numpy as np

from voice.hearing import templates
from voice.hearing.learned import LONGEST_FRAMES, LearnedVoices
from voice.hearing.tree import Phrase
from voice.hearing.whisper.evidence import Candidate
from voice.hearing.whisper.spotter import Spotter
from voice.sayable import sentence_count

# A reading's odds are the log of how much likelier it is than "some other word", less its cost in the tree.
_TAKEN = -2.8  # lower takes more mumbles, and more chatter
_SURE = -1.9  # under this, a move is asked about before a card is dealt
_TAKEN_ON_TRUST = -4.5  # in the warm-up, where the table was told what to say
_LENGTH_BENEFIT = (3, 7), (0, 1.3)  # by phones: a long command is worth a question, where a grunt is not
_FIXED_PHRASE_BENEFIT = (3, 6), (0, 2.2)  # talk fits one of few sentences more seldom than one of thousands
_FEW_SENTENCES = 200
# By the noise, in dB under the word. About 1% of the tuning speakers' short words then pass for the due number.
_AWAITED_BENEFIT = (-40, -20), (1.8, 0.9)
_TEACHES = -0.5  # only what was this clear without help from learned voices is learned in play, so they can't drift
_LEARNED_WEIGHT = 40.0  # nats for each unit of distance by which a phrase's examples beat all others
_LEARNED_MOST = 4.0
_RIVAL_EXAMPLES = 24


@dataclass(frozen=True)
class Verdict:
    candidate: Candidate
    odds: float
    teaches: bool
    weighed: list[Candidate]  # the winner among them


def _benefit_of_doubt(candidate: Candidate, awaited: Collection[int]) -> float:
    option, phones = candidate.reading.phrases[0].option, len(candidate.reading.phones)
    if option.number is not None:
        return float(np.interp(candidate.noise_db, *_AWAITED_BENEFIT)) if option.number in awaited else 0.0
    if option.caution.benefit is not None:
        return option.caution.benefit
    is_fixed = option.expectancy != "due" and sentence_count(option.pattern) <= _FEW_SENTENCES
    return float(np.interp(phones, *(_FIXED_PHRASE_BENEFIT if is_fixed else _LENGTH_BENEFIT)))


def is_taken(verdict: Verdict, teaching: bool, awaited: Collection[int]) -> bool:
    """`awaited` is from the count's tracker."""
    lowest = _TAKEN - _benefit_of_doubt(verdict.candidate, awaited)
    return verdict.odds >= (min(lowest, _TAKEN_ON_TRUST) if teaching else lowest)


def is_sure(verdict: Verdict) -> bool:
    """Nobody is asked about a number, so one that is taken is followed."""
    reading = verdict.candidate.reading
    lowest = _SURE - float(np.interp(len(reading.phones), *_LENGTH_BENEFIT)) / 2
    return reading.phrases[0].option.number is not None or verdict.odds >= lowest


def learned_as(phrase: Phrase) -> str:
    """A number is one phrase, whichever of its dialect forms it was taken for."""
    return phrase.text if phrase.option.number is None else str(phrase.option.number)


def _learned_odds(
    candidates: list[Candidate], frames: np.ndarray, learned: LearnedVoices, spotter: Spotter
) -> list[float]:
    """For the one candidate, if any, that this table's own examples single out."""
    phrases = [learned_as(each.reading.phrases[0]) if len(each.reading.phrases) == 1 else "" for each in candidates]
    own = [example for example in learned.examples if example.phrase in phrases]
    rivals = [example for example in learned.examples if example.phrase not in phrases]
    if not own or not rivals or len(frames) > LONGEST_FRAMES:
        return [0.0] * len(candidates)
    examples = own + sorted(rivals, key=lambda example: abs(len(example.frames) - len(frames)))[:_RIVAL_EXAMPLES]
    distances = templates.distances(spotter.comparable(frames), [spotter.comparable(one.frames) for one in examples])
    nearest = examples[distances.argmin()].phrase
    lead = min(far for far, one in zip(distances, examples, strict=True) if one.phrase != nearest) - distances.min()
    return [min(_LEARNED_WEIGHT * float(lead), _LEARNED_MOST) if phrase == nearest else 0.0 for phrase in phrases]


def weigh(candidates: list[Candidate], frames: np.ndarray, learned: LearnedVoices, spotter: Spotter) -> Verdict | None:
    """`frames` are those of the speech alone, as learned voices keep them."""
    if not candidates:
        return None
    unaided = np.array([candidate.odds for candidate in candidates])
    odds = unaided + _learned_odds(candidates, frames, learned, spotter)
    best = int(odds.argmax())
    teaches = best == unaided.argmax() and unaided[best] >= _TEACHES
    return Verdict(candidates[best], float(odds[best]), teaches, candidates)
