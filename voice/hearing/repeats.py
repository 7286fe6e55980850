"""A command that is said again, after a miss or a question, is judged together with the first try."""

from collections.abc import Hashable, Sequence
from typing import NamedTuple

import numpy as np

from voice.hearing.score import Candidate

_WITHIN_SECONDS = 10.0
# In nats.
_NOT_AGAIN = 2.0  # taken off a first try's evidence, since most rejected sound was only talk
_MOST = 3.0  # the largest bonus. The speaker may have changed their mind, so the second try must be able to win.


class _Try(NamedTuple):
    end: float
    help: dict[Hashable, float]  # the bonus for each meaning, if it is said again


class FirstTries:
    def __init__(self) -> None:
        self._tries: list[_Try] = []

    def note(self, rivals: Sequence[Candidate], scores: np.ndarray) -> None:
        """Remember rejected candidates. Only the sound's evidence is kept, or the game's prior would count twice."""
        evidence = np.logaddexp(0, scores + [each.reading.cost for each in rivals] - _NOT_AGAIN)
        helps = (evidence - max(evidence.max() - _MOST, 0)).clip(0)
        end = rivals[int(scores.argmax())].end
        by_meaning = {rivals[index].reading.meaning: float(helps[index]) for index in helps.argsort()}
        self._tries = [*(each for each in self._tries if each.end > end - _WITHIN_SECONDS), _Try(end, by_meaning)]

    def bonuses(self, rivals: Sequence[Candidate]) -> np.ndarray:
        def bonus(second: Candidate) -> float:
            earlier = (each for each in self._tries if 0 < second.times[0] - each.end < _WITHIN_SECONDS)
            return max((each.help.get(second.reading.meaning, 0.0) for each in earlier), default=0.0)

        return np.array([bonus(each) for each in rivals])

    def forget(self) -> None:
        self._tries = []
