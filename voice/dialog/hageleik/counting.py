"""Following a count that is heard with gaps and stray words."""

from dataclasses import dataclass

from voice.dialog.hageleik.expects import LONGEST_SKIP
from voice.games.hageleik.drinking import Round

# A number and "tomt glas" this close, from the end of one to the start of the other, are a Målfoto.
PHOTO_FINISH_SECONDS = 0.7
# A counter who was too late may still get the number out this long after the glass. It is not part of the new count.
STRAGGLER_SECONDS = 1.5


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

    def forget(self) -> None:
        self._stray = None

    def takes(
        self, round_: Round, number: int, spoken: bool = False, doubtful: bool = False, in_turn: bool = False
    ) -> bool:
        """Whether this number moves the count on."""
        ahead, stray = number - round_.counted, self._stray
        self._stray = None
        if ahead <= 0 or number > round_.to + LONGEST_SKIP:
            return False
        if ahead == 1 or stray == number - 1 or (in_turn and number <= round_.to):
            return True
        # Nobody counts past the target, unless the laptop has missed the last number.
        past_target = spoken and number > round_.to > round_.counted + 1
        if ahead <= LONGEST_SKIP and not doubtful and not past_target:
            return True
        self._stray = number
        return False
