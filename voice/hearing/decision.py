"""The one decision: the candidates for a stretch of sound -> take, ask or drop."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice.hearing.score import Candidate

# In nats, as the scores are.
TAKE = 0.0  # Lower takes more mumbles, and more chatter.
LEAD = 1.5  # over every other meaning. With less, the table is asked.
LEAD_IN_A_COUNT = 0.5  # where nobody can be asked
ASK = -1.0  # From here up it is doubtful: a move is asked about, and a number is half heard.
ON_TRUST = -3.0  # in its place in the warm-up, where the table was told what to say
TEACHES = 2.0  # only what was this much surer without help is learned in play, so that learned voices can't drift


class Verdict(NamedTuple):
    candidate: Candidate
    score: float
    sureness: float  # nats to spare, against talk or the nearest rival. Under 0, it is not taken unasked.
    unaided_sureness: float

    @property
    def is_sure(self) -> bool:
        return self.sureness >= 0


def _sureness(best: int, candidates: Sequence[Candidate], scores: np.ndarray) -> float:
    reading = candidates[best].reading
    meaning, lead = reading.meaning, LEAD if reading.phrases[0].option.number is None else LEAD_IN_A_COUNT
    rivals = [score for each, score in zip(candidates, scores, strict=True) if each.reading.meaning != meaning]
    return float(scores[best] - max([TAKE, *(score + lead for score in rivals)]))


def decide(candidates: Sequence[Candidate], unaided: np.ndarray, aid: np.ndarray) -> Verdict:
    """`unaided` are their scores, and `aid` what a first try, learned voices and a rescoring model add."""
    scores = unaided + aid
    best = int(scores.argmax())
    return Verdict(
        candidates[best], float(scores[best]), *(_sureness(best, candidates, each) for each in (scores, unaided))
    )
