"""The one decision: the candidates for a stretch of sound -> take, ask or drop."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice.hearing.score import Candidate

# In nats, as the scores are.
TAKE = 0.0  # Lower takes more mumbles, and more chatter.
LEAD = 1.5  # over every other meaning. With less, the table is asked.
TAKE_OUT_OF_TURN = 0.8  # a number that is not due, since many a short word is like one
LEAD_IN_A_COUNT = 0.5  # where nobody can be asked
ASK = -0.5  # From here up it is doubtful, and is asked about.
HALF_HEARD = -1.2  # the same for a number, which costs the table no question
ON_TRUST = -3.0  # in its place in the warm-up, where the table was told what to say
TEACHES = 2.0  # only what was this much surer without help is learned in play, so that learned voices can't drift


class Verdict(NamedTuple):
    candidate: Candidate
    score: float
    sureness: float  # nats to spare, against talk or the nearest rival. Under 0, it is not taken unasked.
    unaided_sureness: float
    chance: float  # that this meaning was said, and neither a rival nor talk

    @property
    def is_sure(self) -> bool:
        return self.sureness >= 0


def _rivals(best: int, candidates: Sequence[Candidate], scores: np.ndarray) -> list[float]:
    """The best score of each other meaning."""
    by_meaning = {candidates[index].reading.meaning: float(scores[index]) for index in scores.argsort()}
    return [score for meaning, score in by_meaning.items() if meaning != candidates[best].reading.meaning]


def _sureness(best: int, candidates: Sequence[Candidate], scores: np.ndarray) -> float:
    option, take, lead = candidates[best].reading.phrases[0].option, TAKE, LEAD
    if option.number is not None:
        take, lead = TAKE if option.expectancy == "due" else TAKE_OUT_OF_TURN, LEAD_IN_A_COUNT
    return float(scores[best] - max([take, *(score + lead for score in _rivals(best, candidates, scores))]))


def decide(candidates: Sequence[Candidate], unaided: np.ndarray, aid: np.ndarray) -> Verdict:
    """`unaided` are their scores, and `aid` what a first try, learned voices and a rescoring model add."""
    scores = unaided + aid
    best = int(scores.argmax())
    sureness, unaided_sureness = (_sureness(best, candidates, each) for each in (scores, unaided))
    total = np.logaddexp.reduce([TAKE, scores[best], *_rivals(best, candidates, scores)])
    return Verdict(candidates[best], float(scores[best]), sureness, unaided_sureness, math.exp(scores[best] - total))
