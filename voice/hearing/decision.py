"""Step 5, the one decision: the candidates for a stretch of sound -> take, ask or drop."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from voice.hearing.bundle import Weights
from voice.hearing.measures import Candidate

_TALK = -1.6  # the merit of "no command", set so that 2% of other words pass for a number
_Curve = tuple[tuple[float, float], tuple[float, float]]  # two values of a measure, and what each gives
# A boost is for a word that noise has blurred. In a quiet room, a word that fits badly is another word.
_BOOST_KEPT: dict[str, _Curve] = {"over_noise": ((27, 39), (1, 0.35)), "over_talk": ((2, 6), (0, 1))}
# Nats, for a guitar or a crowd that sounds like the due number.
_NO_NEAR_VOICE: dict[str, _Curve] = {"speaks": ((1.3, 2.2), (1.8, 0)), "over_talk": ((0, 2), (1.2, 0))}
# Thresholds on the log odds that the best candidate was meant.
TAKE = 0.0  # against talk and all other meanings. Lower takes more mumbles, and more chatter.
ASK = -1.1  # against talk. From here up it is doubtful: a move is asked about, and a number is half heard.
ON_TRUST = -3.0  # in its place in the warm-up, where the table was told what to say
TEACHES = 3.0  # only what was this clear without help is learned in play, so that learned voices can't drift


class Verdict(NamedTuple):
    candidate: Candidate
    odds: float
    odds_against_talk: float
    unaided_odds: float


def _cost(candidate: Candidate) -> float:
    """The game's prior, which favours a number only as far as a near voice said it."""
    reading, option = candidate.reading, candidate.reading.phrases[0].option
    if option.number is None:
        return reading.cost

    def read_off(curves: dict[str, _Curve]) -> list[float]:
        return [float(np.interp(candidate.measures[name], *curve)) for name, curve in curves.items()]

    withheld = (1 - math.prod(read_off(_BOOST_KEPT))) * max(option.boost, 0)
    return reading.cost + withheld + (sum(read_off(_NO_NEAR_VOICE)) if len(reading.phrases) == 1 else 0)


def merits(weights: Weights, candidates: Sequence[Candidate]) -> np.ndarray:
    """The log of how much likelier each is than talk, with the game's prior."""
    rows = np.array([[*(each.measures[name] for name in weights.measures), 1] for each in candidates])
    sums = rows @ weights.inputs
    return sums[:, 0] + np.tanh(sums[:, 1:]) @ weights.units - [*map(_cost, candidates)]


def _odds(best: int, candidates: Sequence[Candidate], scores: np.ndarray) -> tuple[float, float]:
    """Against all, and against talk alone."""
    chosen = candidates[best].reading
    option, rivals = chosen.phrases[0].option, {}
    for index in scores.argsort():  # the best wording of a meaning comes last, and stands for it
        reading = candidates[index].reading
        rivals[reading.meaning] = scores[index] + (option.caution.margin if reading.phrases[0].option is option else 0)
    del rivals[chosen.meaning]
    talk = _TALK - (option.caution.benefit or 0.0)
    return float(scores[best] - np.logaddexp.reduce([talk, *rivals.values()])), float(scores[best] - talk)


def decide(candidates: Sequence[Candidate], unaided: np.ndarray, aid: np.ndarray) -> Verdict:
    """`unaided` are their merits, and `aid` what learned voices and a rescoring model add."""
    best = int((unaided + aid).argmax())
    return Verdict(candidates[best], *_odds(best, candidates, unaided + aid), _odds(best, candidates, unaided)[0])
