"""Following a count that is heard with gaps and stray words. Drinking rounds and the warm-up use this."""

from __future__ import annotations

import math

from voice.language.intent import Expect, Intent
from voice.ports.sayable import Expectancy

LONGEST_SKIP = 3  # a number up to this far ahead moves the count on, as if those between were not heard
# Numbers that the count has passed, or won't reach, are listened for too, so that they aren't taken for the next one.
ALWAYS_HEARD_TO = 20
# After this long, a number past the target is more likely talk than the count going on.
STALL_SECONDS = 8.0
# For this many seconds after a number, hearing adds the boost (a log probability) to the numbers that come next.
UNDER_WAY_SECONDS, UNDER_WAY_BOOST = 4.0, 2.5
# The counter who hears no tick for the last number gets this long to say it again, before "Ferdig?".
SAY_AGAIN_SECONDS = 1.0


def highest_heard(to: int) -> int:
    return max(ALWAYS_HEARD_TO, to + LONGEST_SKIP)


def out_of_turn(number: int) -> float:
    """The boost for a number that is not awaited. Few counts reach the teens, and many a word sounds like one."""
    return -1.0 if number > 12 else 0.0


class Follower:
    """Decides which numbers move a count. The game owns the count: `counted` is its last number, `to` its target."""

    def __init__(self) -> None:
        self._passed_over: int | None = None  # the latest number ahead of the count that didn't move it
        self._counted_at = -math.inf  # when a number last moved the count
        self._heard_at = -math.inf  # when a number last fitted, even a doubtful one
        self.may_be_done = False  # the number that would have ended the count was heard, but doubtfully

    def forget(self) -> None:
        """The count has moved, or another has begun."""
        self._passed_over, self.may_be_done = None, False

    def expectancy(self, number: int, counted: int) -> Expectancy:
        if number == counted + 1 or number - 1 == self._passed_over:
            return "due"
        return "usual" if counted <= number <= counted + LONGEST_SKIP else "rare"

    def expects(self, counted: int, highest: int, lowest: int = 1, now: float = math.inf) -> list[Expect]:
        boost = UNDER_WAY_BOOST if now - self._heard_at < UNDER_WAY_SECONDS else 0.0
        ahead = range(counted + 1, max(counted + 1, self._passed_over or 0) + LONGEST_SKIP)
        return [
            Expect(
                "count",
                self.expectancy(each, counted),
                number=each,
                may_be_a_slip=each == counted + 2 and self._passed_over is None,
                boost=boost if each in ahead else out_of_turn(each),
            )
            for each in range(lowest, highest + 1)
        ]

    def takes(self, number: int, said: Intent, counted: int, to: int) -> bool:
        """Whether this number moves the count on. A doubtful one never does, but it is remembered."""
        if not counted < number <= to + LONGEST_SKIP:
            return False
        fits = self._fits(number, said, counted, to)
        self._heard_at = said.end if fits else self._heard_at
        if fits and not said.doubtful:
            self.forget()
            self._counted_at = said.end
            return True
        self._passed_over = number
        self.may_be_done |= fits and number == to
        return False

    def _fits(self, number: int, said: Intent, counted: int, to: int) -> bool:
        in_a_row = number - 1 in (counted, self._passed_over)
        if said.source == "voice" and number > to:
            # Nobody counts past the target, unless the laptop has just missed the last number.
            is_brisk = said.start - self._counted_at <= STALL_SECONDS
            return is_brisk and (in_a_row or counted + 1 == to)
        return in_a_row or number - counted <= LONGEST_SKIP
