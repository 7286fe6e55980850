"""The same shout again: several people say a command, or one taps it and says it too. It must be obeyed once."""

from __future__ import annotations

import math
from collections.abc import Callable
from typing import Generic, TypeVar

from voice.language.intent import Intent, Source

T = TypeVar("T")


class LastCommand(Generic[T]):
    """Remembers the last command of some kind: `what` it was, where it came from, and when."""

    def __init__(self) -> None:
        self.what: T | None = None
        self.source: Source | None = None
        self.at = -math.inf

    def note(self, what: T, source: Source, at: float) -> None:
        self.what, self.source, self.at = what, source, at

    def forget(self) -> None:
        self.what, self.source, self.at = None, None, -math.inf

    def is_repeated_by(self, intent: Intent, seconds: float, is_same: Callable[[T], bool]) -> bool:
        """Whether the intent is that command again, begun no later than `seconds` after it.

        One of the two must be a shout, since a second tap is meant. So is every typed line.
        """
        if self.what is None or intent.source == "typed" or "voice" not in (self.source, intent.source):
            return False
        return intent.start < self.at + seconds and is_same(self.what)

    def was_tapped_during(self, shout: Intent) -> bool:
        """Whether the command was a tap made after this shout began. A tap arrives sooner than a shout does."""
        return self.source == "tap" and shout.start < self.at
