"""Which came first, a number or an empty glass, going by when they were said and not by when they were understood."""

from __future__ import annotations

from dataclasses import dataclass

from voice.dialog.attention import CHORUS_SECONDS
from voice.games.hageleik.drinking import Round
from voice.language.intent import Intent

# A number and "tomt glas" this close, from the end of one to the start of the other, are a Målfoto.
PHOTO_FINISH_SECONDS = 0.7
# A counter who was too late may still get the number out this long after the glass. It is not part of the new count.
STRAGGLER_SECONDS = 1.5


@dataclass(frozen=True)
class Moment:
    """A number or an empty glass, and the round as it stood just before."""

    said: Intent
    round: Round
    number: int = 0

    @property
    def spoken(self) -> bool:
        return self.said.source == "voice"

    def gap_to(self, other: Intent) -> float:
        return max(other.start - self.said.end, self.said.start - other.end, 0.0)


class CloseCalls:
    """Remembers the last move, if it was a spoken number or an empty glass."""

    def __init__(self) -> None:
        self.number: Moment | None = None
        self._glass: Moment | None = None
        self._owed_number_came = False

    def forget(self) -> None:
        self.number = self._glass = None

    def forget_number(self) -> None:
        self.number = None

    def note_glass(self, glass: Moment) -> None:
        self._glass, self._owed_number_came = glass, False

    def number_just_before(self, glass: Intent) -> Moment | None:
        """The number that makes a Målfoto of this empty glass."""
        number = self.number
        is_close = number is not None and glass.source == "voice" and number.gap_to(glass) <= PHOTO_FINISH_SECONDS
        return number if is_close else None

    def glass_that_overtook(self, number: int, said: Intent) -> Moment | None:
        """The empty glass, if this is the number that was owed when it was called. It is found once."""
        glass = self._glass
        if glass is None or self._owed_number_came or number != glass.round.counted + 1:
            return None
        # "Ein" is the new count's first number too, so it gets less patience.
        patience = STRAGGLER_SECONDS if number > 1 else PHOTO_FINISH_SECONDS if glass.spoken else 0.0
        self._owed_number_came = said.start < glass.said.start or glass.gap_to(said) <= patience
        return glass if self._owed_number_came else None

    def is_same_glass(self, glass: Intent) -> bool:
        """Several people shout it, and the host hits the key as well. The next drinker can't be done that soon."""
        last = self._glass
        if last is None or glass.source == "typed" or not (last.spoken or glass.source == "voice"):
            return False
        return last.gap_to(glass) < CHORUS_SECONDS

    def ended_last_round(self, number: int) -> bool:
        """When one round follows straight on another, a second voice may still be saying the number that ended it."""
        last = self.number
        return last is not None and 1 < last.round.to <= min(last.number, number)
