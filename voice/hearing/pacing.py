"""When to run the acoustic model. Levels only time a look: no sound is passed over for being softer than another."""

import math

import numpy as np

from voice.hearing.frames import Tape
from voice.hearing.score import AFTER
from voice.hearing.search import LONGEST_PAUSE

# In seconds.
_HEARTBEAT = 0.36  # between looks at sound that never rests. Shorter answers sooner, and costs more.
_PATIENCE = 0.16  # so long may a heartbeat wait for the level to fall, which is when a word ends
_CLEAR_PATIENCE = 0.6  # the same after silence, where the fall is sure to show
_SOONEST = 0.08  # after the last look
_STEP = 0.04
_STILL = 0.3
_STIRS_DB = 5.0  # sound that varies less is a hum
_FALLS_DB, _CLEAR_FALL_DB = 6.0, 20.0


class Pacer:
    """Its own looks follow the sound alone. Those that are asked for come between, and move none of them."""

    step = _STEP  # of sound, between two calls of `should_look`

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self.stirred = 0.0  # when the last stillness ended
        self.talk_began = 0.0  # the same, for a stillness too long to lie inside a command
        self._looked = -math.inf
        self._due = self._asked = math.inf

    @property
    def is_idle(self) -> bool:
        return self._due == self._asked == math.inf

    def look_again(self, at: float) -> None:
        self._asked = max(at, self._tape.now + _SOONEST)

    def should_look(self) -> bool:
        now = self._tape.now
        if self._due == math.inf:
            self._wake_if_stirred(now)
        elif now >= self._due - 1e-6 and self._may_have_ended(now):
            self._looked, self._due = now, math.inf
            return True
        return now >= self._asked - 1e-6

    def _wake_if_stirred(self, now: float) -> None:
        if np.ptp(self._tape.levels(max(now - _STILL, self._looked - AFTER), now)) > _STIRS_DB:
            began = now - 2 * _STEP
            self.stirred = began if began - self._looked > _STILL else self.stirred
            self.talk_began = began if began - self._looked > LONGEST_PAUSE else self.talk_began
            self._due = max(self.stirred, self._looked) + _HEARTBEAT

    def _may_have_ended(self, now: float) -> bool:
        levels = self._tape.levels
        fall = levels(now - 1, now).max() - levels(now - AFTER, now).max()
        if self._looked < self.stirred and np.ptp(levels(self.stirred - _STILL, now)) > 2 * _CLEAR_FALL_DB:
            return fall > _CLEAR_FALL_DB or now >= self._due + _CLEAR_PATIENCE
        return fall > _FALLS_DB or now >= self._due + _PATIENCE - 1e-6
