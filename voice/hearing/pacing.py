"""When to run the acoustic model. Levels only time a run: no sound is passed over for being softer than another."""

import math

import numpy as np

from voice.hearing.frames import Tape
from voice.hearing.score import AFTER
from voice.hearing.search import LONGEST_PAUSE

# In seconds.
_HEARTBEAT = 0.36  # between two runs on sound that never rests. Shorter answers sooner, and costs more.
_PATIENCE = 0.16  # so long may a heartbeat wait for the level to fall, which is when a word ends
_CLEAR_PATIENCE = 0.6  # the same for a word after silence, whose end is sure to show
_SOONEST = 0.08  # after the last run
_STEP = 0.04
_STILL = 0.3  # of steady sound, before an onset
_ONSET_DB = 5.0  # sound that varies less is a hum
_FALLS_DB, _CLEAR_FALL_DB = 6.0, 20.0


class Pacer:
    """Its own runs follow the sound alone. Those that are asked for come between them, and delay none."""

    step = _STEP  # of sound, between two calls of `should_decode`

    def __init__(self, tape: Tape) -> None:
        self._tape = tape
        self.onset = 0.0  # when sound last began
        self.talk_began = 0.0  # the same, after a silence that is too long to lie inside a command
        self._decoded = -math.inf
        self._due = self._asked = math.inf

    @property
    def is_idle(self) -> bool:
        return self._due == self._asked == math.inf

    def decode_again(self, at: float) -> None:
        self._asked = max(at, self._tape.now + _SOONEST)

    def should_decode(self) -> bool:
        now = self._tape.now
        if self._due == math.inf:
            self._wake_at_onset(now)
        elif now >= self._due - 1e-6 and self._may_have_ended(now):
            self._decoded, self._due = now, math.inf
            return True
        return now >= self._asked - 1e-6

    def _wake_at_onset(self, now: float) -> None:
        if np.ptp(self._tape.levels(max(now - _STILL, self._decoded - AFTER), now)) > _ONSET_DB:
            began = now - 2 * _STEP
            self.onset = began if began - self._decoded > _STILL else self.onset
            self.talk_began = began if began - self._decoded > LONGEST_PAUSE else self.talk_began
            self._due = max(self.onset, self._decoded) + _HEARTBEAT

    def _may_have_ended(self, now: float) -> bool:
        levels = self._tape.levels
        fall = levels(now - 1, now).max() - levels(now - AFTER, now).max()
        if self._decoded < self.onset and np.ptp(levels(self.onset - _STILL, now)) > 2 * _CLEAR_FALL_DB:
            return fall > _CLEAR_FALL_DB or now >= self._due + _CLEAR_PATIENCE
        return fall > _FALLS_DB or now >= self._due + _PATIENCE - 1e-6
