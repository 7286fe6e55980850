"""Lets recordings of other words stand in for a game's own, which nobody has recorded. The grammar keeps its shape."""

import functools
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from voice.hearing.listener import Listener
from voice.sayable import Heard, InOrder, OneOf, Option, Pattern, Sayable, Word


class StandIns:
    """A Listener for which the words in `sounds` sound like others, and a count is in eSpeak's `count_voice`."""

    def __init__(self, listener: Listener, sounds: Mapping[str, str] | None = None, count_voice: str = "") -> None:
        self._listener, self._sounds, self._count_voice = listener, sounds or {}, count_voice
        self.reset, self.learn = listener.reset, listener.learn
        self._pattern, self._option = functools.cache(self._new_pattern), functools.cache(self._new_option)

    @property
    def settled(self) -> float:
        return self._listener.settled

    def feed(self, samples: np.ndarray, sayable: Sayable) -> list[Heard]:
        return self._listener.feed(samples, self._sayable(sayable))

    def finish(self, sayable: Sayable) -> list[Heard]:
        return self._listener.finish(self._sayable(sayable))

    def _sayable(self, sayable: Sayable) -> Sayable:
        return replace(sayable, options=tuple(map(self._option, sayable.options)))

    def _new_option(self, option: Option) -> Option:
        if self._count_voice and option.number is not None:
            return replace(option, pattern=Word(str(option.number), self._count_voice))
        return replace(option, pattern=self._pattern(option.pattern))

    def _new_pattern(self, pattern: Pattern) -> Pattern:
        if isinstance(pattern, OneOf):
            return replace(pattern, options=tuple(map(self._pattern, pattern.options)))
        if isinstance(pattern, InOrder):
            return replace(pattern, parts=tuple(map(self._pattern, pattern.parts)))
        return replace(pattern, sounds=(self._sounds[pattern.text],)) if pattern.text in self._sounds else pattern
