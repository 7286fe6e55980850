"""Following a count that is heard with gaps and stray words."""

import math
from dataclasses import dataclass

from voice.dialog.hageleik.expects import LONGEST_SKIP
from voice.games.hageleik.drinking import Round
from voice.language.intent import Intent

# A number and "tomt glas" this close, from the end of one to the start of the other, are a Målfoto.
PHOTO_FINISH_SECONDS = 0.7
# A counter who was too late may still get the number out this long after the glass. It is not part of the new count.
STRAGGLER_SECONDS = 1.5
# After this long, a number past the target is more likely talk than the count going on.
STALL_SECONDS = 8.0


@dataclass(frozen=True)
class Moment:
    """A number or an empty glass, and the round as it stood just before."""

    start: float
    end: float
    spoken: bool
    round: Round
    number: int = 0

    def gap_to(self, start: float, end: float) -> float:
        return max(start - self.end, self.start - end, 0.0)


class Follower:
    def __init__(self) -> None:
        self._stray: int | None = None
        self._counted_at = -math.inf

    def forget(self) -> None:
        self._stray = None

    def takes(self, round_: Round, number: int, said: Intent) -> bool:
        """Whether this number moves the count on."""
        stray, self._stray = self._stray, None
        if not round_.counted < number <= round_.to + LONGEST_SKIP:
            return False
        if number - 1 in (round_.counted, stray) or self._may_skip_to(number, round_, said):
            in_a_stall = said.source == "voice" and not said.in_turn and said.start - self._counted_at > STALL_SECONDS
            if number <= round_.to or not in_a_stall:
                self._counted_at = said.end
                return True
        self._stray = number
        return False

    @staticmethod
    def _may_skip_to(number: int, round_: Round, said: Intent) -> bool:
        # Nobody counts past the target, unless the laptop has missed the last number.
        if said.source == "voice" and number > round_.to > round_.counted + 1:
            return False
        return said.in_turn or (number - round_.counted <= LONGEST_SKIP and not said.doubtful)
