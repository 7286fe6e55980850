"""When to run the acoustic model. Levels only time a look: no sound is passed over for being softer than another."""

import math

import numpy as np

from voice.hearing.frames import Tape
from voice.hearing.measures import AFTER

# In seconds.
_HEARTBEAT = 0.36  # between looks at sound that never rests. Shorter answers sooner, and costs more.
_PATIENCE = 0.16  # so long may a heartbeat wait for the level to fall, which is when a word ends
_CLEAR_PATIENCE = 0.6  # the same after silence, where the fall is sure to show
_SOONEST = 0.1  # after the last look
_STEP, _IDLE_STEP = 0.04, 0.1
_STILL = 0.3
_STIRS_DB = 5.0  # sound that varies less is a hum
_FALLS_DB, _CLEAR_FALL_DB = 6.0, 20.0


class Pacer:
    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self.stirred = 0.0  # when the last stillness ended
        self._looked = -math.inf
        self._due: float | None = None
        self._latest = 0.0

    @property
    def is_idle(self) -> bool:
        return self._due is None

    @property
    def step(self) -> float:
        """Seconds of sound until it is worth asking again."""
        return _IDLE_STEP if self._due is None else max(self._due - self._tape.now, _STEP)

    def should_look(self) -> bool:
        now, levels = self._tape.now, self._tape.levels
        if self._due is None:
            if np.ptp(levels(max(now - _STILL, self._looked - AFTER), now)) > _STIRS_DB:
                self._wake(now - _IDLE_STEP)
            return False
        if now < self._due - 1e-6:
            return False
        after_silence = self._looked < self.stirred and np.ptp(levels(self.stirred - _STILL, now)) > 2 * _CLEAR_FALL_DB
        fall = levels(now - 1, now).max() - levels(now - AFTER, now).max()
        if after_silence:
            return fall > _CLEAR_FALL_DB or now >= self._due + _CLEAR_PATIENCE
        return fall > _FALLS_DB or now >= self._latest - 1e-6

    def looked(self, again_at: float | None) -> None:
        """`again_at` is when something that was heard will be ripe, if anything will."""
        self._looked, self._due = self._tape.now, None
        if again_at is not None:
            self._due = self._latest = min(max(again_at, self._looked + _SOONEST), self._looked + _HEARTBEAT)

    def _wake(self, at: float) -> None:
        if at - self._looked > _STILL:
            self.stirred = at
        self._due = (self.stirred if self.stirred > self._looked else self._looked) + _HEARTBEAT
        self._latest = self._due + _PATIENCE
