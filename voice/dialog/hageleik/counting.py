"""When a number and an empty glass came."""

from dataclasses import dataclass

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
